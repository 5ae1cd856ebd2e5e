#pragma once

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

struct MenuSheet {
  static Dialog lay_out(Desk& desk, Rect screen);
};

struct AboutSheet {
  static Dialog lay_out(Desk& desk, Rect screen);
};

}  // namespace adjutant::ui
