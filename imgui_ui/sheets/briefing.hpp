#pragma once

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

struct BriefingSheet {
  static Dialog lay_out(Desk& desk, Rect screen);
};

}  // namespace adjutant::ui
