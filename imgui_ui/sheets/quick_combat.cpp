#include "imgui_ui/sheets/quick_combat.hpp"

#include "core/catalogue.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "imgui_ui/sheets/fight_rows.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

constexpr float kBetweenColumns = 26;

/// Shows the sheet from its top, for when it holds something else.
void turn_page(AppState& app) { ++app.sheets_opened; }

/// The fixed games, or else those that are rulebooks.
std::vector<SwitchInfo::Value> games_with_combat(AppState& app, bool by_rulebook) {
  std::vector<SwitchInfo::Value> found;
  for (const auto& game : games()) {
    const Manifest& manifest = game->manifest();
    if (!manifest.odds.empty() && manifest.by_rulebook == by_rulebook)
      found.push_back({manifest.id, manifest.short_title});
  }
  for (const workshop::OwnFile& file : app.own_files.files()) {
    if (by_rulebook && !file.scenarios.empty()) found.push_back({file.id, file.title});
  }
  return found;
}

void add_games(AppState& app, Column& body) {
  const auto tab = [&](const std::string& id, const std::string& name, const std::string& game, bool checked) {
    return Button{.label = name,
                  .text_size = app.ui.narrow() ? 14.F : 17.F,
                  .control = {.id = "quick-" + id, .checked = checked, .action = [&app, game] {
                                app.quick.game = game;
                                app.quick.work_out();
                              }}};
  };
  const auto add_tabs = [&](const std::vector<Button>& tabs) {
    const int rows = (count_of(tabs) - 1) / body.fitting(app.ui.narrow() ? 84 : 120, 0) + 1;
    for (int row = 0; row < rows; ++row) {
      body.gap(6);
      body.add(kFightRowHeight, [&ui = app.ui, some = std::vector(tabs.begin() + count_of(tabs) * row / rows,
                                                                  tabs.begin() + count_of(tabs) * (row + 1) / rows)](
                                    Rect area) { segmented(ui, area, some); });
    }
  };
  const auto own_tab = [&](const SwitchInfo::Value& game) {
    return tab(game.id, game.name, game.id, game.id == app.quick.game);
  };
  const std::vector<SwitchInfo::Value> rulebooks = games_with_combat(app, true);
  const bool of_rulebook = adjutant::index_of(rulebooks, app.quick.game) != kNone;
  std::vector<Button> tabs = collected(games_with_combat(app, false), own_tab);
  tabs.push_back(tab("rulebooks", "Rulebooks", of_rulebook ? app.quick.game : rulebooks.front().id, of_rulebook));
  add_tabs(tabs);
  if (of_rulebook) {
    add_tabs(collected(rulebooks, own_tab));
  }
  body.gap(14);
}

/// The attacker, the rest of the form and the outcome stand side by side, as far as they fit.
void add_form(AppState& app, Column& body) {
  const int across = std::min(body.fitting(320, kBetweenColumns), 3);
  std::vector columns(across, Column(app.ui, Rect{0, 0, body.width(), 0}.column(0, across, kBetweenColumns).width));
  const std::span form = std::span(columns).first(std::min(across, 2));
  add_part(app.ui, app.quick, form.first(1), Part::Attacker, "Attacker");
  add_part(app.ui, app.quick, form.last(1), Part::Target, "Target");
  add_part(app.ui, app.quick, form, Part::Both, "The fight");
  if (across == 3) {
    add_outcome(app.ui, app.quick, columns[2]);
    const bool short_form = columns[0].height() < 3 * kFightRowHeight;
    add_odds(app.quick, columns[short_form ? 0 : 2]);
  }
  body.side_by_side(columns, kBetweenColumns);
  if (across < 3) {
    add_outcome(app.ui, app.quick, body);
    add_odds(app.quick, body);
  }
}

}  // namespace

void open_quick_combat(AppState& app) {
  auto games = games_with_combat(app, false);
  games.append_range(games_with_combat(app, true));
  if (adjutant::index_of(games, app.game_shown) != kNone) {
    app.quick.game = app.game_shown;
  } else if (adjutant::index_of(games, app.quick.game) == kNone) {
    app.quick.game = games.front().id;
  }
  app.quick.house_rules.clear();
  for (const workshop::OwnFile& file : app.own_files.files()) {
    if (!file.scenarios.empty()) {
      app.quick.own_rules[file.id] = workshop::whole_rules(file.draft());
    }
    if (file.is_house_rules_for(file.game)) {
      app.quick.house_rules[file.game].push_back({file.id, file.title, file.toml});
    }
  }
  app.quick.work_out();
  app.open_sheet(QuickCombatSheet{});
}

Dialog QuickCombatSheet::lay_out(AppState& app, Rect screen) {
  QuickCombatState& quick = app.quick;
  Dialog dialog(app.ui, screen, "Quick combat", 1140);
  Column& body = dialog.body();
  const Button back{.label = "Back",
                    .icon = Icon::Back,
                    .control = {.id = "quick-back", .key = "b", .action = [&quick] { quick.work_out(); }}};
  // Where the result would land below the fold, it takes the form's place.
  Column form(app.ui, body.width());
  add_games(app, form);
  add_form(app, form);
  const bool result_alone = quick.rolls > 0 && body.width() < 1000 && form.height() > dialog.room() - 2 * kButtonHeight;
  if (quick.listing != kNone) {
    add_listing(app.ui, app.quick, body);
  } else if (result_alone) {
    add_outcome(app.ui, app.quick, body);
    add_odds(app.quick, body);
  } else {
    body.side_by_side({form}, 0);
  }
  // A sheet of one size keeps its buttons under the same finger.
  dialog.fill_screen();
  if (quick.listing != kNone) {
    dialog.add_button(back);
    return dialog;
  }

  const auto swap = [&quick] {
    // The usual values differ by role, so those shown are fixed first.
    for (const Fight::Row& row : quick.fight.rows) {
      if (row.part != Part::Both) {
        quick.answers[quick.game][row.key] = at(row.values, row.chosen).id;
      }
    }
    quick.answers[quick.game] = swapped(quick.answers[quick.game]);
    quick.work_out();
  };
  const auto roll = [&app] {
    app.quick.work_out(app.host.random());
    turn_page(app);
  };
  dialog.add_button(
      result_alone ? back : Button{.label = "Swap sides", .control = {.id = "quick-swap", .key = "s", .action = swap}});
  dialog.add_button(
      {.label = quick.rolls > 0 ? "Roll again" : "Roll",
       .tone = Tone::Primary,
       .control = {.id = "quick-roll", .key = "Enter", .disabled = !quick.fight.refusal.empty(), .action = roll}});
  return dialog;
}

}  // namespace adjutant::ui
