// The order of events in a combat: declaration, reaction, who rolls first, then an advance or a battle back.

#include "core/games/command_hex/play/combat.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

/// The reason that the defender rolls before the attacker, if it does.
Purpose defenders_first_roll(const Step& step, const CombatFrame& frame) {
  if (frame.reaction == CombatFrame::Reaction::FirstStrike) return Purpose::FirstStrike;
  const bool charged = frame.melee && step.piece(frame.target).square && step.now().is(frame.attacker, Trait::Mounted);
  return charged ? Purpose::SquareFirst : Purpose::None;
}

void defender_rolls(const Step& step, const CombatFrame& frame, Purpose purpose) {
  step.push(StrikeFrame{.purpose = purpose, .striker = frame.target, .target = frame.attacker});
}

bool may_advance(Battlefield& field, const CombatFrame& frame, GroundId into) {
  const Situation& now = field.now;
  const Piece& unit = now.piece(frame.attacker);
  if (frame.reaction == CombatFrame::Reaction::FallBack) return false;
  if (unit.square || unit.turn.halted || now.is(frame.attacker, Trait::NoAdvance) || now.is_garrison(frame.attacker))
    return false;
  if (now.setting.rules.grounds[into].bars(now.type_id(frame.attacker))) return false;
  return !field.ground(frame.attacker).halts(now.type_id(frame.attacker)) ||
         !(frame.bonus || field.moved(frame.attacker));
}

bool breaks_through(const Situation& now, const CombatFrame& frame) {
  return now.is(frame.attacker, Trait::BreaksThrough) && !now.type(frame.attacker).no_breakthrough &&
         (!frame.bonus || now.setting.rules.switches.endless_breakthrough);
}

void open_fight(const Step& step, CombatFrame& frame) {
  if (frame.caracole == CombatFrame::Caracole::Declared) {
    frame.stage = CombatFrame::Stage::Caracole;
    return step.push(StrikeFrame{.purpose = Purpose::Caracole, .striker = frame.attacker, .target = frame.target});
  }
  frame.stage = CombatFrame::Stage::BreakSquare;
  if (const Purpose first = defenders_first_roll(step, frame); first != Purpose::None)
    defender_rolls(step, frame, first);
}

/// After a caracole's one die.
void follow_caracole(const Step& step, CombatFrame& frame) {
  if (frame.caracole == CombatFrame::Caracole::Told) {
    frame.stage = frame.target_gone ? CombatFrame::Stage::Aftermath : CombatFrame::Stage::DefenderFirst;
    return;
  }
  frame.caracole = CombatFrame::Caracole::Failed;
  frame.stage = CombatFrame::Stage::Withdraw;
  defender_rolls(step, frame, Purpose::CaracoleReply);
}

void attacker_rolls(const Step& step, CombatFrame& frame) {
  frame.stage = CombatFrame::Stage::Aftermath;
  const std::int8_t waiting = frame.waiting_flags;
  if (!frame.attacker_gone) {
    step.push(StrikeFrame{.striker = frame.attacker, .target = frame.target, .flags = waiting, .binding = waiting});
  } else if (waiting > 0) {
    const auto hexes = static_cast<std::int16_t>(step.now().type(frame.target).hexes_for(waiting));
    step.push(RetreatFrame{.unit = frame.target, .hexes = hexes});
  }
}

/// It is no enemy's doing, so a leader is checked only if it leaves him alone.
void backfire(const Step& step, CombatFrame& frame) {
  const PieceId rockets = frame.attacker;
  frame.backfired = false;
  step.emit({.kind = Happening::Backfired, .piece = rockets, .from = step.piece(rockets).hex, .amount = 1});
  lose_blocks(step, rockets, 1);
  if (!step.piece(rockets).in_play()) step.push(LeaderCheckFrame{.unit = rockets});
}

