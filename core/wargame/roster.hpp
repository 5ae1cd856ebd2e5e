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
  int regimental_number = 0;   ///< 0 if it has none.
  bool spare = false;          ///< It is no part of the army unless a rule raises it.

  // Filled in by WargameSetting::enlist.
  int number = 0;               ///< On its counter and its label. It lasts from battle to battle.
  int fielded = 1;              ///< The strength that it begins with: less, after an earlier battle.
  std::int8_t arrival = kNone;  ///< Among the scenario's arrivals. `arrives` is then only the earliest turn.
};

inline constexpr int kMostRegimentalNumber = 900;

/// The number on each counter, from the one that each wants, or 0. A counter's number is its key, so only the first to
/// want one has it. The rest take the lowest that are free.
inline std::vector<int> counter_numbers(std::vector<int> wanted) {
  std::vector<bool> taken(wanted.size() + std::ranges::fold_left(wanted, 0, std::ranges::max) + 1);
  for (int& number : wanted) {
    if (taken[number]) number = 0;
    taken[number] = true;
  }
  for (int next = 1; int& number : wanted) {
    for (; number == 0; ++next) number = taken[next] ? 0 : next;
  }
  return wanted;
}

/// What a battle keeps of an earlier one, or of its campaign, in the order of the roster. Empty for a first battle.
struct Survivors {
  struct Unit {
    int number = 0;
    int strength = 0;  ///< As the battle begins, where that may be below its full strength; otherwise 0.
    int percent = 0;   ///< Or else the share of its full strength that it begins with; 0 for all.
  };

  std::vector<Unit> units;
  std::uint32_t meeting = 0;  ///< As in BattleInfo.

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
    archive.number("meeting", meeting, 0, UINT32_MAX, 0);
  }
};

}  // namespace adjutant
