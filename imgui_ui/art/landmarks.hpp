#pragma once

// What stands within one hex. The pen's origin is the hex's centre.

#include "core/engine/scene.hpp"
#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

/// Trees, crops, buildings and rocks, by the cell's art.
void draw_landmark(const Pen& pen, const SceneCell& cell, const MapColours& colours);
void draw_earthworks(const Pen& pen, const SceneCell& cell, const MapColours& colours);

}  // namespace adjutant::ui
