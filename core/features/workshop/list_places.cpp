// Where a list's units start, and when they arrive.

#include "core/features/workshop/list_builder.hpp"
#include "core/wargame/boards/grid_names.hpp"

namespace adjutant::workshop {
namespace {

constexpr std::string_view kNothing = " - – — none n/a no start ";

}  // namespace

Due due_in(const ListBuilder& builder, const std::string& written) {
  constexpr int kLastTurn = 999;
  constexpr int kDie = 6;
  Due due;
  if (written.empty() || is_among(kNothing, written)) return due;
  bool of_roll = false;
  for (const std::string& word :
       key_words(parse_figure(written) ? fmt::to_string(*parse_figure(written)) : replaced(written, "+", " plus "))) {
    const std::optional<long long> number = parse_integer(word.starts_with('t') ? word.substr(1) : word);
    if (number && *number <= kLastTurn && (due.turn == 0 || due.roll == 1)) {
      (due.turn == 0 && !of_roll ? due.turn : due.roll) = static_cast<int>(*number);
      of_roll = false;
    } else if (word == "plus" && due.roll == 1) {
      due.roll = std::exchange(due.turn, 0);
    } else if (is_among(" top bottom left right ", word)) {
      due.edges.push_back(word);
    } else if (is_among(" secret secretly ", word)) {
      due.secret = true;
    } else if (word == "roll") {
      of_roll = true;
    } else if (!is_among(" turn bound from on a of or by the edge flank march plus more ", word)) {
      builder.refuse(R"(the arrival is {}, but must be a turn, with any roll and edge: "5", or "5 on 4+ left secret".)",
                     quoted(written));
    }
  }
  if (written.starts_with('-') || due.roll < 1 || due.roll > kDie)
    builder.refuse("the arrival is {}, but must have a turn from 1, and any roll from 1 to 6.", quoted(written));
  const bool plain = due == Due{.turn = due.turn};
  due.turn = plain && due.turn <= 1 ? 0 : std::max(due.turn, 2);
  return due;
}

std::string due_words(const Due& due) {
  if (due.turn == 0) return "";
  return joined({fmt::to_string(due.turn), due.roll > 1 ? fmt::format("on {}+", due.roll) : "",
                 joined(due.edges, " or "), due.secret ? "secret" : ""},
                " ");
}

std::vector<std::string> cells_in(const ListBuilder& builder, const std::string& written, std::size_t units) {
  if (written.empty() || is_among(kNothing, written)) return {};
  const std::vector<std::string> cells = collected(key_words(written), upper_case);
  if (cells.empty() ||
      !std::ranges::all_of(cells, [](const std::string& cell) { return grid_place(cell).has_value(); }))
    builder.refuse("the place is {}, but must be a column and a row, such as E5.", quoted(written));
  if (cells.size() != units)
    builder.refuse("{} gives {} for {}.", quoted(written), counted(static_cast<int>(cells.size()), "place"),
                   counted(static_cast<int>(units), "unit"));
  return cells;
}

}  // namespace adjutant::workshop
