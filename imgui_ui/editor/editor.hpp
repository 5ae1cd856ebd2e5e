#pragma once

// The screen on which scenarios and rules are changed, and its sheets.

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/desk.hpp"

namespace adjutant::ui {

void draw_editor_screen(Desk& desk, Rect screen);
void draw_map_tab(Desk& desk, Rect area);
void draw_form(Desk& desk, Rect area);

void add_field(Desk& desk, Column& column, const workshop::Field& field);
/// A number between − and +, with bigger steps if its range is wide.
void add_stepper(Column& column, const workshop::Field& field, const std::function<void(std::int64_t)>& set);
/// As many across as fit.
void add_buttons(Column& column, const std::vector<Button>& buttons, float least_width = 170);
/// An action that changes the draft.
Action editing(Desk& desk, std::function<void(workshop::Draft&)> change);

struct WorkshopSheet {
  static Dialog lay_out(Desk& desk, Rect screen);
};

struct ArmyListSheet {
  static Dialog lay_out(Desk& desk, Rect screen);
};

void open_army_list(Desk& desk, const std::string& army);

}  // namespace adjutant::ui
