#include "tools/cli/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>

#include "core/catalogue.hpp"
#include "core/engine/toml_archive.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/save_file.hpp"

namespace adjutant::cli {
namespace {

/// By its contents, since mail may have changed its first line. A battle reads as a backup of nothing.
bool is_backup(const std::string& text) {
  try {
    return !read_backup(text).values.empty();
  } catch (const InputError&) {
    return false;
  }
}

/// What would be lost by writing `text` over the file, in words; or nothing. Only a battle may replace a battle.
std::string loss_at(const std::string& path, const std::string& text) {
  try {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return {};
    const std::string old = read_file(path);
    if (is_backup(old)) return "a backup";
    if (is_save_file(old)) return is_save_file(text) ? "" : "a battle";
    const std::string kind = parse_toml(old)["kind"].text;
    return kind == "scenario" ? "a scenario" : (kind == "house-rules" ? "house rules" : "");
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

std::string read_file(const std::string& path) {
  constexpr std::size_t kMaxBytes = 16U << 20U;
  constexpr std::size_t kChunk = 1U << 16U;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw InputError(cat(path, " is a folder, not a file."));
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw InputError(cat(path, std::filesystem::exists(path, ignored) ? " cannot be read." : ": no such file."));
  std::string text;
  std::string chunk(kChunk, '\0');
  while (file.read(chunk.data(), kChunk) || file.gcount() > 0) {
    text.append(chunk, 0, static_cast<std::size_t>(file.gcount()));
    if (text.size() > kMaxBytes) throw InputError(cat(path, " is too large: the limit is 16 MB."));
  }
  if (text.empty()) throw InputError(cat(path, " is empty."));
  return text;
}

void write_file(const std::string& path, const std::string& text) {
  if (const std::string loss = loss_at(path, text); !loss.empty())
    throw InputError(cat(path, " holds ", loss, ", which would be lost. Name another file."));
  std::error_code error;
  // Renaming over a link or a device would replace it.
  const auto status = std::filesystem::symlink_status(path, error);
  const bool in_place = std::filesystem::exists(status) && !std::filesystem::is_regular_file(status);
  const std::string draft = in_place ? path : path + ".part";
  std::ofstream file(draft, std::ios::binary);
  file << text;
  file.close();
  error.clear();
  if (file && !in_place) std::filesystem::rename(draft, path, error);
  if (file && !error) return;
  if (!in_place) std::filesystem::remove(draft, error);
  throw InputError(cat(path, " cannot be written."));
}

std::string scenario_text(const std::string& id_or_path) {
  const bool built_in = std::ranges::contains(built_in_scenarios(), id_or_path, &ScenarioInfo::id);
  std::error_code ignored;
  const bool file =
      id_or_path.find_first_of("./\\") != std::string::npos || std::filesystem::exists(id_or_path, ignored);
  return file && !built_in ? read_file(id_or_path) : std::string(built_in_scenario(id_or_path));
}

std::string house_rules_text(const std::string& path) {
  std::string text = read_file(path);
  blaming(path, [&] { return check_toml(text); });
  return text;
}

std::map<std::string, std::string> switches_in(const Arguments& arguments, const std::string& option) {
  std::map<std::string, std::string> switches;
  for (const std::string& pair : arguments.list(option)) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos) throw InputError(cat(option, " has \"", pair, "\", which is not id=value."));
    if (!switches.emplace(pair.substr(0, equals), pair.substr(equals + 1)).second)
      throw InputError(cat(option, " names ", pair.substr(0, equals), " twice."));
  }
  return switches;
}

Options battle_options(const Arguments& arguments, std::uint32_t usual_seed) {
  const std::string mode = arguments.text("--mode", "map");
  if (mode != "map" && mode != "table") throw InputError(cat("--mode is \"", mode, "\", but must be map or table."));
  Options options{.mode = mode == "map" ? Mode::Map : Mode::Table,
                  .seed = static_cast<std::uint32_t>(
                      arguments.number("--seed", usual_seed, 0, std::numeric_limits<std::uint32_t>::max())),
                  .preset = arguments.text("--preset")};
  options.switches = switches_in(arguments, "--switches");
  if (arguments.has("--rules")) options.house_rules = house_rules_text(arguments.text("--rules"));
  return options;
}

}  // namespace adjutant::cli
