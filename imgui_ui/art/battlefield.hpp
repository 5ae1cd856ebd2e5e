#pragma once

#include "core/scene/scene.hpp"
#include "imgui_ui/art/tiling.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// The map with its margin and frame, in the map's units.
Rect sheet_bounds(const SceneMap& map);
/// Pixels to a hex when the whole sheet just fits an area.
float fitting_scale(const SceneMap& map, Rect area);

enum class CellNames : std::uint8_t { InTheOpen, All };

/// Its trees, buildings or rocks. The pen's origin is the cell's centre.
void draw_scenery(Ui& ui, const Pen& pen, const Tiling& tiling, const SceneCell& cell);

/// The paper, terrain, grid, section lines, objectives and the names of hexes.
void draw_ground(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene,
                 CellNames names = CellNames::InTheOpen);

}  // namespace adjutant::ui
