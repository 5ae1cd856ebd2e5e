#pragma once

#include "core/engine/scene.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// The map with its margin and frame, in the map's units.
Rect sheet_bounds(const SceneMap& map);
/// Pixels to a hex when the whole sheet just fits an area.
float fitting_scale(const SceneMap& map, Rect area);
/// A pen that puts the whole sheet in the middle of an area.
Pen fitting_pen(Canvas& canvas, const SceneMap& map, Rect area);

/// The paper, terrain, grid, section lines and objectives.
void draw_ground(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene);
void draw_place_names(Ui& ui, const Pen& pen, const SceneMap& map);

/// Where a counter stands in its hex, and how wide it is, in the map's units.
struct Stand {
  Vec offset;
  float size = 0;
};
/// A leader who shares a hex rides on the corner of the unit's counter.
Stand stand_of(const ScenePiece& piece, bool shares_hex);

/// The counters as they stand at the start, with cells by piece.
void draw_deployment(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene, const std::vector<int>& cells);

}  // namespace adjutant::ui
