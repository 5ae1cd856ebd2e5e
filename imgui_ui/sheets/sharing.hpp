#pragma once

// Sending a battle that is not played apart, and the seats of one that format 1 began by file.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct SendSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// The choice of who plays at this device.
void add_seats(Column& body, const NamedBattle& named, const Scene& scene,
               const std::function<void(const std::vector<int>&)>& take);
/// Nothing, unless the open battle has some that its file may hold.
void add_export_with_photographs(AppState& app, Column& body);

/// Opens the sheet that sends the open battle.
Action sender(AppState& app);
Button reply_button();

}  // namespace adjutant::ui
