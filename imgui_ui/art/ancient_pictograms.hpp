#pragma once

#include <span>

#include "imgui_ui/art/pictograms.hpp"

namespace adjutant::ui {

/// The stands of an ancient army.
std::span<const Pictogram> ancient_pictograms();

}  // namespace adjutant::ui
