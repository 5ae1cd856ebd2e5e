#include "tools/cli/printing.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"

namespace adjutant::cli {
namespace {

std::string note_of(const Choice& choice) {
  return joined({choice.card ? choice.card->text : "", joined({choice.detail, choice.warning}, ". ")}, " ");
}

std::string keyed_label(const Choice& choice) {
  return fmt::format("[{}] {}{}", choice.key, choice.label, choice.current ? " *" : "");
}

std::string choice_text(const Choice& choice) {
  const std::string note = note_of(choice);
  return fmt::format("{}{}", keyed_label(choice), note.empty() ? "" : fmt::format(" ({})", note));
}

/// "d6: 6* 2, d10: 7". A star marks a die that counts.
std::string dice_text(const std::vector<SceneDie>& dice) {
  std::string text;
  int sides = 0;
  for (const SceneDie& die : dice) {
    if (die.sides != sides) text += fmt::format("{}d{}:", text.empty() ? "" : ", ", die.sides);
    sides = die.sides;
    text += fmt::format("{}{}{}", text.empty() ? "" : " ", die.face, die.counts ? "*" : "");
  }
  return text;
}

std::string row_text(const Prompt& prompt, int index) {
  const FormRow& row = prompt.rows[index];
  std::vector<std::string> values;
  for (const Choice& choice : prompt.choices) {
    if (choice.row == index) values.push_back(choice_text(choice));
  }
  return fmt::format("  {}\n{}", joined({row.label + (row.assumed ? " (assumed)" : ""), row.note}, ": "),
                     flowed(values, "    ", "  "));
}

/// There may be dozens, so those with the same note share their lines.
std::string cells_text(std::vector<Choice> cells) {
  std::string text;
  while (!cells.empty()) {
    const std::string note = note_of(cells.front());
    const auto alike = [&](const Choice& cell) { return note_of(cell) == note; };
    std::vector<std::string> items;
    for (const Choice& cell : cells) {
      if (alike(cell)) items.push_back(keyed_label(cell));
    }
    if (!note.empty()) items.insert(items.begin(), fmt::format("{}:", note));
    text += flowed(items, "  ", "  ");
    std::erase_if(cells, alike);
  }
  return text;
}

}  // namespace

std::string flowed(const std::vector<std::string>& items, std::string_view indent, std::string_view gap) {
  std::string text;
  std::string line;
  for (const std::string& item : items) {
    if (!line.empty() && line.size() + gap.size() + item.size() > kLineWidth) text += std::exchange(line, "") + "\n";
    line += fmt::format("{}{}", line.empty() ? indent : gap, item);
  }
  return line.empty() ? text : fmt::format("{}{}\n", text, line);
}

std::string opening_text(const BattleInfo& info) {
  std::vector<std::string> paragraphs{
      info.briefing, info.uneven, fmt::format("Rules: {}.", joined({info.preset, joined(info.switches, "; ")}, ". "))};
  for (const std::string& warning : info.warnings) paragraphs.push_back(fmt::format("Warning: {}", warning));
  return joined(paragraphs, "\n\n") + "\n";
}

std::string forecast_text(const Forecast& forecast) {
  std::string text = fmt::format("{}\n", forecast_title(forecast));
  for (const Forecast::Party& party : forecast.parties)
    text += fmt::format("  {}\n", chances_in_words(forecast, party));
  return fmt::format("{}  {}\n", text, joined(forecast.assumptions, " "));
}

std::string reports_text(std::span<const Report> reports) {
  std::string text;
  for (const Report& report : reports) {
    text += report.heading ? fmt::format("\n== {} ==\n", report.text) : report.text + "\n";
    const std::string working = joined({report.working, dice_text(report.dice)}, " | ");
    if (!working.empty()) text += fmt::format("    {}\n", replaced(working, "\n", "\n    "));
  }
  return text;
}

std::string prompt_text(const Scene& scene) {
  const Prompt& prompt = scene.prompt;
  const std::string intention =
      scene.intention.empty() ? "" : fmt::format("The computer's orders: {}", scene.intention);
  std::string text = fmt::format(
      "\n{}\n",
      joined({prompt.question, intention, prompt.help, prompt.working, prompt.refusal, prompt.confidence}, "\n"));
  for (int row = 0; row < std::ssize(prompt.rows); ++row) text += row_text(prompt, row);
  std::vector<Choice> cells;
  std::vector<std::string> numbers;
  std::string others;
  for (const Choice& choice : prompt.choices) {
    if (choice.row != kNone || choice.switches || choice.current) continue;
    if (choice.kind == Choice::Kind::Cell) {
      cells.push_back(choice);
    } else if (choice.number) {
      numbers.push_back(choice_text(choice));
    } else {
      others += fmt::format("  {}\n", choice_text(choice));
    }
  }
  text += fmt::format("{}{}{}", cells_text(std::move(cells)), flowed(numbers, "  ", "  "), others);
  if (scene.covered) text += "  [Enter] I am ready\n";
  if (!scene.sequel.empty()) text += fmt::format("  [y] {}\n  [n] Stop\n", scene.sequel);
  return text;
}

}  // namespace adjutant::cli
