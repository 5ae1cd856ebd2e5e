#pragma once

// The small signs that a counter carries. Each is drawn from -1 to 1.

#include <string>

#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// One of ScenePiece::badges. A word that has no picture shows its first letter.
void draw_badge_mark(Ui& ui, const Pen& pen, const std::string& badge);
/// Whether a badge is a passing state, which no piece starts with.
bool comes_and_goes(const std::string& badge);
void draw_order_mark(Ui& ui, const Pen& pen, bool spent);
void draw_square_mark(const Pen& pen);
void draw_stand_mark(const Pen& pen);
void draw_figure_mark(Ui& ui, const Pen& pen, const std::string& figure);
/// In half heights: 2 for a round one, and more for a long figure.
float figure_mark_width(const std::string& figure);
/// On the edge of a counter, whose pen this is.
void draw_facing_mark(const Pen& pen, Vec ahead);

/// From one cell towards another, in the map's units.
void draw_arrow(const Pen& pen, Vec from, Vec to, Colour colour);

/// A pike block is a spearhead, and any other a plain block.
Path block_shape(Rect area, bool pike);

}  // namespace adjutant::ui
