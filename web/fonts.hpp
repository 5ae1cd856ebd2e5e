#pragma once

#include <span>

#include "core/files/assets.hpp"

namespace adjutant::web {

/// The TrueType files of tools/setup/fonts.py. The build generates the definition.
std::span<const Asset> fonts();

}  // namespace adjutant::web
