#pragma once

// The dialogs. Each reads what it is about from Desk::sheet.

#include <string>
#include <vector>

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

/// Draws whichever is open, if any.
void draw_open_sheet(Desk& desk, Rect screen);

Dialog set_up_sheet(Desk& desk, Rect screen);
Dialog saved_battle_sheet(Desk& desk, Rect screen);
Dialog rename_sheet(Desk& desk, Rect screen);
Dialog paste_sheet(Desk& desk, Rect screen);
Dialog send_sheet(Desk& desk, Rect screen);
Dialog arrival_sheet(Desk& desk, Rect screen);
Dialog restore_sheet(Desk& desk, Rect screen);
Dialog leave_unsaved_sheet(Desk& desk, Rect screen);
Dialog other_tab_sheet(Desk& desk, Rect screen);
Dialog about_sheet(Desk& desk, Rect screen);
Dialog menu_sheet(Desk& desk, Rect screen);
Dialog briefing_sheet(Desk& desk, Rect screen);
Dialog recap_sheet(Desk& desk, Rect screen);
Dialog log_sheet(Desk& desk, Rect screen);
Dialog cards_sheet(Desk& desk, Rect screen);
Dialog undo_agreement_sheet(Desk& desk, Rect screen);
Dialog armies_sheet(Desk& desk, Rect screen);
Dialog piece_sheet(Desk& desk, Rect screen);
Dialog reference_sheet(Desk& desk, Rect screen);
Dialog rolls_sheet(Desk& desk, Rect screen);
Dialog invent_sheet(Desk& desk, Rect screen);

Button export_button(const std::string& id, const std::string& label, Tone tone,
                     std::function<ExportedFile()> file = {});
/// In play by file.
Button reply_button();
/// A button across the whole width.
void add_wide_button(Column& column, const Button& spec);
/// Where a scenario's armies break the rules.
void add_warnings(Column& column, const std::vector<std::string>& warnings);
/// An action that closes the sheet, and opens the corrections of one thing.
Action corrector(Desk& desk, const Correction& subject);
/// Goes to the first screen, after a warning if the battle is not saved.
void leave_battle(Desk& desk);

}  // namespace adjutant::ui
