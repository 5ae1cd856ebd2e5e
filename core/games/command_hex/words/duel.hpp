#pragma once

// Quick combat: two units on a table of which everything has been said, counted by the same code as any attack.

#include "core/games/command_hex/game.hpp"
#include "core/scene/forecast.hpp"
#include "core/scene/report.hpp"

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

/// A battle at a table, at the moment when the duel's attack is declared.
class DuelTable {
 public:
  DuelTable(const Manifest& game, const Duel& duel, const RuleChoices& rules);

  /// Why the attack cannot be made. There are then no dice, no odds and no fight.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }
  [[nodiscard]] const std::vector<std::string>& working() const { return working_; }
  /// The attack's first roll.
  [[nodiscard]] const Throw& dice() const { return dice_; }
  [[nodiscard]] Forecast forecast() const;
  /// The whole combat, with each choice made as the forecast assumes.
  [[nodiscard]] std::vector<Report> fight(std::uint32_t seed) const;

 private:
  void set_out(const Duel& duel);
  void count(const Duel& duel);

  Setting setting_;
  State state_;
  Question question_;
  std::string refusal_;
  std::vector<std::string> working_;
  Throw dice_;
};

}  // namespace adjutant::command_hex
