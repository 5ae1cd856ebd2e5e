#pragma once

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// Lying or upright, as the area is. Its first half is the left or the upper one.
void draw_domino(Ui& ui, const TileFace& tile, Rect area, float opacity = 1);
void draw_cloth(Ui& ui, Rect area);

/// Where the tiles of a table lie on the screen. Each arm runs out from the lead, then winds round in its own quarter.
struct DominoLayout {
  struct Tile {
    TileFace spots{};
    Rect area;
  };

  std::vector<Tile> tiles;
  std::array<Rect, 4> ends;    ///< Where each arm's next tile would begin.
  std::array<Rect, 4> latest;  ///< Each arm's last tile.
};

DominoLayout lay_out_dominoes(const SceneTiles& table, Rect area);

}  // namespace adjutant::ui
