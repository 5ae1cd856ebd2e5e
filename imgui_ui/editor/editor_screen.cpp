#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/state/fairness.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

using workshop::DraftKind;
using Tab = Editor::Tab;

/// On a narrower screen, the trial is a tab.
constexpr float kWidthWithTrial = 1000;

std::string tab_name(const Editor& editor, Tab tab) {
  static constexpr std::array kNames{"Map", "Armies", "Details", "Rules", "Changes", "Battles", "Text", "Try it"};
  return tab == Tab::Rules && editor.draft().kind() == DraftKind::Rulebook ? "Forms"
                                                                           : kNames.at(static_cast<std::size_t>(tab));
}

Button finishing_button(AppState& app) {
  const Editor& editor = *app.editor;
  Button spec{
      .label = "Done", .tone = Tone::Primary, .control = {.id = "finish", .action = [&app] { close_editor(app); }}};
  if (editor.draft().kind() == DraftKind::Revision) {
    spec.label = "Apply";
    spec.control.action = [&app] { apply_revision(app); };
  } else if (editor.draft().kind() != DraftKind::HouseRules) {
    spec.label = "Play";
    spec.control.action = [&app] { play_draft(app); };
  }
  return spec;
}

void draw_bar(AppState& app, Rect& screen) {
  Ui& ui = app.ui;
  Editor& editor = *app.editor;
  const DraftKind kind = editor.draft().kind();
  const bool two_rows = screen.width < 1000;
  Rect bar = screen.cut_top(two_rows ? 114 : 60);
  ui.canvas.fill(bar, ui.theme.panel);
  ui.canvas.fill(bar.cut_bottom(1), ui.theme.rule);
  bar = bar.inset(6, 5);
  Rect first = bar.cut_top(48);
  tool_button(ui, first.cut_left(52), Icon::Close, kind == DraftKind::Revision ? "Cancel" : "Close",
              {.id = "close-editor", .action = [&app] { close_editor(app); }});
  const Rect finish = first.cut_right(ui.narrow() ? 80 : 110);
  first.cut_right(kGap);
  const Rect exporting = first.cut_right(kind == DraftKind::Revision ? 0 : 56);
  const Rect undo = first.cut_right(56);

  std::vector<Button> tabs;
  std::vector<Tab> offered = editor.tabs();
  if (editor.draft().schema().by_rulebook && screen.width < kWidthWithTrial) {
    offered.push_back(Tab::Trial);
  }
  for (const Tab tab : offered) {
    const std::string name = tab_name(editor, tab);
    tabs.push_back({.label = name,
                    .text_size = ui.narrow() ? 14.F : 16.F,
                    .control = {.id = "tab-" + key_for(name), .checked = tab == editor.tab(), .action = [&editor, tab] {
                                  editor.show(tab);
                                }}});
  }
  const Rect rack = two_rows ? bar.cut_bottom(48) : first.cut_right(real(tabs.size()) * 100 + 32).inset(16, 0);
  const std::string title = editor.draft().title();
  ui.text.line(first.inset(kGap, 0), title, ui.text.shrunk(title, serif(22, ui.theme.ink), first.width - 2 * kGap, 15));
  ui.controls.add_text(first, "editor-title", title, Twin::Role::Heading);
  segmented(ui, rack, tabs);
  tool_button(ui, undo, Icon::Undo, "Undo",
              {.id = "undo",
               .key = "u",
               .disabled = !editor.draft().can_undo(),
               .action = editing(app, &workshop::Draft::undo)});
  if (!exporting.empty()) {
    tool_button(ui, exporting, Icon::Export, "Export",
                {.id = "export-draft", .role = Twin::Role::ExportButton, .file = [&editor] {
                   return draft_file(editor.draft());
                 }});
  }
  button(ui, finish, finishing_button(app));
}

/// Along the bottom, and always of one height, so that nothing moves under a finger as a problem comes or goes.
void draw_standing(AppState& app, Rect area) {
  Ui& ui = app.ui;
  Editor& editor = *app.editor;
  std::string words = editor.untouched() ? "Ready to play. It is saved once you change it."
                                         : "Ready to play, and saved on this device.";
  if (editor.draft().kind() == DraftKind::Revision) {
    words = "Changes hold from the moment that you apply them. What has been played stands.";
  }
  const std::string fairness = fairness_words(app);
  if (!fairness.empty()) {
    words = fairness;
  }
  if (editor.problem()) {
    words = editor.problem()->text;
  }
  if (!editor.refusal().empty()) {
    words = editor.refusal();
  }
  if (!editor.saved()) {
    words = "Not saved: export now. This browser's storage is full or blocked.";
  }
  const bool amiss = editor.problem() || !editor.refusal().empty() || !editor.saved();
  ui.canvas.fill(area, ui.theme.panel.towards(ui.theme.gold, amiss ? 0.25F : 0));
  ui.canvas.fill(area.cut_top(1), ui.theme.rule);
  area = area.inset(12, 5);
  const bool may_try = fairness.empty() && can_try_fairness(app);
  const Rect show = area.cut_right(editor.problem() || may_try ? 110 : 0);
  const TextStyle style =
      amiss ? bold(ui.narrow() ? 12 : 15, ui.theme.ink) : sans(ui.narrow() ? 13 : 15, ui.theme.soft_ink);
  ui.text.paragraph(
      Rect::around(area.centre(), area.width, std::min(ui.text.height(words, style, area.width), area.height)), words,
      style);
  ui.controls.add_text(area, "standing", words, Twin::Role::Alert);
  if (may_try) {
    button(ui, show, {.label = "Is it fair?", .text_size = 16, .control = {.id = "try-fairness", .action = [&app] {
                                                                             try_fairness(app);
                                                                           }}});
  }
  if (editor.problem()) {
    button(ui, show, {.label = "Show me", .text_size = 16, .control = {.id = "show-problem", .action = [&editor] {
                                                                         editor.show_problem();
                                                                       }}});
  }
}

}  // namespace

void draw_editor_screen(AppState& app, Rect screen) {
  draw_bar(app, screen);
  const Rect standing = screen.cut_bottom(60);
  const Tab tab = app.editor->tab();
  const bool beside = app.editor->draft().schema().by_rulebook && screen.width >= kWidthWithTrial &&
                      tab != Tab::Trial && tab != Tab::Map;
  const Rect trial = screen.cut_right(beside ? 390 : 0);
  if (tab == Tab::Trial) {
    draw_trial(app, screen);
  } else if (tab == Tab::Text) {
    draw_text_tab(app, screen);
  } else if (tab == Tab::Map && app.editor->on_first_page()) {
    draw_map_tab(app, screen);
  } else {
    draw_form(app, screen);
  }
  if (beside) {
    draw_trial(app, trial);
  }
  draw_standing(app, standing);
}

}  // namespace adjutant::ui
