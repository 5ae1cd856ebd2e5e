#pragma once

// The dialogs about keeping battles: naming, moving and deleting them, and what to do when saving fails.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct SavedBattleSheet {
  std::string battle_id;

  Dialog lay_out(AppState& app, Rect screen) const;
};

struct RenameSheet {
  std::string battle_id;
  std::string name;

  Dialog lay_out(AppState& app, Rect screen);
};

struct PasteSheet {
  std::string text;

  Dialog lay_out(AppState& app, Rect screen);
};

struct LeaveUnsavedSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// Shown in place of any other, for as long as another tab has the battle.
struct OtherTabSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

}  // namespace adjutant::ui
