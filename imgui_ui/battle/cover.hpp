#pragma once

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// Stands in for the battle while the device passes to a player whose hand is secret.
void draw_cover(Desk& desk, Rect area);

}  // namespace adjutant::ui
