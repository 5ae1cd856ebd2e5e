#pragma once

// The four ways to settle a campaign's battle, and the way back from one that is being fought.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

void add_ways_to_settle(AppState& app, Column& dock);
/// For the open battle, if a campaign waits for it.
Button return_button(AppState& app, bool with_result);

}  // namespace adjutant::ui
