#pragma once

// Quick combat: two units on a table of which everything has been said, counted by the same code as any attack.

#include "core/engine/odds_keys.hpp"
#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

/// The keys that both games take, and those of one.
OddsKeys duel_keys(std::map<std::string, std::string> given, const std::vector<std::string>& more = {});

struct Duel {
  Period period = Period::Napoleonic;
  Scenario::Piece attacker;  ///< At its full strength.
  Scenario::Piece target;
  int blocks = 0;  ///< That the attacker has left.
  bool unloaded = false;
  bool continuing = false;
};

Odds duel_odds(const Duel& duel, const OddsKeys& keys, Options options);

}  // namespace adjutant::napoleonic
