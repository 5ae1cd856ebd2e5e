#include "imgui_ui/sheets/fight_rows.hpp"
#include "imgui_ui/art/chance_chart.hpp"
#include "imgui_ui/battle/news.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

using Row = Fight::Row;

constexpr float kLabelWidth = 104;

std::vector<Button> value_buttons(QuickCombatState& quick, const Row& row) {
  std::vector<Button> buttons;
  for (const auto& [id, name] : row.values) {
    const auto choose = [&quick, key = row.key, id] {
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

void add_fight_row(Ui& ui, QuickCombatState& quick, Column& column, int index) {
  const Row& row = at(quick.fight.rows, index);
  float width = 0;
  for (const auto& value : row.values) {
    width += std::max(ui.text.width(value.name, bold(16, {})) + 14, kSmallestControl);
  }
  // Short labels share the width equally, so each needs its part of the spare room too.
  const bool fits = width + (count_of(row.values) > 2 ? 10 : 0) <= column.width() - kLabelWidth;
  column.gap(6);
  column.add(kFightRowHeight, [&ui, &quick, &row, index, fits](Rect area) {
    const Rect label = area.cut_left(kLabelWidth).inset(0, 1);
    ui.text.line(label, row.label, ui.text.shrunk(row.label, bold(14, ui.theme.ink), kLabelWidth - 6, 11));
    if (fits) {
      return segmented(ui, area, value_buttons(quick, row));
    }
    const std::string& value = at(row.values, row.chosen).name;
    button(ui, area,
           {.label = value,
            .icon = Icon::Down,
            .text_size = 16,
            .control = {.id = row.key, .name = fmt::format("{}: {}", row.label, value), .action = [&quick, index] {
                          quick.listing = index;
                        }}});
  });
}

}  // namespace

void add_part(Ui& ui, QuickCombatState& quick, std::span<Column> columns, Fight::Part part, const char* heading) {
  const std::vector<Row>& rows = quick.fight.rows;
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
    add_fight_row(ui, quick, column, index);
  }
}

void add_outcome(Ui& ui, QuickCombatState& quick, Column& column) {
  const Fight& fight = quick.fight;
  const Theme& theme = ui.theme;
  if (!fight.result.empty()) {
    column.gap(14);
    column.heading(quick.rolls > 1 ? fmt::format("Result of roll {}", quick.rolls) : "Result");
    for (int index = 0; const Report& report : fight.result) {
      add_report(column, report, 18, "quick-result-" + std::to_string(index++));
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

void add_odds(const QuickCombatState& quick, Column& column) {
  for (int index = 0; const Fight::Chart& chart : quick.fight.odds) {
    column.gap(14);
    add_chance_chart(column, chart, "quick-odds-" + std::to_string(index++));
  }
}

void add_listing(Ui& ui, QuickCombatState& quick, Column& body) {
  const Row& row = at(quick.fight.rows, quick.listing);
  std::vector<Button> buttons = value_buttons(quick, row);
  float widest = 72;
  for (Button& spec : buttons) {
    spec.tone = spec.control.checked ? Tone::Chosen : Tone::Plain;
    widest = std::max(widest, natural_width(ui, spec));
  }
  body.heading(joined({row.part == Fight::Part::Both     ? ""
                       : row.part == Fight::Part::Target ? "Target"
                                                         : "Attacker",
                       row.label},
                      ": "));
  body.grid(count_of(buttons), std::min(body.fitting(widest, kGap), 5), kButtonHeight, kGap,
            [&ui, buttons](int index, Rect cell) { button(ui, cell, at(buttons, index)); });
}

void add_fight_in_one_column(Ui& ui, QuickCombatState& quick, Column& column) {
  if (quick.listing != kNone) {
    return add_listing(ui, quick, column);
  }
  // What follows from an edit comes first, so that it is seen to follow.
  add_outcome(ui, quick, column);
  add_odds(quick, column);
  for (const auto& [part, heading] : {std::pair(Fight::Part::Both, "The fight"),
                                      {Fight::Part::Attacker, "Attacker"},
                                      {Fight::Part::Target, "Target"}}) {
    add_part(ui, quick, {&column, 1}, part, heading);
  }
}

}  // namespace adjutant::ui
