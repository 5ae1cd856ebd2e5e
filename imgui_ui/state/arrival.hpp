#pragma once

// A battle or a backup that has come in as a file. Nothing is stored until the player has seen what it is.

#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

struct Arrival {
  NamedBattle named;  ///< Its seats are those that the receiver is about to take.
  ShelfEntry summary;
  Scene scene;
  Kin kin;

  MemoryStorage backup;
  BackupContents contents;
};

/// Opens the sheet that describes it. Throws InputError.
void preview_file(Desk& desk, std::string_view text);

// Each of these takes what the open sheet holds.
void add_arrival(Desk& desk);
void carry_on_with_arrival(Desk& desk);
void open_kin_of_arrival(Desk& desk);
void restore_arrival(Desk& desk, bool carry_on);

}  // namespace adjutant::ui
