#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct ArmiesSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// What one player alone knows of his army. It is gone from the screen as soon as it is closed.
struct ReturnsSheet {
  std::vector<std::string> lines;
  std::string army;

  Dialog lay_out(AppState& app, Rect screen);
};

struct PieceSheet {
  int index = kNone;

  Dialog lay_out(AppState& app, Rect screen) const;
};

}  // namespace adjutant::ui
