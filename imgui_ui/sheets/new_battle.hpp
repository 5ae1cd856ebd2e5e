// A battle that is made up at a tap.
#pragma once

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct NewBattleSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// For the game that is shown, or the first if that has no armies.
void open_new_battle(AppState& app);

bool is_composing(const AppState& app);
/// As App::work.
std::optional<double> go_on_composing(AppState& app);

}  // namespace adjutant::ui
