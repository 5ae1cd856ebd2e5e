#pragma once

#include "core/engine/scene.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// The outline of a side's counters, from -1 to 1. Sides differ by shape, so that colour is never the only sign.
Path counter_shape(int side);

/// A whole counter, `size` pixels across: pictogram, number, strength and state. A leader's is a round medallion.
void draw_counter(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size);
/// A counter with only its pictogram, for lists that give the number and strength beside it.
void draw_token(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size);
/// Its badges in a row that fills the width. They would be too small on a token.
void draw_badges(Ui& ui, const ScenePiece& piece, Rect area);
/// A row of blocks from the left of the area, hollow where they have been lost. Pikes are pointed.
void draw_pips(Ui& ui, const ScenePiece& piece, Rect area, Colour colour);

}  // namespace adjutant::ui
