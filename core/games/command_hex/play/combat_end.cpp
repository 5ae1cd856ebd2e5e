// What a combat leaves behind it.

#include "core/games/command_hex/field/command.hpp"

#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

void record_melee(const Step& step, const CombatFrame& combat) {
  const Rules& rules = step.setting.rules;
  const bool matters = rules.switches.reloading || std::ranges::any_of(rules.modifiers, &Modifier::first_round);
  if (!matters || step.setting.is_leader(combat.target)) return;
  auto& engagements = step.state.engagements;
  if (engagements.full()) {
    std::ranges::rotate(engagements, engagements.begin() + 1);
    engagements.pop_back();
  }
  engagements.push_back({.units = {combat.attacker, combat.target},
                         .hexes = {combat.attacker_hex, combat.target_hex},
                         .parted = combat.attacker_gone || combat.target_gone});
}

}  // namespace

// A card played for a combat works in that one alone. Those that move a unit have yet to finish.
void close_combat(const Step& step) {
  const Situation now = step.now();
  const CombatFrame& combat = step.combat();
  const auto use_up = [&](PieceId piece) {
    const bool moves = now.has_tactic(piece, Effect::Reposition) || now.has_tactic(piece, Effect::Skirmish) ||
                       now.has_tactic(piece, Effect::Forward);
    if (now.tactic(piece) != kNone && !moves) step.piece(piece).turn.tactic_spent = true;
  };
  use_up(combat.attacker);
  use_up(combat.target);
  std::ranges::for_each(combat.guns, use_up);
  step.state.facts.clear();
  step.state.adjusted.roll_dice = 0;
  step.pop();
}

void finish_combat(const Step& step) {
  const CombatFrame combat = step.combat();
  close_combat(step);
  if (combat.reaction == CombatFrame::Reaction::Evade) return;
  unload(step, combat.attacker);
  if (combat.melee) {
    unload(step, combat.target);
    return record_melee(step, combat);
  }
  const CardId card = card_for(step.now(), combat.attacker);
  if (card != kNone && step.setting.card(card).second_move) grant_second_move(step, combat.attacker);
}

}  // namespace adjutant::command_hex
