// The battles of every game, by campaign, size and time.
#pragma once

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct BattleFinder {
  Dialog lay_out(AppState& app, Rect screen);

  std::string game;      ///< Empty for all that were really fought, or that name a campaign.
  std::string campaign;  ///< Empty for any.
  int size = 0;          ///< 0 for any, as is the next.
  int time = 0;
};

}  // namespace adjutant::ui
