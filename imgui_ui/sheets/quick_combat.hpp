#pragma once

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// At the game that the first screen shows, if that has a quick combat.
void open_quick_combat(Desk& desk);

struct QuickCombatSheet {
  static Dialog lay_out(Desk& desk, Rect screen);
};

}  // namespace adjutant::ui
