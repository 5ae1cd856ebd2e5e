#include "imgui_ui/sheets/quick_combat.hpp"

#include "core/catalogue.hpp"
#include "imgui_ui/art/chance_chart.hpp"
#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using Row = Fight::Row;

constexpr float kRowHeight = 46;
constexpr float kLabelWidth = 104;
constexpr float kBetweenColumns = 26;

/// Shows the sheet from its top, for when it holds something else.
void turn_page(AppState& app) { ++app.sheets_opened; }

std::vector<Button> value_buttons(AppState& app, const Row& row) {
  std::vector<Button> buttons;
  for (const auto& [id, name] : row.values) {
    const auto choose = [&quick = app.quick, key = row.key, id] {
      quick.answers[quick.game][key] = id;
      quick.work_out();
    };
    buttons.push_back({.label = name,
                       .text_size = 16,
                       .control = {.id = fmt::format("{}:{}", row.key, id),
                                   .name = fmt::format("{}: {}", row.label, name),
                                   .checked = count_of(buttons) == row.chosen,
                                   .action = choose}});
  }
  return buttons;
}

void add_row(AppState& app, Column& column, int index) {
  const Row& row = at(app.quick.fight.rows, index);
  float width = 0;
  for (const auto& value : row.values) {
    width += std::max(app.ui.text.width(value.name, bold(16, {})) + 14, kSmallestControl);
  }
  // Short labels share the width equally, so each needs its part of the spare room too.
  const bool fits = width + (count_of(row.values) > 2 ? 10 : 0) <= column.width() - kLabelWidth;
  column.gap(6);
  column.add(kRowHeight, [&app, &ui = app.ui, &row, index, fits](Rect area) {
    const Rect label = area.cut_left(kLabelWidth).inset(0, 1);
    ui.text.line(label, row.label, ui.text.shrunk(row.label, bold(14, ui.theme.ink), kLabelWidth - 6, 11));
    if (fits) {
      return segmented(ui, area, value_buttons(app, row));
    }
    const std::string& value = at(row.values, row.chosen).name;
    button(ui, area,
           {.label = value,
            .icon = Icon::Down,
            .text_size = 16,
            .control = {.id = row.key, .name = fmt::format("{}: {}", row.label, value), .action = [&app, index] {
                          app.quick.listing = index;
                        }}});
  });
}

/// Each row goes in whichever of the columns is the shortest, so that as few as possible are below the fold.
void add_part(AppState& app, std::span<Column> columns, Part part, const char* heading) {
  const std::vector<Row>& rows = app.quick.fight.rows;
  std::vector<const Column*> headed;
  for (int index = 0; index < count_of(rows); ++index) {
    if (at(rows, index).part != part) {
      continue;
    }
    Column& column = *std::ranges::min_element(columns, {}, &Column::height);
    if (!std::ranges::contains(headed, &column)) {
      headed.push_back(&column);
      column.gap(14);
      column.heading(heading);
    }
    add_row(app, column, index);
  }
}

void add_outcome(AppState& app, Column& column) {
  const Fight& fight = app.quick.fight;
  const Theme& theme = app.ui.theme;
  if (!fight.result.empty()) {
    column.gap(14);
    column.heading(app.quick.rolls > 1 ? fmt::format("Result of roll {}", app.quick.rolls) : "Result");
    for (int index = 0; const Report& report : fight.result) {
      add_report(column, {}, report, 18, "quick-result-" + std::to_string(index++));
    }
  }
  column.gap(14);
  column.heading("Working");
  column.callout(fight.refusal, 16, theme.danger, "quick-refusal");
  for (int index = 0; const std::string& line : fight.working) {
    column.text(line, index == 0 ? bold(16, theme.ink) : sans(14, theme.soft_ink),
                "quick-working-" + std::to_string(index));
    column.gap(4);
    ++index;
  }
}

void add_odds(AppState& app, Column& column) {
  for (int index = 0; const Fight::Chart& chart : app.quick.fight.odds) {
    column.gap(14);
    add_chance_chart(column, chart, "quick-odds-" + std::to_string(index++));
  }
}

std::vector<SwitchInfo::Value> games_with_combat() {
  std::vector<SwitchInfo::Value> found;
  for (const auto& game : games()) {
    if (!game->manifest().odds.empty()) found.push_back({game->manifest().id, game->manifest().short_title});
  }
  return found;
}

void add_games(AppState& app, Column& body) {
  std::vector<Button> tabs;
  for (const auto& [id, name] : games_with_combat()) {
    tabs.push_back({.label = name,
                    .text_size = app.ui.narrow() ? 14.F : 17.F,
                    .control = {.id = "quick-" + id, .checked = id == app.quick.game, .action = [&app, id] {
                                  app.quick.game = id;
                                  app.quick.work_out();
                                }}});
  }
  body.add(kRowHeight, [&ui = app.ui, tabs](Rect area) { segmented(ui, area, tabs); });
  body.gap(14);
}

/// The attacker, the rest of the form and the outcome stand side by side, as far as they fit.
void add_form(AppState& app, Column& body) {
  const int across = std::min(body.fitting(320, kBetweenColumns), 3);
  std::vector columns(across, Column(app.ui, Rect{0, 0, body.width(), 0}.column(0, across, kBetweenColumns).width));
  const std::span form = std::span(columns).first(std::min(across, 2));
  add_part(app, form.first(1), Part::Attacker, "Attacker");
  add_part(app, form.last(1), Part::Target, "Target");
  add_part(app, form, Part::Both, "The fight");
  if (across == 3) {
    add_outcome(app, columns[2]);
    const bool short_form = columns[0].height() < 3 * kRowHeight;
    add_odds(app, columns[short_form ? 0 : 2]);
  }
  body.side_by_side(columns, kBetweenColumns);
  if (across < 3) {
    add_outcome(app, body);
    add_odds(app, body);
  }
}

void add_listing(AppState& app, Column& body) {
  const Row& row = at(app.quick.fight.rows, app.quick.listing);
  std::vector<Button> buttons = value_buttons(app, row);
  float widest = 72;
  for (Button& spec : buttons) {
    spec.tone = spec.control.checked ? Tone::Chosen : Tone::Plain;
    widest = std::max(widest, natural_width(app.ui, spec));
  }
  body.heading(joined({row.part == Part::Both     ? ""
                       : row.part == Part::Target ? "Target"
                                                  : "Attacker",
                       row.label},
                      ": "));
  body.grid(count_of(buttons), std::min(body.fitting(widest, kGap), 5), kButtonHeight, kGap,
            [&ui = app.ui, buttons](int index, Rect cell) { button(ui, cell, at(buttons, index)); });
}

}  // namespace

void open_quick_combat(AppState& app) {
  const auto games = games_with_combat();
  const bool has_one = std::ranges::contains(games, app.game_shown, &SwitchInfo::Value::id);
  if (has_one || app.quick.game.empty()) {
    app.quick.game = has_one ? app.game_shown : games.front().id;
  }
  app.quick.house_rules.clear();
  for (const workshop::OwnFile& file : app.own_files.files()) {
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
    add_listing(app, body);
  } else if (result_alone) {
    add_outcome(app, body);
    add_odds(app, body);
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
    for (const Row& row : quick.fight.rows) {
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
