#include "imgui_ui/sheets/briefing.hpp"

#include <ranges>

#include "core/engine/opening.hpp"
#include "imgui_ui/art/armies.hpp"
#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/sheets/key.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void add_briefing_text(Column& column, const std::string& briefing) {
  int index = 0;
  for (const auto paragraph : std::views::split(std::string_view(briefing), std::string_view("\n\n"))) {
    std::string words(paragraph.begin(), paragraph.end());
    std::ranges::replace(words, '\n', ' ');
    column.gap(10);
    column.text(words, sans(16, column.ui().theme.ink), "briefing-" + std::to_string(index++));
  }
}

void add_set_up_map(AppState& app, Column& column, const SceneMap& map, float tallest) {
  const float height = sheet_bounds(map).height * fitting_scale(map, {0, 0, column.width(), tallest});
  column.add(height, [&app](Rect area) {
    draw_opening_position(app.ui, app.battle().info(), app.scene(), area);
    app.ui.controls.add_text(area, "set-up-map", "The map, with the armies as they start");
  });
}

/// The same as the map shows, in words: which figures each counter stands for, and its hex.
void add_order_of_battle(AppState& app, Column& body, const SceneMap& map) {
  const Scene& scene = app.scene();
  const std::vector<ScenePiece> pieces = opening_pieces(app.battle().info(), scene);
  for (int seat = 0; seat < count_of(scene.seats); ++seat) {
    std::vector<std::string> lines;
    for (const ScenePiece& piece : pieces) {
      if (piece.seat == seat) {
        lines.push_back(fmt::format("{} ({}) at {}", piece.name, piece.number, at(map.cells, piece.cell).name));
      }
    }
    body.gap(16);
    body.heading(at(scene.seats, seat).name);
    body.grid(count_of(lines), body.fitting(250, 4), 20, 4, [&ui = app.ui, lines, seat](int index, Rect cell) {
      ui.text.line(cell, at(lines, index), sans(14, ui.theme.ink));
      ui.controls.add_text(cell, "starts-" + std::to_string(seat) + "-" + std::to_string(index), at(lines, index));
    });
  }
}

void add_rules_in_force(Column& column, const BattleInfo& info) {
  column.gap(18);
  column.heading("As set up");
  column.text(fmt::format("Rules: {}", info.preset), bold(15, column.ui().theme.ink), "rules");
  column.gap(2);
  for (int index = 0; const std::string& line : info.switches) {
    column.text(line, sans(15, column.ui().theme.ink), "switch-" + std::to_string(index++));
    column.gap(2);
  }
}

void add_words(AppState& app, Column& column) {
  const BattleInfo& info = app.battle().info();
  add_warnings(column, info.warnings);
  add_briefing_text(column, joined({info.briefing, info.uneven}, "\n\n"));
  for (int index = 0; const SceneSide& side : app.scene().sides) {
    if (!side.goal.empty()) {
      column.gap(10);
      column.callout(side.goal, 15, {side.colour}, "briefing-goal-" + std::to_string(index++));
    }
  }
  add_key_to_marks(column, app.battle());
  if (!info.switches.empty()) {
    add_rules_in_force(column, info);
  }
}

}  // namespace

Dialog BriefingSheet::lay_out(AppState& app, Rect screen) {
  const BattleInfo& info = app.battle().info();
  const bool sets_out = info.map && app.battle().map_in_play() == nullptr;
  Dialog dialog(app.ui, screen, info.title, sets_out ? 1140 : 640);
  Column& body = dialog.body();
  if (!info.map || !sets_out) {
    add_words(app, body);
    return dialog;
  }
  if (body.width() > 900) {
    Column words(app.ui, 320);
    Column picture(app.ui, body.width() - words.width() - 24);
    add_set_up_map(app, picture, *info.map, dialog.room());
    add_order_of_battle(app, picture, *info.map);
    add_words(app, words);
    body.side_by_side({picture, words}, 24);
  } else {
    add_set_up_map(app, body, *info.map, dialog.room());
    body.gap(16);
    add_words(app, body);
    add_order_of_battle(app, body, *info.map);
  }
  return dialog;
}

}  // namespace adjutant::ui
