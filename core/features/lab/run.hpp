#pragma once

// Playing an experiment. A game depends on nothing but its seed, so a run can be cut into parts anywhere.

#include <cstdint>
#include <string>
#include <vector>

#include "core/engine/battle.hpp"
#include "core/features/lab/experiment.hpp"
#include "core/saves/save_file.hpp"

namespace adjutant::lab {

/// Of both sides together. Losses are in the game's own measure of strength, and leave out leaders.
struct Attacks {
  int count = 0;
  int inflicted = 0;  ///< On their targets.
  int cost = 0;       ///< To the attackers themselves.

  bool operator==(const Attacks&) const = default;
};

/// The few numbers that the lab keeps of one game.
struct GameRecord {
  bool finished = false;
  int winner = kNone;  ///< A side.
  int turns = 0;
  std::vector<int> losses;  ///< By side.
  Attacks fire;
  Attacks melee;
  std::string came_up;  ///< For each of History::rules, 1 or 0.

  bool operator==(const GameRecord&) const = default;
  void fields(Archive& archive);
};

GameRecord record_of(const Battle& battle);

struct SeedRange {
  std::uint32_t first = 1;
  int count = 0;

  bool operator==(const SeedRange&) const = default;
};

/// One seed, under each set of rules.
struct Trial {
  std::uint32_t seed = 0;
  std::vector<GameRecord> games;

  bool operator==(const Trial&) const = default;
};

/// All of a run, or a part of one.
struct Run {
  Experiment experiment;
  std::vector<Trial> trials;  ///< In order of seed.

  /// Parts may come in any order, and a seed that is in two counts once. Throws InputError, and changes nothing, for a
  /// part of another experiment.
  void merge(const Run& part);
  /// The unbroken stretches of its seeds.
  [[nodiscard]] std::vector<SeedRange> ranges() const;
  bool operator==(const Run&) const = default;
};

/// Throws InputError.
Run play(const Experiment& experiment, SeedRange seeds);

/// Plays one of a run's games again, to its end. Throws InputError unless it comes out as recorded.
NamedBattle replay(const Experiment& experiment, const Trial& trial, int set);

/// As JSON, for a file or another thread.
std::string write_run(Run run);
/// Throws InputError.
Run read_run(const std::string& text);

}  // namespace adjutant::lab
