#pragma once

// A battle or a backup that has come in as a file. Nothing is stored until the player has seen what it is.

#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

struct ImportSheet {
  NamedBattle named;  ///< Its seats are those that the receiver is about to take.
  ShelfEntry summary;
  Scene scene;
  Kin kin;
  bool by_file = false;  ///< Its sender has taken seats.

  Dialog lay_out(AppState& app, Rect screen);
};

struct RestoreSheet {
  MemoryStorage backup;
  BackupContents contents;
  int campaigns = 0;
  int armies = 0;

  Dialog lay_out(AppState& app, Rect screen);
};

/// Opens the sheet that describes it. Throws InputError.
void preview_file(AppState& app, std::string_view text);

}  // namespace adjutant::ui
