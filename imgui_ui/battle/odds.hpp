#pragma once

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// A low chart of the one attack that is about to be made. Tapping it opens the sheet.
void add_odds_strip(AppState& app, Column& column, const Forecast& forecast);

bool has_odds_each_way(const OpenBattle& battle);
/// A line for each answer to a choice in mid-combat. Tapping them opens the sheet.
void add_odds_each_way(AppState& app, Column& column, float text_size);

/// Each attack on offer, with its assumptions.
struct OddsSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
