#pragma once

#include "core/quick/quick_combat.hpp"

namespace adjutant::ui {

/// The quick combat on screen. Each game's form is remembered until the page is closed.
struct QuickDesk {
  std::string game;
  std::map<std::string, quick::Answers> answers;                      ///< By game.
  std::map<std::string, std::vector<quick::HouseRules>> house_rules;  ///< Likewise, as they were when the sheet opened.
  quick::Fight fight;
  int listing = kNone;  ///< The row whose values are listed in place of the form.
  int rolls = 0;        ///< Since the form last changed.

  void work_out(std::optional<std::uint32_t> seed = {}) {
    fight = quick::fight(game, answers[game], seed, house_rules[game]);
    listing = kNone;
    rolls = seed ? rolls + 1 : 0;
  }
};

}  // namespace adjutant::ui
