#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace adjutant {

/// A file from assets/, compiled into the program.
struct Asset {
  std::string_view path;  ///< Relative to assets/, such as "rules/background.toml".
  std::string_view text;
};

using Assets = std::span<const Asset>;

/// Sorted by path. The build generates the definition.
Assets assets();

/// Empty if there is none.
inline std::string_view asset_text(Assets among, const std::string& stem, const char* ending = ".toml") {
  const auto found = std::ranges::find(among, stem + ending, &Asset::path);
  return found == among.end() ? "" : found->text;
}

}  // namespace adjutant
