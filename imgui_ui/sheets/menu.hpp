#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct MenuSheet {
  Scene public_scene;

  Dialog lay_out(AppState& app, Rect screen);
};

struct AboutSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
