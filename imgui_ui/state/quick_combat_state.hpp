#pragma once

#include "core/features/workshop/problem.hpp"
#include "core/files/toml_archive.hpp"
#include "core/wargame/fight_form.hpp"

namespace adjutant::ui {

/// The quick combat on screen. Each game's form is remembered until the page is closed.
struct QuickCombatState {
  std::string game;
  std::map<std::string, Fight::Answers> answers;               ///< By game.
  std::map<std::string, std::vector<HouseRules>> house_rules;  ///< Likewise, as they were when the sheet opened.
  std::map<std::string, std::string> own_rules;                ///< Likewise, for a game that is a player's rulebook.
  Fight fight;
  int listing = kNone;  ///< The row whose values are listed in place of the form.
  int rolls = 0;        ///< Since the form last changed.

  void work_out(std::optional<std::uint32_t> seed = {}) {
    const std::string& own = own_rules[game];
    try {
      fight = game_module(own.empty() ? game : kOwnRulebook)
                  .fight({.answers = answers[game], .sets = house_rules[game], .seed = seed, .own_rules = own});
    } catch (const InputError& error) {
      // Rules that are being written may have any fault.
      if (own.empty()) throw;
      fight = {.refusal = workshop::in_editors_words(workshop::schema_of(kOwnRulebook), error.what())};
    }
    listing = kNone;
    rolls = seed ? rolls + 1 : 0;
  }
};

}  // namespace adjutant::ui
