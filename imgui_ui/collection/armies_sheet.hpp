#pragma once

// My armies: the list of them, one army, and one regiment or officer.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct MyArmiesSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// False unless a regiment's or an officer's sheet is open.
bool take_members_photograph(AppState& app, const std::string& id, int width, int height);

}  // namespace adjutant::ui
