#pragma once

// Sending a battle, and play by file.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct SendSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// The choice of who plays at this device.
void add_seats(Column& body, const NamedBattle& named, const Scene& scene,
               const std::function<void(const std::vector<int>&)>& take);
/// In play by file.
Button reply_button();

}  // namespace adjutant::ui
