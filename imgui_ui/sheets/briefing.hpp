#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct BriefingSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
