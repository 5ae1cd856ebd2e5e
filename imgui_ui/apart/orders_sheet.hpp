#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Standing orders, for the army or for one of its units.
struct OrdersSheet {
  int piece = kNone;

  Dialog lay_out(AppState& app, Rect screen) const;
};

}  // namespace adjutant::ui
