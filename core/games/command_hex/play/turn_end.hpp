#pragma once

// The Tactician cards of a turn's end. They are offered beside "End the turn", and playing one ends the fighting.

#include "core/games/command_hex/play/cards.hpp"

namespace adjutant::command_hex {

void offer_turn_end_tactics(const Situation& now, CardOffers& offers);
void take_turn_end_tactic(const Step& step, const Answer& answer);

inline bool is_turn_end_tactic(const Setting& setting, const Answer& answer) {
  if (answer.verb != Verb::Tactic) return answer.verb == Verb::ShiftLeader;
  return setting.card(answer.card).effect == Effect::Reserves || setting.card(answer.card).effect == Effect::Swap;
}

}  // namespace adjutant::command_hex
