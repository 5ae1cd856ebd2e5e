#pragma once

#include <span>
#include <string_view>

namespace adjutant {

/// A TOML file from assets/, compiled into the program.
struct Asset {
  std::string_view path;  ///< Relative to assets/, such as "rules/napoleonic.toml".
  std::string_view text;
};

/// Sorted by path. The build generates the definition.
std::span<const Asset> assets();

}  // namespace adjutant
