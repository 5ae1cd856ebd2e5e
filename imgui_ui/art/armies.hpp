#pragma once

// The pieces on a map: troops from near, and counters from afar.

#include "core/engine/battle.hpp"
#include "imgui_ui/art/troops.hpp"

namespace adjutant::ui {

/// Where a counter stands in its hex, and how wide it is, in the map's units.
struct Stand {
  Vec offset;
  float size = 0;
};

/// A leader who shares a hex rides on the corner of the unit's counter.
Stand stand_of(const SceneMap& map, const ScenePiece& piece, bool shares_hex);

struct ArmiesLook {
  std::function<Bearing(int piece)> bearing;  ///< Without it, all are at rest.
  std::vector<int> left_out;                  ///< Pieces that the caller draws.
};

void draw_armies(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene, const ArmiesLook& look = {});
/// What losses have left on the ground.
void draw_fallen(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene);

std::vector<int> occupied_cells(const Scene& scene);
/// The ground, the names and the armies.
void draw_position(Ui& ui, const Pen& pen, const SceneMap& map, const Scene& scene);
/// The whole map with the pieces as they start, fitted to an area. Nothing, if the battle has no map.
void draw_opening_position(Ui& ui, const BattleInfo& info, const Scene& scene, Rect area);

}  // namespace adjutant::ui
