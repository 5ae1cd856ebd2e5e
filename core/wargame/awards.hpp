// Objectives that mean the same in every wargame: what earns one, and what it is worth.
#pragma once

#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/scene/progress.hpp"
#include "core/wargame/award_tally.hpp"
#include "core/wargame/scenario.hpp"

namespace adjutant {

inline constexpr int kMaxRoster = 400;

struct Award {
  enum class Test : std::uint8_t { Each, AtLeast, Majority, NoEnemy };
  static constexpr int kEither = kSides;

  std::string name;
  ObjectiveKind kind = ObjectiveKind::Hold;
  int side = kEither;
  Test test = Test::Each;
  int needed = 1;  ///< For AtLeast.
  int size = 1;    ///< The most that its count can be.
  int points = 1;
  int after = 0;
  int per = 1;
  int most = kMaxAwardCount;
  bool at_once = false;
  bool permanent = false;
  bool at_start = false;
  bool wins = false;
  std::vector<int> cells;
  std::vector<std::int16_t> steps_to;  ///< By cell, over any ground. Empty without cells.
  std::bitset<kMaxRoster> units;       ///< Those that count.
  std::vector<std::string> cards;      ///< That move a marker. With none, every turn does.
  std::string rule;                    ///< In whole sentences.

  [[nodiscard]] bool is_for(int army) const { return side == kEither || side == army; }
  [[nodiscard]] bool covers(int cell) const { return cell != kNone && !steps_to.empty() && steps_to[cell] == 0; }
  /// How many times over its test is met.
  [[nodiscard]] int times(const AwardTally& tally, int army) const;
  [[nodiscard]] int most_times() const;
  /// What a side has of it once it is judged. One that waits for a turn's start can otherwise only be lost.
  [[nodiscard]] int judged(const AwardTally& tally, int army, bool turn_starts) const;
};

class Awards : public std::vector<Award> {
 public:
  Noun point;
  /// Where they are not the game's own points, how many win. 0 for a side that cannot win by them.
  std::array<int, kSides> to_win{};

  [[nodiscard]] int points(const AwardTallies& tallies, int side) const;
  /// The one that wins the battle outright for a side, or kNone.
  [[nodiscard]] int decisive(const AwardTallies& tallies, int side) const;
  [[nodiscard]] bool win(const AwardTallies& tallies, int side) const;
  [[nodiscard]] Progress progress(const AwardTallies& tallies, int side) const;
  /// The exit by which a unit could leave from a cell, or kNone.
  [[nodiscard]] int exit_at(int cell, int member, int side) const;

  // For the computer, in points.

  /// What standing in `cell` is worth to a unit that is now in `from`.
  [[nodiscard]] double lure(const AwardTallies& tallies, int side, int member, int from, int cell) const;
  /// What the enemy would gain by destroying a unit, besides the usual.
  [[nodiscard]] double bounty(int member, int side) const;
};

}  // namespace adjutant
