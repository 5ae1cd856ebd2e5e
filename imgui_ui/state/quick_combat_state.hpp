#pragma once

#include "core/wargame/fight_form.hpp"

namespace adjutant::ui {

/// The quick combat on screen. Each game's form is remembered until the page is closed.
struct QuickCombatState {
  std::string game;
  std::map<std::string, Fight::Answers> answers;               ///< By game.
  std::map<std::string, std::vector<HouseRules>> house_rules;  ///< Likewise, as they were when the sheet opened.
  Fight fight;
  int listing = kNone;  ///< The row whose values are listed in place of the form.
  int rolls = 0;        ///< Since the form last changed.

  void work_out(std::optional<std::uint32_t> seed = {}) {
    fight = game_module(game).fight({.answers = answers[game], .sets = house_rules[game], .seed = seed});
    listing = kNone;
    rolls = seed ? rolls + 1 : 0;
  }
};

}  // namespace adjutant::ui
