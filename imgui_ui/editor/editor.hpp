#pragma once

// The screen on which scenarios and rules are changed, and its sheets.

#include "imgui_ui/kit/dialog.hpp"
#include "imgui_ui/state/app_state.hpp"

namespace adjutant::ui {

void draw_editor_screen(AppState& app, Rect screen);
void draw_map_tab(AppState& app, Rect area);
void draw_form(AppState& app, Rect area);
void draw_text_tab(AppState& app, Rect area);
/// One fight under the draft's rules.
void draw_trial(AppState& app, Rect area);
void add_formula_builder(AppState& app, Column& column);

void add_field(AppState& app, Column& column, const workshop::Field& field);
/// A number between − and +, with bigger steps if its range is wide.
void add_stepper(Column& column, const workshop::Field& field, const std::function<void(std::int64_t)>& set);
/// As many across as fit.
void add_buttons(Column& column, const std::vector<Button>& buttons, float least_width = 170);
/// An action that changes the draft.
Action editing(AppState& app, std::function<void(workshop::Draft&)> change);

struct WorkshopSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

struct NewGameSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

struct ArmyListSheet {
  static Dialog lay_out(AppState& app, Rect screen);
};

/// Where an army list is typed, pasted or drawn from My armies.
struct ListBox {
  const workshop::Draft* draft = nullptr;
  const Editor::ListEntry* entry = nullptr;
  std::function<void(Editor::ListEntry)> read;
};

void add_list_box(AppState& app, Column& body, const ListBox& box);
void open_army_list(AppState& app, const std::string& army);

}  // namespace adjutant::ui
