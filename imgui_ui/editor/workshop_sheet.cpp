// The players' own scenarios and house rules, and the ways to begin more.

#include "core/files/toml_archive.hpp"
#include "imgui_ui/campaign/plan_screen.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/screens/deleted_row.hpp"
#include "imgui_ui/screens/scenario_cards.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

using workshop::DraftKind;

void add_own(AppState& app, Column& body, const std::string& game, DraftKind kind) {
  std::vector<workshop::OwnFile> files = app.own_files.files();
  files.append_range(app.deleted_files);
  std::ranges::stable_sort(files, {}, &workshop::OwnFile::title);
  for (const workshop::OwnFile& file : files) {
    if ((file.game != game && !file.game.empty() && kind != DraftKind::Rulebook) || file.kind != kind) {
      continue;
    }
    body.gap(kGap);
    body.add(kButtonHeight, [&app, file](Rect area) {
      if (std::ranges::contains(app.deleted_files, file.id, &workshop::OwnFile::id)) {
        return draw_deleted_row(app.ui, area, file.id, file.title, [&app, file] { restore_file(app, file); });
      }
      const Rect bin = area.cut_right(kButtonHeight);
      const Rect copy = area.cut_right(kButtonHeight + kGap).inset(4, 0);
      button(app.ui, area,
             {.label = file.title,
              .detail = file.problem,
              .icon = Icon::Rename,
              .control = {.id = "edit-" + file.id, .action = [&app, file] { edit_file(app, file); }}});
      tool_button(app.ui, copy, Icon::Cards, "Copy",
                  {.id = "copy-" + file.id, .name = fmt::format("Copy {}", file.title), .action = [&app, file] {
                     edit_copy(app, file.toml);
                   }});
      tool_button(app.ui, bin, Icon::Delete, "Delete",
                  {.id = "delete-" + file.id, .name = fmt::format("Delete {}", file.title), .action = [&app, file] {
                     discard_file(app, file);
                   }});
    });
  }
}

}  // namespace

Dialog WorkshopSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "The workshop", 820);
  dialog.fill_screen();
  Column& body = dialog.body();
  const std::string game = game_to_show(app);
  dialog.add_button({.label = "New game",
                     .tone = Tone::Primary,
                     .control = {.id = "new-game", .action = app.opener(NewGameSheet{})}});
  dialog.add_button({.label = app.ui.narrow() ? "Import" : "Import a scenario, campaign, house rules or game",
                     .icon = Icon::Import,
                     .control = {.id = "import-own", .role = Twin::Role::ImportButton}});
  add_game_tabs(app, body, game, [&app](const std::string& chosen) { app.game_shown = chosen; });
  const auto is_game = [](const workshop::OwnFile& file) { return file.kind == DraftKind::Rulebook; };
  if (std::ranges::any_of(app.own_files.files(), is_game) || std::ranges::any_of(app.deleted_files, is_game)) {
    body.heading("Your games");
    add_own(app, body, game, DraftKind::Rulebook);
    body.gap(24);
  }
  if (own_game(app, game) != nullptr) {
    body.text("A game of your own keeps its battles with its rules. Open it, and tap Battles.",
              sans(16, app.ui.theme.ink), "nothing-to-edit");
    add_own_plans(app, body, game);
    return dialog;
  }
  if (!std::ranges::find(built_in_scenarios(), game, &ScenarioInfo::game)->ways.table) {
    body.text("This game has no armies or map to edit. Its rules are chosen as it is set up.",
              sans(16, app.ui.theme.ink), "nothing-to-edit");
    return dialog;
  }
  body.heading("Your scenarios");
  add_own(app, body, game, DraftKind::Scenario);
  const auto blank = [&app, game](DraftKind kind) {
    return [&app, game, kind] { edit_new(app, workshop::Draft::blank(game, kind)); };
  };
  const std::vector<Button> starts{{.label = "New scenario",
                                    .detail = "From nothing",
                                    .tone = Tone::Primary,
                                    .control = {.id = "new-scenario", .action = blank(DraftKind::Scenario)}}};
  add_buttons(body, starts, 240);
  body.gap(24);
  body.heading("Your house rules");
  add_own(app, body, game, DraftKind::HouseRules);
  add_buttons(body, {{.label = "New house rules",
                      .detail = "For any scenario of this game",
                      .tone = Tone::Primary,
                      .control = {.id = "new-rules", .action = blank(DraftKind::HouseRules)}}});
  body.gap(24);
  body.heading("Or start from a copy");
  std::vector<Button> copies;
  for (const ScenarioInfo& scenario : built_in_scenarios()) {
    if (scenario.game == game) {
      copies.push_back({.label = scenario.title,
                        .detail = "Edit a copy",
                        .text_size = 16,
                        .control = {.id = "from-" + scenario.id, .action = [&app, id = scenario.id] {
                                      edit_copy(app, std::string(built_in_scenario(id)));
                                    }}});
    }
  }
  add_buttons(body, copies, 240);
  add_own_plans(app, body, game);
  return dialog;
}

Dialog NewGameSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "A new game", 760);
  Column& body = dialog.body();
  body.text("Start from the game that is most like yours, and change whatever differs.", sans(16, app.ui.theme.ink),
            "new-game-advice");
  std::vector<Button> starts;
  for (const auto& game : games()) {
    const Manifest& manifest = game->manifest();
    if (manifest.by_rulebook) {
      starts.push_back({.label = manifest.title,
                        .detail = manifest.about.substr(0, manifest.about.find('.')),
                        .control = {.id = "new-from-" + manifest.id, .action = [&app, id = manifest.id] {
                                      edit_copy(app, rulebook_with_scenarios(id));
                                    }}});
    }
  }
  starts.push_back(
      {.label = "From nothing", .control = {.id = "new-from-nothing", .action = [&app] {
                                              edit_new(app, workshop::Draft::blank(kOwnRulebook, DraftKind::Rulebook));
                                            }}});
  add_buttons(body, starts, 400);
  return dialog;
}

}  // namespace adjutant::ui
