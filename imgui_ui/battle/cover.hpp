#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Stands in for the battle while the device passes to a player whose hand is secret.
void draw_cover(AppState& app, Rect area);

}  // namespace adjutant::ui
