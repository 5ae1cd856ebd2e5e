#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Cuts their place off the top of the screen: a strip for the time, the weather and any handicap, and a band for an
/// announcement, which stays until the next answer.
void draw_background(AppState& app, Rect& screen);

}  // namespace adjutant::ui
