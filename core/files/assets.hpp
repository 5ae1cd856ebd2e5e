#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace adjutant {

/// A TOML file from assets/, compiled into the program.
struct Asset {
  std::string_view path;  ///< Relative to assets/, such as "rules/background.toml".
  std::string_view text;
};

using Assets = std::span<const Asset>;

/// Sorted by path. The build generates the definition.
Assets assets();

/// By its path without ".toml". Empty if there is none.
inline std::string_view asset_text(Assets among, const std::string& stem) {
  const auto found = std::ranges::find(among, stem + ".toml", &Asset::path);
  return found == among.end() ? "" : found->text;
}

}  // namespace adjutant
