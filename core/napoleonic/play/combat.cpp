// The order of events in a combat: declaration, reaction, who rolls first, then an advance or a battle back.

#include "core/napoleonic/play/combat.hpp"

namespace adjutant::napoleonic {
namespace {

using Stage = CombatFrame::Stage;

/// The reason that the defender rolls before the attacker, if it does.
Purpose defenders_first_roll(const Step& step, const CombatFrame& frame) {
  if (frame.reaction == CombatFrame::Reaction::FirstStrike) return Purpose::FirstStrike;
  const bool charged = frame.melee && step.piece(frame.target).square && step.setting.is(frame.attacker, Arm::Cavalry);
  return charged ? Purpose::SquareFirst : Purpose::None;
}

void defender_rolls(const Step& step, const CombatFrame& frame, Purpose purpose) {
  step.push(StrikeFrame{.purpose = purpose, .striker = frame.target, .target = frame.attacker});
}

bool may_advance(Battlefield& field, const CombatFrame& frame, GroundId into) {
  const Situation& now = field.now;
  const Piece& unit = now.piece(frame.attacker);
  if (unit.square || unit.turn.halted || now.setting.is(frame.attacker, Arm::Artillery)) return false;
  if (now.setting.rules.grounds[into].bars(now.setting.type_id(frame.attacker))) return false;
  return !field.ground(frame.attacker).stops || !(frame.bonus || field.moved(frame.attacker));
}

void finish(const Step& step) {
  step.state.facts.clear();
  step.pop();
}

void follow_up(const Step& step, CombatFrame& frame) {
  if (!frame.melee || frame.attacker_gone) return finish(step);
  if (!frame.target_gone) {
    frame.stage = Stage::Finish;
    const bool replies = frame.reaction == CombatFrame::Reaction::None && !step.setting.is_leader(frame.target) &&
                         defenders_first_roll(step, frame) == Purpose::None;
    if (replies) defender_rolls(step, frame, Purpose::BattleBack);
    return;
  }
  // On a map the target's ground is that of the hex that it has left.
  Battlefield field(step.now());
  const GroundId ground =
      step.state.on_map ? step.setting.tiles[frame.target_hex].ground : field.ground_id(frame.target);
  const bool advances = may_advance(field, frame, ground);
  if (step.asks_about(field)) return;
  const AdvanceFrame advance{.unit = frame.attacker,
                             .into = frame.target_hex,
                             .ground = ground,
                             .breakthrough = step.setting.is(frame.attacker, Arm::Cavalry) && !frame.bonus};
  finish(step);
  if (advances) step.push(advance);
}

}  // namespace

void run(const Step& step, CombatFrame& frame) {
  switch (frame.stage) {
    case Stage::Declare:
      return ask_declaration(step, frame);
    case Stage::React:
      return ask_reaction(step, frame);
    case Stage::ParkCard:
      return ask_parked_card(step, frame);
    case Stage::DefenderFirst:
      frame.stage = Stage::Attack;
      if (const Purpose first = defenders_first_roll(step, frame); first != Purpose::None)
        defender_rolls(step, frame, first);
      return;
    case Stage::Attack:
      frame.stage = Stage::Aftermath;
      if (!frame.attacker_gone) step.push(StrikeFrame{.striker = frame.attacker, .target = frame.target});
      return;
    case Stage::Aftermath:
      return follow_up(step, frame);
    case Stage::Finish:
      return finish(step);
  }
}

void take(const Step& step, CombatFrame& frame, const Answer& answer) {
  if (frame.stage == Stage::Declare) return take_declaration(step, frame, answer);
  if (frame.stage == Stage::React) return take_reaction(step, frame, answer);
  form_square(step, frame, answer.card);
}

}  // namespace adjutant::napoleonic
