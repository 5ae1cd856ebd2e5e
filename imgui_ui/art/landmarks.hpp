#pragma once

#include "imgui_ui/art/tiling.hpp"

namespace adjutant::ui {

/// Trees, crops, buildings and rocks, by the cell's art. The pen's origin is the cell's centre.
void draw_landmark(const Pen& pen, const Tiling& tiling, const SceneCell& cell, const MapColours& colours);

}  // namespace adjutant::ui
