#pragma once

#include <functional>
#include <string_view>

#include "core/files/document.hpp"

namespace adjutant {

/// Reads a TOML file through `body`. A key that the body does not read is an error, and every
/// error is an InputError that gives its line.
void read_toml(std::string_view written, const std::function<void(Archive&)>& body);

/// The whole file, whatever its keys. Throws InputError.
Node parse_toml(std::string_view written);

/// Where the value at a path is written, or else the nearest table round it. 0 if there is no such.
int line_of(std::string_view written, std::span<const std::string> path);

enum class FileKind : std::uint8_t { Scenario, HouseRules, Rulebook };

/// The game that has no rules but those that a player's rulebook gives it.
inline constexpr const char* kOwnRulebook = "rulebook";

/// What every file that players write begins with.
struct FileHeading {
  FileKind kind = FileKind::Scenario;
  std::string game;
};

FileHeading read_heading(Archive& archive);

}  // namespace adjutant