void follow_up(const Step& step, CombatFrame& frame) {
  if (frame.backfired && !frame.attacker_gone) return backfire(step, frame);
  if (!frame.melee || frame.attacker_gone) return finish_combat(step);
  if (!frame.target_gone) {
    const bool replies = frame.reaction == CombatFrame::Reaction::None && !step.setting.is_leader(frame.target) &&
                         defenders_first_roll(step, frame) == Purpose::None;
    frame.stage = replies ? CombatFrame::Stage::BattleBack : CombatFrame::Stage::Finish;
    return;
  }
  // On a map the target's ground is that of the hex that it has left.
  Battlefield field(step.now());
  const GroundId ground = step.state.on_map ? step.now().tile(frame.target_hex).ground : field.ground_id(frame.target);
  const bool advances = may_advance(field, frame, ground);
  if (step.asks_about(field)) return;
  const Setting& setting = step.setting;
  const bool breakthrough = breaks_through(step.now(), frame);
  const auto pursues = [&](int mark) { return setting.rules.marks[mark].pursues; };
  const AdvanceFrame advance{
      .unit = frame.attacker,
      .into = frame.target_hex,
      .ground = ground,
      .breakthrough = breakthrough,
      .bonuses = static_cast<std::int16_t>(std::min(frame.earlier_bonuses + (frame.bonus ? 1 : 0), kMaxBonuses)),
      .compelled = breakthrough && setting.has_mark(frame.attacker, pursues),
      .impetuous = setting.has_mark(frame.attacker, [&](int mark) { return setting.rules.marks[mark].impetuous; })};
  finish_combat(step);
  if (advances) step.push(advance);
}

/// A pause before a roll, which is a question only if its roller might have this card to play.
void offer_before_roll(const Step& step, Topic topic, const Blow& blow, Effect effect) {
  step.ask(topic, step.setting.seat(blow.striker), blow.striker, blow.target);
  step.offer({.verb = Verb::Fight, .piece = blow.striker});
  offer_cards(step).on(blow.striker, effect, [&](CardId card) { return might_add_dice(step.now(), blow, card); });
}

void ask_break_square(const Step& step, CombatFrame& frame) {
  // Against a square that was there already, the card is played with the declaration.
  if (frame.reaction == CombatFrame::Reaction::Square && !frame.attacker_gone) {
    const Blow charge{.striker = frame.attacker, .target = frame.target, .bonus = frame.bonus};
    return offer_before_roll(step, Topic::BreakSquare, charge, Effect::BreakSquare);
  }
  frame.stage = CombatFrame::Stage::Attack;
}

void clash(const Step& step, CombatFrame& frame) {
  constexpr int kRollsHitsAndFlags = 6;
  if (frame.clash_steps < kRollsHitsAndFlags) return step.push(frame.clash[frame.clash_steps++ % 2]);
  frame.stage = CombatFrame::Stage::Aftermath;
}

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

void run(const Step& step, CombatFrame& frame) {
  switch (frame.stage) {
    case CombatFrame::Stage::Declare:
      return ask_declaration(step, frame);
    case CombatFrame::Stage::React:
      return ask_reaction(step, frame);
    case CombatFrame::Stage::ParkCard:
      return ask_parked_card(step, frame);
    case CombatFrame::Stage::DefenderFirst:
      return open_fight(step, frame);
    case CombatFrame::Stage::Caracole:
      return follow_caracole(step, frame);
    case CombatFrame::Stage::Withdraw:
      return ask_withdrawal(step, frame);
    case CombatFrame::Stage::BreakSquare:
      return ask_break_square(step, frame);
    case CombatFrame::Stage::Clash:
      return clash(step, frame);
    case CombatFrame::Stage::BattleBack:
      return offer_before_roll(step, Topic::BattleBack, battle_back(frame), Effect::BattleBack);
    case CombatFrame::Stage::Attack:
      return attacker_rolls(step, frame);
    case CombatFrame::Stage::Aftermath:
      return follow_up(step, frame);
    case CombatFrame::Stage::Finish:
      return finish_combat(step);
  }
}

void take(const Step& step, CombatFrame& frame, const Answer& answer) {
  if (frame.stage == CombatFrame::Stage::Declare) return take_declaration(step, frame, answer);
  if (frame.stage == CombatFrame::Stage::React) return take_reaction(step, frame, answer);
  if (frame.stage == CombatFrame::Stage::ParkCard) return form_square(step, frame, answer.card);
  if (frame.stage == CombatFrame::Stage::Withdraw) return take_withdrawal(step, frame, answer);
  if (frame.stage == CombatFrame::Stage::BreakSquare) {
    frame.stage = CombatFrame::Stage::Attack;
    return;
  }
  frame.stage = CombatFrame::Stage::Finish;
  defender_rolls(step, frame, Purpose::BattleBack);
}

}  // namespace adjutant::command_hex
