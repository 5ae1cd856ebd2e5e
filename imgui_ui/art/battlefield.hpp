#pragma once

#include "core/engine/battle.hpp"
#include "core/scene/scene.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// The map with its margin and frame, in the map's units.
Rect sheet_bounds(const SceneMap& map);
/// Pixels to a hex when the whole sheet just fits an area.
float fitting_scale(const SceneMap& map, Rect area);

enum class CellNames : std::uint8_t { InTheOpen, All };

/// The paper, terrain, grid, section lines, objectives and the names of hexes.
void draw_ground(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene,
                 CellNames names = CellNames::InTheOpen);

/// Where a counter stands in its hex, and how wide it is, in the map's units.
struct Stand {
  Vec offset;
  float size = 0;
};
/// A leader who shares a hex rides on the corner of the unit's counter.
Stand stand_of(const SceneMap& map, const ScenePiece& piece, bool shares_hex);

/// The whole map with the counters as they start, fitted to an area. Nothing, if the battle has no map.
void draw_opening_position(Ui& ui, const BattleInfo& info, const Scene& scene, Rect area);

}  // namespace adjutant::ui
