#pragma once

#include "core/scene/scene.hpp"
#include "imgui_ui/kit/pen.hpp"
#include "imgui_ui/kit/ui.hpp"

namespace adjutant::ui {

/// The outline of a side's counters, from -1 to 1. Sides differ by shape, so that colour is never the only sign.
Path counter_shape(int side);

/// A whole counter, `size` pixels across: pictogram, number, strength and state. A leader's is a round medallion.
void draw_counter(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size);
/// A counter with only its pictogram, for lists that give the number and strength beside it.
void draw_token(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size);
/// A counter with only its number, to stand under its figures or beside its name.
void draw_number(Ui& ui, const Scene& scene, const ScenePiece& piece, Vec centre, float size);
/// It has done all that it can, and is not being asked about.
bool looks_spent(const Scene& scene, const ScenePiece& piece);

int count_marks(const ScenePiece& piece);
/// Its square and its badges, which would be too small on a token, in a row that fills the width.
void draw_marks(Ui& ui, const ScenePiece& piece, Rect area);
/// A row of blocks from the left of the area, hollow where they have been lost. Pikes are pointed. A piece with a
/// figure shows that instead.
void draw_pips(Ui& ui, const ScenePiece& piece, Rect area, Colour colour);
float pips_width(const ScenePiece& piece, float height);
/// Otherwise its figure is its value.
bool is_head_count(const ScenePiece& piece);

}  // namespace adjutant::ui
