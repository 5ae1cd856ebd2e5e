#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct ArmiesSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

struct PieceSheet {
  int index = kNone;

  Dialog lay_out(AppState& app, Rect screen) const;
};

}  // namespace adjutant::ui
