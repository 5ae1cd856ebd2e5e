#pragma once

#include <string>
#include <vector>

#include "core/base/ids.hpp"
#include "core/files/archive.hpp"

namespace adjutant {

/// What never changes about one of a scenario's units or leaders. Its place in the roster is its id through a battle.
struct RosterEntry {
  std::string name;
  std::string type_name;
  std::string command;  ///< May be empty.
  std::int8_t seat = 0;
  std::int8_t side = 0;
  bool leader = false;
  int strength = 1;            ///< When full.
  std::int16_t start = kNone;  ///< A cell.
  int arrives = 0;             ///< The turn that it is due; 0 if it is there from the start.
  bool spare = false;          ///< It is no part of the army unless a rule raises it.

  // Filled in by WargameSetting::enlist.
  int number = 0;               ///< On its counter and its label. It lasts from battle to battle.
  int fielded = 1;              ///< The strength that it begins with: less, after an earlier battle.
  std::int8_t arrival = kNone;  ///< Among the scenario's arrivals. `arrives` is then only the earliest turn.
};

/// What a battle between the survivors of another keeps of it, in the order of the roster. Empty for a first battle.
struct Survivors {
  struct Unit {
    int number = 0;
    int strength = 0;  ///< As the battle begins, where that may be below its full strength; otherwise 0.
    int percent = 0;   ///< Or else the share of its full strength that it begins with; 0 for all.
  };

  std::vector<Unit> units;

  /// Places beyond the list are numbered on from its last.
  [[nodiscard]] int number_of(int place) const {
    const auto count = static_cast<int>(units.size());
    return place < count ? units[place].number : (units.empty() ? 0 : units.back().number) + place - count + 1;
  }

  [[nodiscard]] int strength_of(int place, int full) const {
    if (place >= std::ssize(units)) return full;
    const Unit& unit = units[place];
    if (unit.percent > 0) return std::max((full * unit.percent + 50) / 100, 1);
    return unit.strength > 0 ? std::min(unit.strength, full) : full;
  }

  void fields(Archive& archive) {
    constexpr int kMost = 999;
    archive.records("survivors", units, kMost, [&](Unit& unit) {
      archive.number("number", unit.number, 1, kMost);
      archive.number("strength", unit.strength, 0, INT16_MAX, 0);
      archive.number("percent", unit.percent, 0, 100, 0);
    });
  }
};

}  // namespace adjutant
