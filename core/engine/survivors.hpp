#pragma once

// What a battle between the survivors of another keeps of it, so that printed labels and rosters still hold.

#include <vector>

#include "core/engine/archive.hpp"

namespace adjutant {

struct Survivor {
  int number = 0;    ///< On its counter.
  int strength = 0;  ///< As the battle begins, where that may be below its full strength; otherwise 0.
};

/// In the order of the scenario's units. Empty for a first battle.
struct Survivors {
  std::vector<Survivor> units;

  /// Places beyond the list are numbered on from its last.
  [[nodiscard]] int number_of(int place) const {
    const auto count = static_cast<int>(units.size());
    return place < count ? units[place].number : (units.empty() ? 0 : units.back().number) + place - count + 1;
  }

  void fields(Archive& archive) {
    constexpr int kMost = 999;
    archive.records("survivors", units, kMost, [&](Survivor& unit) {
      archive.number("number", unit.number, 1, kMost);
      archive.number("strength", unit.strength, 0, kMost, 0);
    });
  }
};

}  // namespace adjutant
