#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Cuts the bar off the top of the screen and draws it: menu, turn, score, the reference sheets and Undo.
void draw_top_bar(AppState& app, Rect& screen);

}  // namespace adjutant::ui
