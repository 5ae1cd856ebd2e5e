#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Shares the screen between the bar, the map, the question and the news, to suit its shape and the mode.
void draw_battle_screen(AppState& app, Rect screen);

}  // namespace adjutant::ui
