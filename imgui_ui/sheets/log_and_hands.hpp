#pragma once

// The dialogs about the play so far: its log, the cards, and taking something back.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct LogSheet {
  std::vector<Report> log;
  int turns_shown = 10;

  Dialog lay_out(AppState& app, Rect screen);
};

struct CardsSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

struct UndoAgreementSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
