#pragma once

// The ground that runs on from hex to hex: hills, the floors of woods, and water.

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/pen.hpp"

namespace adjutant::ui {

void draw_hills(const Pen& pen, const SceneMap& map, const MapColours& colours);
void draw_woodland(const Pen& pen, const SceneMap& map, const MapColours& colours);
/// Streams, rivers, lakes and bridges.
void draw_water(const Pen& pen, const SceneMap& map, const MapColours& colours);
void draw_ice(const Pen& pen, const SceneMap& map, const MapColours& colours);

}  // namespace adjutant::ui
