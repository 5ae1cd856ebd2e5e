#pragma once

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// Cuts the bar off the top of the screen and draws it: menu, turn, score, the reference sheets and Undo.
void draw_top_bar(Desk& desk, Rect& screen);

}  // namespace adjutant::ui
