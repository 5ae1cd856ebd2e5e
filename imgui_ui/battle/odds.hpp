#pragma once

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// A low chart of the one attack that is about to be made. Tapping it opens the sheet.
void add_odds_strip(AppState& app, Column& column, const Forecast& forecast);

/// Each attack on offer, with its assumptions.
struct OddsSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
