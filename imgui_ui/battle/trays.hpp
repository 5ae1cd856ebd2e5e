#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// The height of one side's strip.
float trays_height(const Ui& ui);
/// One side's rally zones and boxes, and its goal where there is room.
void draw_trays(AppState& app, int side, Rect area);
/// Every side's, one under another. Nothing in a game without any.
void add_trays(AppState& app, Column& column);

}  // namespace adjutant::ui
