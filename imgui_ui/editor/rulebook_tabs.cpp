// A rulebook as text, and a fight to try it by.

#include "core/features/workshop/rulebook_parts.hpp"
#include "core/files/toml_archive.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/fight_rows.hpp"

namespace adjutant::ui {

void draw_text_tab(AppState& app, Rect area) {
  Editor& editor = *app.editor;
  text_field(app.ui, area.inset(10),
             {.id = "rulebook-text",
              .name = "The rulebook's text",
              .role = Twin::Role::CodeArea,
              .value = editor.draft().toml(),
              .marked_line = editor.problem() ? editor.problem()->line : 0,
              .reveals = editor.reveals(),
              .edit = [&editor](const std::string& text) {
                editor.type([&](workshop::Draft& draft) { draft.rewrite(text); });
              }});
}

void draw_trial(AppState& app, Rect area) {
  Ui& ui = app.ui;
  Editor& editor = *app.editor;
  QuickCombatState& trial = app.trial;
  if (std::exchange(editor.tried_version, editor.version()) != editor.version()) {
    trial.game = kOwnRulebook;
    trial.own_rules[trial.game] = workshop::whole_rules(editor.draft());
    trial.work_out();
    if (!editor.draft().has_forms()) {
      trial.fight = {.refusal = "Put the text right, and the fight will be worked out again."};
    }
  }
  ui.canvas.fill(area, ui.theme.panel);
  ui.canvas.fill(Rect(area).cut_left(1), ui.theme.rule);
  area = Rect::around(area.centre(), std::min(area.width - 28, 600.F), area.height - 16);
  const Rect foot = area.cut_bottom(48);
  area.cut_bottom(kGap);
  Column column(ui, area.width);
  column.text("Try it", serif(22, ui.theme.ink), "trial-title");
  add_fight_in_one_column(ui, trial, column);
  draw_scrolling(column, area,
                 {.id = "trial", .version = trial.listing + trial.rolls * 100, .backdrop = ui.theme.panel});
  if (trial.listing != kNone) {
    return button(ui, foot, {.label = "Back", .icon = Icon::Back, .control = {.id = "trial-back", .action = [&trial] {
                                                                                trial.work_out();
                                                                              }}});
  }
  button(ui, foot,
         {.label = trial.rolls > 0 ? "Roll again" : "Roll it",
          .control = {.id = "trial-roll", .disabled = !trial.fight.refusal.empty(), .action = [&app, &trial] {
                        trial.work_out(app.host.random());
                      }}});
}

}  // namespace adjutant::ui
