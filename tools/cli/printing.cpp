#include "tools/cli/printing.hpp"

#include <algorithm>
#include <utility>

#include "core/engine/text.hpp"

namespace adjutant::cli {
namespace {

std::string note_of(const Choice& choice) {
  return joined({choice.card ? choice.card->text : "", joined({choice.detail, choice.warning}, ". ")}, " ");
}

std::string keyed_label(const Choice& choice) {
  return cat("[", choice.key, "] ", choice.label, choice.current ? " *" : "");
}

std::string choice_text(const Choice& choice) {
  const std::string note = note_of(choice);
  return cat(keyed_label(choice), note.empty() ? "" : " (" + note + ")");
}

/// "d6: 6* 2, d10: 7". A star marks a die that counts.
std::string dice_text(const std::vector<SceneDie>& dice) {
  std::string text;
  int sides = 0;
  for (const SceneDie& die : dice) {
    if (die.sides != sides) text += cat(text.empty() ? "" : ", ", "d", die.sides, ":");
    sides = die.sides;
    text += cat(text.empty() ? "" : " ", die.face, die.counts ? "*" : "");
  }
  return text;
}

std::string row_text(const Prompt& prompt, int index) {
  const FormRow& row = prompt.rows[index];
  std::vector<std::string> values;
  for (const Choice& choice : prompt.choices) {
    if (choice.row == index) values.push_back(choice_text(choice));
  }
  return cat("  ", joined({row.label + (row.assumed ? " (assumed)" : ""), row.note}, ": "), "\n",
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
    if (!note.empty()) items.insert(items.begin(), note + ":");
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
    line += cat(line.empty() ? indent : gap, item);
  }
  return line.empty() ? text : cat(text, line, "\n");
}

std::string opening_text(const BattleInfo& info) {
  std::vector<std::string> paragraphs{info.briefing, info.uneven,
                                      cat("Rules: ", joined({info.preset, joined(info.switches, "; ")}, ". "), ".")};
  for (const std::string& warning : info.warnings) paragraphs.push_back("Warning: " + warning);
  return joined(paragraphs, "\n\n") + "\n";
}

std::string forecast_text(const Forecast& forecast) {
  std::string text = cat(forecast_title(forecast), "\n");
  for (const Forecast::Party& party : forecast.parties) text += cat("  ", chances_in_words(forecast, party), "\n");
  return cat(text, "  ", joined(forecast.assumptions, " "), "\n");
}

std::string reports_text(std::span<const Report> reports) {
  std::string text;
  for (const Report& report : reports) {
    text += report.heading ? cat("\n== ", report.text, " ==\n") : report.text + "\n";
    const std::string working = joined({report.working, dice_text(report.dice)}, " | ");
    if (!working.empty()) text += cat("    ", replaced(working, "\n", "\n    "), "\n");
  }
  return text;
}

std::string prompt_text(const Scene& scene) {
  const Prompt& prompt = scene.prompt;
  const std::string intention = scene.intention.empty() ? "" : "The computer's orders: " + scene.intention;
  std::string text =
      cat("\n", joined({prompt.question, intention, prompt.help, prompt.working, prompt.refusal}, "\n"), "\n");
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
      others += cat("  ", choice_text(choice), "\n");
    }
  }
  text += cat(cells_text(std::move(cells)), flowed(numbers, "  ", "  "), others);
  if (scene.covered) text += "  [Enter] I am ready\n";
  if (!scene.sequel.empty()) text += cat("  [y] ", scene.sequel, "\n  [n] Stop\n");
  return text;
}

}  // namespace adjutant::cli
