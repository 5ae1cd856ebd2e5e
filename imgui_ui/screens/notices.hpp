#pragma once

#include "imgui_ui/kit/column.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// The messages across the top of the screen. They push it down, so they never hide a control.
Column lay_out_notices(AppState& app, float width);

/// Shows the digits of a key that is not finished yet.
void draw_typed_digits(Ui& ui, Rect screen);

}  // namespace adjutant::ui
