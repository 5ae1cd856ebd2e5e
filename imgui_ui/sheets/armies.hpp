#pragma once

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

struct ArmiesSheet {
  static Dialog lay_out(Desk& desk, Rect screen);
};

struct PieceSheet {
  int index = kNone;

  Dialog lay_out(Desk& desk, Rect screen) const;
};

}  // namespace adjutant::ui
