#pragma once

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// The title, Continue, the scenarios and the saved battles.
void draw_first_screen(Desk& desk, Rect screen);

}  // namespace adjutant::ui
