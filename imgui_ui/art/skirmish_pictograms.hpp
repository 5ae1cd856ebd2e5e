#pragma once

#include <span>

#include "imgui_ui/art/pictograms.hpp"

namespace adjutant::ui {

/// The men of a skirmish, and what they escort.
std::span<const Pictogram> skirmish_pictograms();

}  // namespace adjutant::ui
