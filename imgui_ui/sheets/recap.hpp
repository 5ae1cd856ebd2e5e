#pragma once

// After a break, a battle reopens with whose turn it is, the score and the last few events.

#include <string>

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct RecapSheet {
  std::vector<Report> log;
  bool since_last_turn = false;  ///< In play by file. Otherwise it follows a break.

  Dialog lay_out(AppState& app, Rect screen) const;
};

// Each of these does nothing on the first screen.
void note_leaving(AppState& app);
void recap_on_waking(AppState& app);
void recap_on_opening(AppState& app);

/// The turn and the score, to be said aloud.
std::string recap_in_brief(const Scene& scene);

}  // namespace adjutant::ui
