#pragma once

// Quick combat: two units on a table of which everything has been said, counted by the same code as any attack.

#include "core/games/command_hex/game.hpp"
#include "core/wargame/fight_form.hpp"

namespace adjutant::command_hex {

struct Duellist {
  Scenario::Piece raised;  ///< At its full strength.
  int blocks = 0;          ///< That it has left; 0 for all.
  GroundId ground = 0;
  bool unloaded = false;
  bool square = false;
  bool led = false;
  bool supported = false;
};

struct Duel {
  Duellist attacker;
  Duellist target;
  bool continuing = false;
  int moved = 0;
  int range = 1;
};

/// Fills in the working, the odds or a refusal; and, if the form has dice, the result.
void settle(const Duel& duel, const RuleChoices& rules, FightForm& form, Fight& fight);

}  // namespace adjutant::command_hex
