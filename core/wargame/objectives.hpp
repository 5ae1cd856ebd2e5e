// Ground that is fought over: who holds it, what that gives, and who has won.
#pragma once

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "core/scene/progress.hpp"

namespace adjutant {

struct Objective {
  std::string name;
  int side = 0;            ///< That gains by holding it or reaching it.
  int points = 0;          ///< The most that it can give, where it gives any.
  std::vector<int> cells;  ///< In the board's order. Empty without a map.

  // For so many units of its side, which stand in a cell each.
  [[nodiscard]] int points_for(int units) const { return std::min(units, points); }
  [[nodiscard]] bool has_room_for(std::ptrdiff_t units) const { return units <= points; }
};

/// What some units of one side have on an objective.
struct Holding {
  int holder = kNone;  ///< The first of them there; kNone unless they hold it.
  int strength = 0;
};

class Objectives : public std::vector<Objective> {
 public:
  void add(Objective objective, const std::vector<int>& cells, int board_size) {
    objective.cells = cells;
    ids_.resize(board_size, {kNone, kNone});
    std::ranges::sort(objective.cells);
    for (const int cell : objective.cells) ids_[cell][objective.side] = static_cast<std::int8_t>(size());
    push_back(std::move(objective));
  }

  /// The one that a side has there, or kNone. The cell may be kNone too.
  [[nodiscard]] std::int8_t in_cell(int cell, int side) const {
    return cell == kNone || ids_.empty() ? std::int8_t{kNone} : ids_[cell][side];
  }
  [[nodiscard]] bool covers(int cell, int side) const { return in_cell(cell, side) != kNone; }

  /// On a map. `place(unit)` gives its cell and its strength. The units may be of either side.
  [[nodiscard]] Holding holding(int id, auto&& units, auto place) const {
    Holding found;
    for (const auto unit : units) {
      const auto [cell, strength] = place(unit);
      if (in_cell(cell, (*this)[id].side) != id) continue;
      if (found.holder == kNone) found.holder = unit;
      found.strength += strength;
    }
    return found;
  }

  /// What a side's objectives give it. `held(unit)` is the one that a unit is counted on, or kNone.
  [[nodiscard]] int points(int side, const auto& units, auto held) const {
    if (empty()) return 0;
    std::array<std::uint8_t, INT8_MAX + 1> there{};
    for (const auto& unit : units) {
      if (held(unit) != kNone) ++there[held(unit)];
    }
    int sum = 0;
    for (const auto& [objective, count] : std::views::zip(*this, there))
      sum += objective.side == side ? objective.points_for(count) : 0;
    return sum;
  }

 private:
  std::vector<std::array<std::int8_t, kSides>> ids_;  ///< By cell.
};

/// The side that has won, `first` if both have. Failing that, at nightfall, the one ahead in `standing()`. Else kNone.
int find_victor(int first, auto has_won, bool nightfall, auto standing) {
  for (const int side : {first, enemy_of(first)}) {
    if (has_won(side)) return side;
  }
  return nightfall ? side_ahead(standing()) : kNone;
}

}  // namespace adjutant
