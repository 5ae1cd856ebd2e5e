#include "imgui_ui/result/result_screen.hpp"

#include <array>

#include "core/features/assessor/tables.hpp"
#include "imgui_ui/result/exports.hpp"
#include "imgui_ui/result/result.hpp"
#include "imgui_ui/sheets/note.hpp"
#include "imgui_ui/sheets/sheets.hpp"

namespace adjutant::ui {
namespace {

using Tab = Result::Tab;

constexpr float kRow = 60;
constexpr float kWidest = 1080;
constexpr float kWidestProse = 720;

void draw_tabs(AppState& app, Rect area) {
  constexpr std::array kNames{"Verdict", "Story", "Losses", "Replay", "Books"};
  std::vector<Button> tabs;
  for (const Tab tab : {Tab::Verdict, Tab::Story, Tab::Losses, Tab::Replay, Tab::Books}) {
    if (tab == Tab::Books && !app.result->record.history.has_books) {
      continue;
    }
    const auto show = [&app, tab] {
      app.result->tab = tab;
      if (tab == Tab::Replay) {
        replay_from(app, app.result->chapter);
      } else if (tab == Tab::Books) {
        open_books_at(app, app.result->record.chapters());
      }
    };
    const std::string name = kNames.at(tabs.size());
    tabs.push_back({.label = name,
                    .text_size = 16,
                    .show_key = !app.ui.narrow(),
                    .control = {.id = "tab-" + name,
                                .key = std::to_string(tabs.size() + 1),
                                .checked = app.result->tab == tab,
                                .action = show}});
  }
  segmented(app.ui, Rect::around(area.centre(), area.width, 46), tabs);
}

void draw_bar(AppState& app, Rect& screen) {
  Ui& ui = app.ui;
  const bool two_rows = screen.width < 700;
  Rect bar = screen.cut_top(two_rows ? 2 * kRow - 8 : kRow);
  ui.canvas.fill(bar, ui.theme.panel);
  ui.canvas.fill(bar.cut_bottom(1), ui.theme.rule);
  const Rect tabs =
      two_rows ? bar.cut_bottom(kRow - 4)
               : bar.cut_right(std::min(bar.width * 0.58F, app.result->record.history.has_books ? 560.F : 460.F));
  tool_button(ui, bar.cut_left(kRow).inset(4), Icon::Back, "",
              {.id = "close",
               .name = app.result->from_list ? "Back to all battles" : "Back to the battle",
               .key = "Escape",
               .action = [&app] { close_result(app); }});
  bar = bar.inset(2, 6);
  const std::string& name = app.battle().name();
  ui.controls.add_text(bar, "result-title", name, Twin::Role::Heading);
  ui.text.line(bar.cut_top(bar.height * 0.58F), name, ui.text.shrunk(name, serif(22, ui.theme.ink), bar.width, 16));
  ui.text.line(bar, assessor::particulars(app.result->record, name), sans(13, ui.theme.soft_ink));
  draw_tabs(app, tabs.inset(10, 0));
}

/// They stay out of the scrolling page, because the export buttons take every touch that lands on them.
void draw_buttons(AppState& app, Rect area) {
  const bool terse = area.width < 640;
  std::array<Button, 3> buttons{{
      export_button("export-position", "Print the position", Tone::Plain, [&app] { return position_file(app); }),
      {.label = "Fight on with the survivors",
       .icon = Icon::Armies,
       .control = {.id = "survivors", .action = [&app] { fight_on_with_survivors(app); }}},
      export_button("export-report", "Export the report", Tone::Primary, [&app] { return report_file(app); }),
  }};
  if (app.result->tab == Tab::Story) {
    buttons[0] = {.label = "Add a remark", .icon = Icon::Camera, .control = {.id = "remark", .action = [&app] {
                                                                               begin_note(app, app.scene().turn);
                                                                             }}};
    buttons[1] = {.label = "Copy the report",
                  .icon = Icon::Log,
                  .control = {.id = "copy-report", .action = app.opener(CopyReportSheet{})}};
  }
  for (int index = 0; Button spec : buttons) {
    spec.icon = terse ? Icon::None : spec.icon;
    button(app.ui, area.column(index++, 3, kGap), spec);
  }
}

void draw_page(AppState& app, Rect area) {
  const Tab tab = app.result->tab;
  const float width = std::min(area.width - (app.ui.narrow() ? 32 : 56), tab == Tab::Story ? kWidestProse : kWidest);
  Column page(app.ui, width);
  const auto margin = [&page] { page.add(page.ui().narrow() ? 12 : 22, [](Rect) {}); };
  margin();
  if (tab == Tab::Verdict) {
    add_verdict_tab(app, page);
  } else if (tab == Tab::Story) {
    add_story_tab(app, page);
  } else if (tab == Tab::Books) {
    add_books_tab(app, page);
  } else {
    add_losses_tab(app, page);
  }
  margin();
  draw_scrolling(page, Rect::around(area.centre(), width, area.height),
                 {.id = "result", .version = static_cast<int>(tab), .backdrop = app.ui.theme.page});
}

}  // namespace

void draw_result_screen(AppState& app, Rect screen) {
  Ui& ui = app.ui;
  draw_bar(app, screen);
  Rect foot = screen.cut_bottom(kButtonHeight + 21);
  const bool replay = app.result->tab == Tab::Replay;
  (replay ? draw_replay : draw_page)(app, screen);
  ui.canvas.fill(foot, ui.theme.panel);
  ui.canvas.fill(foot.cut_top(1), ui.theme.rule);
  (replay ? draw_replay_buttons : draw_buttons)(
      app, Rect::around(foot.centre(), std::min(foot.width - 20, 860.F), kButtonHeight));
}

}  // namespace adjutant::ui
