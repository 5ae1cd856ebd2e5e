#pragma once

#include <span>

#include "imgui_ui/art/pictograms.hpp"

namespace adjutant::ui {

/// The troops of the 1640s. Each has an outline of its own, because details are lost on a counter.
std::span<const Pictogram> civil_war_pictograms();

}  // namespace adjutant::ui
