#pragma once

#include <string>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/options.hpp"
#include "tools/cli/arguments.hpp"

namespace adjutant::cli {

// Each throws InputError, naming the file.
std::string read_file(const std::string& path);

bool is_path(const std::string& id_or_path);
/// The old file stays whole until the new one is. The players' own files are never replaced by another kind.
void write_file(const std::string& path, const std::string& text);
/// The text of a built-in scenario, or else of a file.
std::string scenario_text(const std::string& id_or_path);
/// The text of a file that has been found sound.
std::string house_rules_text(const std::string& path);

/// From ID=VALUE,...
std::map<std::string, std::string> switches_in(const std::string& list);
/// From --mode, --seed, --preset, --switches and --rules.
Options battle_options(const Arguments& arguments, std::uint32_t usual_seed);

/// Puts the file's name in front of whatever is wrong with it.
template <class Read>
auto within_source(const std::string& path, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

}  // namespace adjutant::cli
