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
  bool battles_back = false;  ///< It is striking back at a target that attacked it.
  int moved = 0;
  int range = 1;
  std::array<GroundId, 2> grounds{};  ///< The attacker's, then the target's, as are the squares.
  std::array<bool, 2> squares{};
};

struct DuelCount {
  std::string refusal;
  std::vector<std::string> working;
  Throw dice;
  bool flags_again = false;
  bool turns_a_hit = false;

  /// Of each number of hits on the first roll.
  [[nodiscard]] std::vector<double> hit_chances() const;
};

DuelCount count_duel(const Duel& duel, Options options);
/// Takes the range, the move and the grounds from the keys.
Odds duel_odds(Duel duel, const Rules& rules, const OddsKeys& keys, const Options& options);

}  // namespace adjutant::napoleonic
