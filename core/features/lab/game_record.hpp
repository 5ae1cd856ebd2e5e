#pragma once

// The few numbers that the lab keeps of one game.

#include <vector>

#include "core/engine/battle.hpp"

namespace adjutant::lab {

/// Of both sides together. Losses are in the game's own measure of strength, and leave out leaders.
struct Attacks {
  int count = 0;
  int inflicted = 0;  ///< On their targets.
  int cost = 0;       ///< To the attackers themselves.

  bool operator==(const Attacks&) const = default;
};

struct GameRecord {
  bool finished = false;
  int winner = kNone;  ///< A side.
  int turns = 0;
  std::vector<int> losses;  ///< By side.
  Attacks fire;
  Attacks melee;

  bool operator==(const GameRecord&) const = default;
  void fields(Archive& archive);
};

GameRecord record_of(const Battle& battle);

}  // namespace adjutant::lab
