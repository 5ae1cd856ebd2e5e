#include "imgui_ui/sheets/own_rules.hpp"

#include "core/features/print/pages.hpp"
#include "core/features/workshop/invention.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/sheets/setting_rows.hpp"
#include "imgui_ui/sheets/sheets.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

void add_line(Column& body, const ReferenceSection::Line& line, const std::string& id) {
  Ui& ui = body.ui();
  const bool beside = !line.term.empty() && !ui.narrow();
  Column term(ui, beside ? 210 : body.width());
  Column text(ui, body.width() - (beside ? 222 : 0));
  term.text(line.term, bold(15, ui.theme.ink), id + "-term");
  (beside ? text : term).text(line.text, sans(15, ui.theme.ink), id);
  body.gap(7);
  body.side_by_side({term, text}, 12);
}

/// One that is too wide for the sheet goes on below itself.
void add_grid(Column& body, const std::vector<std::vector<std::string>>& grid, const std::string& id) {
  Ui& ui = body.ui();
  float widest = 44;
  for (const auto& row : grid) {
    for (const std::string& cell : row) {
      widest = std::max(widest, std::min(ui.text.width(cell, bold(14, {})) + 16, 220.F));
    }
  }
  const int room = std::max(body.fitting(widest, 0) - 1, 1);
  for (int first = 1; !grid.empty() && first < count_of(grid.front()); first += room) {
    body.gap(10);
    for (int index = 0; const auto& row : grid) {
      std::vector cells{row.front()};
      cells.append_range(row | std::views::drop(first) | std::views::take(room));
      body.add(28, [=, &ui, width = std::min(widest, body.width() / 2)](Rect area) {
        area.width = width * real(cells.size());
        ui.canvas.fill(area, ui.theme.rule.faded(index % 2 == 0 ? 0.35F : 0));
        ui.controls.add_text(area, fmt::format("{}-{}-{}", id, first, index), joined(cells));
        for (const std::string& cell : cells) {
          const bool heading = index == 0 || &cell == cells.data();
          ui.text.line(area.cut_left(width).inset(6, 0), cell, (heading ? bold : sans)(14, ui.theme.ink));
        }
      });
      ++index;
    }
  }
}

void add_answer(Column& body, const std::string& id, const std::string& label, const std::string& about,
                std::string& text) {
  const Control control = text_control(id, label, text);
  add_labelled(body, label, about, [&ui = body.ui(), control](Rect area) { text_field(ui, area, control); });
}

void add_count(Column& body, const std::string& label, const std::string& shown, int most, int& count) {
  add_stepper(body, {.path = {key_for(label)}, .label = label, .shown = shown, .number = count, .low = 1, .high = most},
              [&count](std::int64_t number) { count = static_cast<int>(number); });
}

}  // namespace

void add_rule_section(Column& body, const ReferenceSection& section, const std::string& id, int first) {
  for (const ReferenceSection::Line& line : section.lines) {
    add_line(body, line, fmt::format("{}-{}", id, first++));
  }
  add_grid(body, section.grid, fmt::format("{}-table-{}", id, first));
}

Dialog ReferenceSheet::lay_out(AppState& app, Rect screen) const {
  Dialog dialog(app.ui, screen, "The rules in force", 960);
  Column& body = dialog.body();
  body.heading("Pages to print");
  std::vector<Button> buttons;
  for (const print::Sheet& sheet : pages) {
    const auto file = [&app, sheet] {
      return ExportedFile{fmt::format("{}-{}.html", file_stem(app.battle().name()), sheet.id),
                          sheet.make(app.battle().battle())};
    };
    buttons.push_back(export_button(fmt::format("print-{}", sheet.id), std::string(sheet.name), Tone::Plain, file));
  }
  add_buttons(body, buttons, 210);
  for (int count = 0; const ReferenceSection& section : reference.sections) {
    body.gap(22);
    body.heading(section.title);
    add_rule_section(body, section, "rule", count);
    count += std::max(count_of(section.lines), 1);
  }
  return dialog;
}

Dialog RollsSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Roll for…", 620);
  const std::vector<Roll>& rolls = app.battle().info().rolls;
  if (std::ranges::any_of(rolls, [](const Roll& roll) { return roll.dice != Roll::Dice::One; })) {
    add_count(dialog.body(), "How many roll", fmt::to_string(men), kMaxRollDice, men);
  }
  for (int index = 0; const Roll& roll : rolls) {
    const auto make = [&app, this, index] {
      app.battle().make_roll(index, men);
      app.close_sheet();
    };
    add_wide_button(
        dialog.body(),
        {.label = roll.name, .detail = roll.summary(), .control = {.id = "roll-" + roll.id, .action = make}});
    ++index;
  }
  dialog.add_button({.label = "Invent another", .control = {.id = "invent", .action = app.opener(InventRollSheet{})}});
  return dialog;
}

Dialog InventRollSheet::lay_out(AppState& app, Rect screen) {
  Dialog dialog(app.ui, screen, "Invent a roll", 620);
  Column& body = dialog.body();
  add_answer(body, "roll-name", "Name", "Such as: Crossing the river", roll.name);
  add_setting(body, {.id = "roll-dice",
                     .label = "Dice",
                     .values = {"One die", "A die a man"},
                     .chosen = roll.each ? 1 : 0,
                     .choose = [this](int index) { roll.each = index == 1; }});
  add_count(body, "On a roll of", roll.up_to == 1 ? "1" : fmt::format("1–{}", roll.up_to), Roll::kFaces - 1,
            roll.up_to);
  add_answer(body, "roll-says", "What happens", "Such as: taken by crocodiles", roll.says);
  if (effects.empty()) {
    effects = workshop::effects_in(app.battle().battle().rules());
    effects.insert(effects.begin(), {"", "Nothing"});
  }
  if (effects.size() > 1) {
    body.gap(14);
    body.heading("What it does to the unit");
    add_buttons(body,
                collected(effects,
                          [&](const workshop::Option& effect) {
                            return Button{.label = effect.name,
                                          .tone = effect.id == roll.effect ? Tone::Chosen : Tone::Plain,
                                          .text_size = 15,
                                          .control = {.id = "roll-effect-" + effect.id,
                                                      .checked = effect.id == roll.effect,
                                                      .action = [this, id = effect.id] { roll.effect = id; }}};
                          }),
                130);
  }
  if (roll.effect.starts_with("add") || roll.effect.starts_with("take")) {
    constexpr int kMostAmount = 100;
    add_count(body, "How many", fmt::to_string(roll.amount), kMostAmount, roll.amount);
  }
  add_answer(body, "roll-otherwise", "Otherwise", "Leave it empty if nothing does.", roll.otherwise);
  const auto keep = [&app, this] {
    app.battle().revise(workshop::roll_changes(app.battle().battle().rules(), roll),
                        fmt::format("A new roll: {}.", tidy_line(roll.name, Archive::kMaxName)));
    if (app.battle().info().rolls.empty() || !roll.effect.empty()) {
      app.close_sheet();
    } else {
      app.open_sheet(RollsSheet{});
    }
  };
  dialog.add_button({.label = "Keep this roll", .tone = Tone::Primary, .control = {.id = "keep-roll", .action = keep}});
  return dialog;
}

}  // namespace adjutant::ui
