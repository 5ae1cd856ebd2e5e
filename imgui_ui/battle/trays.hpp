#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// The height of one side's strip.
float trays_height(const Ui& ui);
/// One side's rally zones and boxes, and its goal where there is room.
void draw_trays(Desk& desk, int side, Rect area);
/// Every side's, one under another. Nothing in a game without any.
void add_trays(Desk& desk, Column& column);

}  // namespace adjutant::ui
