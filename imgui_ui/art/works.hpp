#pragma once

// What people have built along the ground: paths, walls, stockades and earthworks.

#include "imgui_ui/art/tiling.hpp"

namespace adjutant::ui {

void draw_paths(const Pen& pen, const SceneMap& map, const MapColours& colours);
void draw_walls(const Pen& pen, const SceneMap& map, const MapColours& colours);
/// The pen's origin is the hex's centre.
void draw_earthworks(const Pen& pen, unsigned works, const MapColours& colours);

}  // namespace adjutant::ui
