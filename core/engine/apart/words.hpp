#pragma once

// What a battle that is played apart says about its letters.

#include "core/engine/apart/play_apart.hpp"

namespace adjutant {

struct CardCheck {
  int seat = 0;
  bool known = false;  ///< Its deck's secret is.
  std::string fault;
};

/// `awaited` is the seat whose player writes next.
std::string brief_words(const Correspondence& correspondence, Due due, int awaited);
/// Words the wait for a letter, and adds any message that came with a claim.
void word_letters(const Correspondence& correspondence, Due due, int awaited, Scene& scene);
std::string card_check_words(const Correspondence& correspondence, const std::vector<CardCheck>& checks);
/// `of_game` is what the game says of its own secrets.
std::vector<std::string> cautions_for(const std::string& of_game, bool allies_confer, bool secret_arrivals);

}  // namespace adjutant
