// What the steps of a turn ask of each other.
#pragma once

#include "core/games/command_hex/field/targets.hpp"
#include "core/games/command_hex/play/cards.hpp"

namespace adjutant::command_hex {

// turn.cpp
/// Hands over to the next seat, or to the one whose turn it is after those that were missed.
void pass_turn(const Step& step, TurnFrame& frame);

// opening.cpp
void ask_card(const Step& step, const TurnFrame& frame);
void ask_second_card(const Step& step);
void take_opening(const Step& step, TurnFrame& frame, const Answer& answer);

// prepare.cpp

/// Whether playing the card now is sure to do nothing for anybody.
bool orders_nobody(const Setting& setting, const State& state, CardId card);

// relocate.cpp
/// Whether Short Supply can send this unit back.
bool may_relocate(const Situation& now, PieceId unit);

// tactic.cpp
void offer_turn_end_tactics(const Situation& now, CardOffers& offers);
void take_turn_end_tactic(const Step& step, const Answer& answer);

inline bool is_turn_end_tactic(const Setting& setting, const Answer& answer) {
  if (answer.verb != Verb::Tactic) return answer.verb == Verb::ShiftLeader;
  return setting.card(answer.card).effect == Effect::Reserves || setting.card(answer.card).effect == Effect::Swap;
}

// blast.cpp
/// The enemy's batteries, in the order that The Devil's Match tries them.
Pieces batteries_at_risk(const Situation& now);

// reload.cpp
/// Whether combat empties its muskets.
inline bool needs_loading(const Setting& setting, PieceId unit) {
  const Member& member = setting.roster[unit];
  return setting.rules.switches.reloading && setting.is_pike_and_shot(unit) && member.pikes < member.strength;
}

/// After a combat that it took part in.
void unload(const Step& step, PieceId unit);
/// Once a turn, as soon as it is known who had no order: after the moves on a map, and at a table after the fighting.
bool begin_reloading(const Step& step, TurnFrame& frame);
/// Whether a unit will reload in this turn if it gets no order. At a table, as far as the app knows.
bool waits_to_reload(const Situation& now, PieceId unit);

}  // namespace adjutant::command_hex
