#pragma once

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// Cuts their place off the top of the screen: a strip for the time, the weather and any handicap, and a band for an
/// announcement, which stays until the next answer.
void draw_background(Desk& desk, Rect& screen);

}  // namespace adjutant::ui
