#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// The title, Continue, the ways in, the scenarios and the saved battles.
void draw_first_screen(AppState& app, Rect screen);

}  // namespace adjutant::ui
