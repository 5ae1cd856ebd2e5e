#pragma once

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// At the game that the first screen shows, if that has a quick combat.
void open_quick_combat(AppState& app);

struct QuickCombatSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
