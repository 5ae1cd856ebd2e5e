#pragma once

#include "imgui_ui/battle/offers.hpp"
#include "imgui_ui/kit/column.hpp"

namespace adjutant::ui {

/// The cloth with the tiles played, the end of each arm, and which numbers are open.
void draw_domino_table(Desk& desk, Rect area);
/// A seat's whole hand, as far as it is known. Those among the `offered` can be tapped.
void add_domino_hand(Desk& desk, Column& column, int seat, const Choices& offered);

}  // namespace adjutant::ui
