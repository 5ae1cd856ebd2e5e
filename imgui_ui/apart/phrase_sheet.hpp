#pragma once

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Shows the words that stand for this device's seats, and takes those of another.
struct PhraseSheet {
  std::vector<std::string> phrases;  ///< Empty until they are asked for, since somebody may be looking.
  std::string typed;

  Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
