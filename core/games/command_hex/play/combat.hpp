#pragma once

// The stages of a CombatFrame that have files of their own.

#include "core/games/command_hex/field/dice_count.hpp"
#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {

/// The Tactician cards that a unit can be given as it attacks.
inline constexpr std::array kAttackEffects{Effect::Bonus, Effect::BreakSquare, Effect::Sappers, Effect::Training,
                                           Effect::LoopHole};

inline Blow battle_back(const CombatFrame& frame) {
  return {.striker = frame.target, .target = frame.attacker, .purpose = Purpose::BattleBack};
}

/// Counts the attack as declared so far. At a table, the facts that this reads are the rows of the form.
Volley count_declaration(Battlefield& field, const CombatFrame& frame);
void ask_declaration(const Step& step, const CombatFrame& frame);
void take_declaration(const Step& step, CombatFrame& frame, const Answer& answer);

/// Takes the combat off the stack, whether or not it was fought.
void close_combat(const Step& step);
/// The same once it has been declared, with what it leaves behind: empty muskets, a melee to go on, a second move.
void finish_combat(const Step& step);

/// The flags that a unit may ignore, by their source.
struct Steadiness {
  int type = 0;
  int ground = 0;
  int leader = 0;
  int support = 0;

  [[nodiscard]] int total() const { return type + ground + leader + support; }
};

/// Stops looking once it has found enough, so a table is asked no more than matters.
Steadiness steadiness(Battlefield& field, const StrikeFrame& strike);
/// Asks how many of a strike's flags its target ignores, if there is a choice.
void face_flags(const Step& step, const StrikeFrame& frame);
void heed_flags(const Step& step, const StrikeFrame& frame, int ignored, bool may_yet_hold = false);
/// The free step back of a unit that evades, or of horse whose caracole has failed.
void ask_withdrawal(const Step& step, CombatFrame& frame);
void take_withdrawal(const Step& step, CombatFrame& frame, const Answer& answer);

/// As far as the unit itself and its player's other squares go.
bool could_form_square(const Situation& now, PieceId unit);
void begin_square(const Step& step, PieceId unit, CardId parked);
bool could_react_with_card(const Situation& now, const CombatFrame& frame);
void ask_reaction(const Step& step, const CombatFrame& frame);
void take_reaction(const Step& step, CombatFrame& frame, const Answer& answer);
void ask_parked_card(const Step& step, CombatFrame& frame);
void form_square(const Step& step, CombatFrame& frame, CardId parked);

/// The rows of a count, as the events that come before its roll.
void record_working(const Step& step, const DiceCount& count);

}  // namespace adjutant::command_hex
