#pragma once

// The sheets of the campaign that is open.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct ConfirmSheet {
  std::string title;
  std::string text;
  std::string label;
  Action action;

  Dialog lay_out(AppState& app, Rect screen) const;
};

struct TownSheet {
  int town = 0;
  bool correcting = false;

  Dialog lay_out(AppState& app, Rect screen);
};

struct ForcesSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

struct GazetteSheet {
  int day = 0;  ///< 0 for the last that has any news.

  Dialog lay_out(AppState& app, Rect screen);
};

struct CampaignMenu {
  std::string name;

  Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
