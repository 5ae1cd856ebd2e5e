#include "core/engine/table_notes.hpp"

#include "core/files/archive.hpp"

namespace adjutant {

void TableNotes::fields(Archive& archive) {
  static constexpr auto kStatuses = std::to_array<std::string_view>({"", "done", "refused", "replaced"});
  static constexpr auto kRoles = std::to_array<std::string_view>({"", "hold", "wait"});
  constexpr int kMostItems = 4000;
  constexpr int kMost = 10'000'000;
  const auto count = [&](std::string_view name, int& value) { archive.number(name, value, 0, kMost, 0); };
  const auto place = [&](std::string_view name, int& value) { archive.number(name, value, kNone, kMost, kNone); };
  archive.records("guesses", guesses, kMostItems, [&](Guess& guess) {
    place("cell", guess.cell);
    place("facing", guess.facing);
    count("doubt", guess.doubt);
    count("moved", guess.moved);
    count("moved_in", guess.moved_in);
  });
  archive.records("plan", plan, kMostItems, [&](Task& task) {
    archive.one_of("role", task.role, kRoles);
    place("cell", task.cell);
    count("until", task.until);
  });
  archive.records("orders", orders, kMostItems, [&](Order& order) {
    count("unit", order.unit);
    place("from", order.from);
    place("to", order.to);
    place("facing", order.facing);
    place("action", order.action);
    place("target", order.target);
    archive.flag("moves_later", order.moves_later);
    archive.one_of("status", order.status, kStatuses);
  });
  count("turn", turn);
  place("go", go);
  count("enemy_moves", enemy_moves);
  count("boldness", boldness);
  count("asked", asked);
  archive.flag("curious", curious);
  archive.text("new_plan", new_plan, Archive::kMaxProse);
}

}  // namespace adjutant
