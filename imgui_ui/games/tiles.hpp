#pragma once

// How a scene that has tiles is drawn.

#include "imgui_ui/battle/offers.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// A few tiles on a cloth, to stand for the game.
void draw_tiles_picture(Ui& ui, Rect area);
/// The cloth with the tiles played, the end of each arm, and which numbers are open.
void draw_tile_table(AppState& app, Rect area);
/// A seat's whole hand, as far as it is known. Those among the `offered` can be tapped.
void add_tile_hand(AppState& app, Column& column, int seat, const Choices& offered);

}  // namespace adjutant::ui
