// The players' own scenarios and house rules, and the ways to begin more.

#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/deleted_row.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

using workshop::DraftKind;

void add_own(Desk& desk, Column& body, const std::string& game, DraftKind kind) {
  std::vector<workshop::OwnFile> files = desk.own_files.files();
  files.append_range(desk.deleted_files);
  std::ranges::stable_sort(files, {}, &workshop::OwnFile::title);
  for (const workshop::OwnFile& file : files) {
    if ((file.game != game && !file.game.empty()) || file.kind != kind) {
      continue;
    }
    body.gap(kGap);
    body.add(kButtonHeight, [&desk, file](Rect area) {
      if (std::ranges::contains(desk.deleted_files, file.id, &workshop::OwnFile::id)) {
        return draw_deleted_row(desk.ui, area, file.id, file.title, [&desk, file] { restore_file(desk, file); });
      }
      const Rect bin = area.cut_right(kButtonHeight);
      const Rect copy = area.cut_right(kButtonHeight + kGap).inset(4, 0);
      button(desk.ui, area,
             {.label = file.title,
              .detail = file.problem,
              .icon = Icon::Rename,
              .control = {.id = "edit-" + file.id, .action = [&desk, file] { edit_file(desk, file); }}});
      tool_button(desk.ui, copy, Icon::Cards, "Copy",
                  {.id = "copy-" + file.id, .name = fmt::format("Copy {}", file.title), .action = [&desk, file] {
                     edit_copy(desk, file.toml);
                   }});
      tool_button(desk.ui, bin, Icon::Delete, "Delete",
                  {.id = "delete-" + file.id, .name = fmt::format("Delete {}", file.title), .action = [&desk, file] {
                     discard_file(desk, file);
                   }});
    });
  }
}

}  // namespace

Dialog WorkshopSheet::lay_out(Desk& desk, Rect screen) {
  Dialog dialog(desk.ui, screen, "The workshop", 820);
  dialog.fill_screen();
  Column& body = dialog.body();
  const std::string game = desk.game_shown.empty() ? built_in_scenarios().front().game : desk.game_shown;
  add_game_tabs(body, game, [&desk](const std::string& chosen) { desk.game_shown = chosen; });
  if (!std::ranges::find(built_in_scenarios(), game, &ScenarioInfo::game)->ways.table) {
    body.text("This game has no armies or map to edit. Its rules are chosen as it is set up.",
              sans(16, desk.ui.theme.ink), "nothing-to-edit");
    return dialog;
  }
  body.heading("Your scenarios");
  add_own(desk, body, game, DraftKind::Scenario);
  const auto blank = [&desk, game](DraftKind kind) {
    return [&desk, game, kind] { edit_new(desk, workshop::Draft::blank(game, kind)); };
  };
  std::vector<Button> starts{{.label = "New scenario",
                              .detail = "From nothing",
                              .tone = Tone::Primary,
                              .control = {.id = "new-scenario", .action = blank(DraftKind::Scenario)}}};
  for (const ScenarioInfo& scenario : built_in_scenarios()) {
    if (scenario.game == game) {
      starts.push_back({.label = scenario.title,
                        .detail = "Edit a copy",
                        .text_size = 16,
                        .control = {.id = "from-" + scenario.id, .action = [&desk, id = scenario.id] {
                                      edit_copy(desk, std::string(built_in_scenario(id)));
                                    }}});
    }
  }
  add_buttons(body, starts, 240);
  body.gap(24);
  body.heading("Your house rules");
  add_own(desk, body, game, DraftKind::HouseRules);
  add_buttons(body, {{.label = "New house rules",
                      .detail = "For any scenario of this game",
                      .tone = Tone::Primary,
                      .control = {.id = "new-rules", .action = blank(DraftKind::HouseRules)}}});
  dialog.add_button({.label = "Import a scenario or house rules",
                     .icon = Icon::Import,
                     .control = {.id = "import-own", .role = Twin::Role::ImportButton}});
  return dialog;
}

}  // namespace adjutant::ui
