#pragma once

// A piece as a body of figures in its cell. The pen's origin is the cell's centre, and a cell is 1 across.

#include "core/scene/scene.hpp"
#include "imgui_ui/art/figure.hpp"

namespace adjutant::ui {

/// What a piece is doing at this moment.
struct Bearing {
  Vec displacement;  ///< From its cell.
  Vec heading;       ///< Towards where it goes, or what it fights. Nothing while it is at rest.
  Pose pose = Pose::Standing;
};

/// From the cell's centre.
struct Span {
  float left = 0;
  float right = 0;
};

/// Further out, or by the player's choice, pieces are counters.
bool shows_troops(const Ui& ui, float cell_width);

Figure figure_of(const Scene& scene, const ScenePiece& piece, Era era);
/// One for each block or man; or for a larger strength, in proportion.
int count_figures(const ScenePiece& piece, const Kit& kit);

void draw_troops(Ui& ui, const Pen& pen, const Scene& scene, const ScenePiece& piece, Era era,
                 const Bearing& bearing = {});
/// Its number, its name where there is room, and the marks that a counter would carry.
void draw_troops_label(Ui& ui, const Pen& pen, const Scene& scene, const ScenePiece& piece, Span room);

}  // namespace adjutant::ui
