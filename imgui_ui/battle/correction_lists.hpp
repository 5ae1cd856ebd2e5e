#pragma once

// The parts of a menu of corrections that are not on the map. `room` is the height that each would like to keep to.

#include "imgui_ui/battle/choice_lists.hpp"

namespace adjutant::ui {

/// The help, the piece concerned, and every choice but the pieces.
void add_corrections(AppState& app, Column& column, const Offers& offers, float room);
/// Army by army, in the largest tiles that fit.
void add_pieces_to_correct(AppState& app, Column& column, const Choices& pieces, float room);

}  // namespace adjutant::ui
