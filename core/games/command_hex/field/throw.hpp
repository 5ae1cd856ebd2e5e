#pragma once

// A throw of several dice, and the ways that it can fall.

#include <cmath>
#include <vector>
#include "core/base/fixed_vector.hpp"
#include "core/games/command_hex/data/die.hpp"

namespace adjutant::command_hex {

inline constexpr int kMaxThrow = 60;
inline constexpr int kMaxTallies = kMaxArms + 1;  ///< A card's dice count each arm, and flags.

/// How many dice fell in each of a throw's counted sets.
using Tally = std::array<std::int8_t, kMaxTallies>;

/// Dice to be thrown, and the symbols that matter: such as the hits and the flags. The sets do not overlap.
struct Throw {
  int dice = 0;
  FixedVector<SymbolSet, kMaxTallies> counted;
  Die die;

  [[nodiscard]] SymbolSet symbols_that_count() const {
    SymbolSet all = 0;
    for (const SymbolSet set : counted) all |= set;
    return all;
  }

  /// A correction leaves a roll one die at least, and few enough for its outcomes to be listed.
  [[nodiscard]] int with_more(int extra) const {
    constexpr int kMostByArm = 20;
    return std::clamp(dice + extra, std::min(dice, 1), counted.size() > 2 ? kMostByArm : kMaxThrow);
  }

  [[nodiscard]] Tally tally(const Faces& faces) const {
    Tally tally{};
    for (int set = 0; set < counted.size(); ++set)
      tally[set] = static_cast<std::int8_t>(die.count(faces, counted[set]));
    return tally;
  }

  /// Calls visit(tally, ways) for each tally that can come up. The ways add up to the sides to the power of the dice.
  template <class Visit>
  void for_each_outcome(Visit visit) const {
    spread({}, 0, dice, 1, visit);
  }

  /// By the count in the first set.
  [[nodiscard]] std::vector<double> chances() const {
    std::vector<double> by_hits(dice + 1);
    for_each_outcome([&](const Tally& tally, double ways) { by_hits[tally[0]] += ways; });
    for (double& chance : by_hits) chance /= std::pow(die.all_sides, dice);
    return by_hits;
  }

  bool operator==(const Throw&) const = default;

 private:
  template <class Visit>
  void spread(Tally tally, int set, int left, double ways, Visit& visit) const {  // NOLINT(misc-no-recursion): 6 deep
    if (set == counted.size()) {
      const int blanks = die.all_sides - die.sides_in(symbols_that_count());
      for (int blank = 0; blank < left; ++blank) ways *= blanks;
      if (ways > 0) visit(tally, ways);
      return;
    }
    for (int count = 0; count <= left; ++count) {
      tally[set] = static_cast<std::int8_t>(count);
      spread(tally, set + 1, left - count, ways, visit);
      ways = ways * die.sides_in(counted[set]) * (left - count) / (count + 1);
    }
  }
};

}  // namespace adjutant::command_hex
