#pragma once

#include <functional>
#include <string_view>

#include <map>
#include "core/files/document.hpp"

namespace adjutant {

inline constexpr std::size_t kMaxFileBytes = 1U << 20U;

/// Reads a TOML file through `body`. A key that the body does not read is an error, and every
/// error is an InputError that gives its line.
void read_toml(std::string_view written, const std::function<void(Archive&)>& body);

/// The whole file, whatever its keys. Throws InputError.
Node parse_toml(std::string_view written);

/// Where each key is written, and each table of a list. Throws InputError.
std::map<NodePath, int> lines_of(std::string_view written);
/// Of that key, or else of the nearest table round it. 0 if there is none.
int line_of(const std::map<NodePath, int>& lines, NodePath path);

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
