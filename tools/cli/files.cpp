#include "tools/cli/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/base/decoding.hpp"
#include "core/catalogue.hpp"
#include "core/features/campaign/campaign_file.hpp"
#include "core/files/toml_archive.hpp"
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
    if (old == text) return {};
    if (is_backup(old)) return "a backup";
    if (campaign::is_campaign_file(old)) return campaign::is_campaign_file(text) ? "" : "a campaign";
    if (is_save_file(old)) return is_save_file(text) && !campaign::is_campaign_file(text) ? "" : "a battle";
    const std::string kind = parse_toml(old)["kind"].text;
    return kind == "scenario" || kind == "rulebook" || kind == "campaign"
               ? "a " + kind
               : (kind == "house-rules" ? "house rules" : "");
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

std::string read_file(const std::string& path) {
  constexpr std::size_t kMaxBytes = 16U << 20U;
  constexpr std::size_t kChunk = 1U << 16U;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw InputError(fmt::format("{} is a folder, not a file.", path));
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw InputError(
        format_either(std::filesystem::exists(path, ignored), "{} cannot be read.", "{}: no such file.", path));
  std::string text;
  std::string chunk(kChunk, '\0');
  while (file.read(chunk.data(), kChunk) || file.gcount() > 0) {
    text.append(chunk, 0, static_cast<std::size_t>(file.gcount()));
    if (text.size() > kMaxBytes) throw InputError(fmt::format("{} is too large: the limit is 16 MB.", path));
  }
  if (text.empty()) throw InputError(fmt::format("{} is empty.", path));
  return decoded_text(text);
}

void write_file(const std::string& path, const std::string& text) {
  if (const std::string loss = loss_at(path, text); !loss.empty())
    throw InputError(fmt::format("{} holds {}, which would be lost. Name another file.", path, loss));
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
  throw InputError(fmt::format("{} cannot be written.", path));
}

bool is_path(const std::string& id_or_path) {
  std::error_code ignored;
  return id_or_path.find_first_of("./\\") != std::string::npos || std::filesystem::exists(id_or_path, ignored);
}

std::string scenario_text(const std::string& id_or_path) {
  // One of a rulebook's scenarios is FILE#ID.
  if (const std::size_t mark = id_or_path.rfind(".toml#"); mark != std::string::npos) {
    const std::size_t end = id_or_path.find('#', mark);
    const std::string rulebook = read_file(id_or_path.substr(0, end));
    const auto info = within_source(id_or_path, [&] { return check_toml(rulebook); });
    const auto* read = std::get_if<RulebookInfo>(&info);
    require(read != nullptr, "Only a rulebook has scenarios to name after a #.");
    const auto found = std::ranges::find(read->scenarios, id_or_path.substr(end + 1));
    require(found != read->scenarios.end(), "{} is not one of that rulebook's scenarios: {}.",
            id_or_path.substr(end + 1), joined(read->scenarios));
    return scenarios_in(rulebook)[found - read->scenarios.begin()];
  }
  if (!built_in_rulebook(id_or_path).empty())
    return std::string(built_in_scenario(game_module(id_or_path).manifest().intro));
  const bool built_in = std::ranges::contains(built_in_scenarios(), id_or_path, &ScenarioInfo::id);
  return is_path(id_or_path) && !built_in ? read_file(id_or_path) : std::string(built_in_scenario(id_or_path));
}

std::string house_rules_text(const std::string& path) {
  std::string text = read_file(path);
  within_source(path, [&] { return check_toml(text); });
  return text;
}

std::map<std::string, std::string> switches_in(const std::string& list) {
  std::map<std::string, std::string> switches;
  for (const std::string& pair : split(list, ',')) {
    const std::size_t equals = pair.find('=');
    require(equals != std::string::npos, R"(The switch "{}" is not id=value.)", pair);
    const std::string id = pair.substr(0, equals);
    require(switches.emplace(id, pair.substr(equals + 1)).second, "The switch {} is named twice.", id);
  }
  return switches;
}

Options battle_options(const Arguments& arguments, std::uint32_t usual_seed) {
  Options options{.mode = arguments.mode == "table" ? Mode::Table : Mode::Map,
                  .seed = arguments.seed.value_or(usual_seed),
                  .preset = arguments.rules.preset};
  options.switches = switches_in(arguments.rules.switches);
  if (!arguments.rules.file.empty()) options.house_rules = house_rules_text(arguments.rules.file);
  return options;
}

}  // namespace adjutant::cli
