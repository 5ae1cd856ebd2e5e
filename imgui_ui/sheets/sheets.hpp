#pragma once

// What the dialogs share.

#include <string>
#include <vector>

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

/// Draws whichever is open, if any.
void draw_open_sheet(AppState& app, Rect screen);

Button export_button(const std::string& id, const std::string& label, Tone tone,
                     std::function<ExportedFile()> file = {});
/// For a text field that is typed into `text`.
Control text_control(const std::string& id, const std::string& name, std::string& text);
/// A button across the whole width.
void add_wide_button(Column& column, const Button& spec);
/// Where a scenario's armies break the rules.
void add_warnings(Column& column, const std::vector<std::string>& warnings);
/// An action that closes the sheet, and opens the corrections of one thing.
Action correction_opener(AppState& app, const Correction& subject);
/// Goes to the first screen, after a warning if the battle is not saved.
void leave_battle(AppState& app);

}  // namespace adjutant::ui
