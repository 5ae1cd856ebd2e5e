// Declaring an attack: the guns that join it, the cards played on it and, at a table, its circumstances.

#include "core/games/command_hex/field/targets.hpp"
#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

/// What the players saw on the form is now known, and the ground is remembered for next time.
void accept_circumstances(const Step& step, const Battlefield& field, const CombatFrame& frame) {
  for (const KnownFact& read : field.consulted()) {
    step.state.facts.set(read.fact, read.value);
    if (read.fact.kind == Fact::Kind::Ground) step.piece(read.fact.piece).ground = static_cast<GroundId>(read.value);
    if (read.fact.kind != Fact::Kind::Moved || read.value == 0) continue;
    vacate_objective(step, read.fact.piece);
    if (!step.piece(read.fact.piece).turn.stationed) step.piece(read.fact.piece).stations = 0;
  }
  step.piece(frame.attacker).last_fought = step.piece(frame.target).last_fought = ++step.state.combats;
}

void commit(const Step& step, CombatFrame& frame) {
  Battlefield field(step.now());
  const Volley volley = count_declaration(field, frame);
  frame.melee = volley.parts[0].range == 1;
  frame.attacker_hex = step.piece(frame.attacker).hex;
  frame.target_hex = step.piece(frame.target).hex;
  frame.stage = CombatFrame::Stage::React;
  for (const DiceCount& part : volley.parts) {
    Piece& unit = step.piece(part.unit);
    commit_order(step, part.unit);
    unit.turn.battled = true;
    step.emit({.kind = part.unit == frame.attacker ? Happening::Declared : Happening::GunsJoined,
               .piece = part.unit,
               .other = frame.target,
               .from = unit.hex,
               .to = frame.target_hex,
               .purpose = frame.caracole == CombatFrame::Caracole::None ? Purpose::None : Purpose::Caracole,
               .amount = part.range});
  }
  if (!step.state.on_map) accept_circumstances(step, field, frame);
}

bool could_caracole(const Situation& now, const CombatFrame& frame, const Volley& volley) {
  const DiceCount& count = volley.parts[0];
  return frame.caracole == CombatFrame::Caracole::None && frame.guns.empty() && count.range == 1 &&
         (count.bar == Bar::None || count.bar == Bar::NoDice) && may_caracole(now, frame.attacker, frame.target);
}

/// Only a card that would add dice is offered, which also covers when each one applies.
void offer_tactics(const Step& step, const CombatFrame& frame, const Volley& volley) {
  CardOffers offers = offer_cards(step);
  for (const DiceCount& part : volley.parts) {
    Battlefield field(step.now());
    const bool leads = part.unit == frame.attacker;
    const Blow blow{.striker = part.unit, .target = frame.target, .bonus = frame.bonus && leads, .joins = !leads};
    for (const Effect effect : kAttackEffects)
      offers.on(part.unit, effect, [&](CardId card) { return adds_dice(field, blow, card); });
  }
}

}  // namespace

Volley count_declaration(Battlefield& field, const CombatFrame& frame) {
  // These always head the form, so that its rows keep their places; the reply and the flags need the grounds anyway.
  field.ordered_by(frame.attacker);
  if (!frame.bonus) field.range(frame.attacker, frame.target);
  const Ground& ground = field.ground(frame.attacker);
  field.ground(frame.target);
  for (const PieceId gun : frame.guns) field.ordered_by(gun);
  const Volley volley = count_attack(field, frame);
  // Having just stopped there, it could not advance.
  if (ground.stops && volley.parts[0].range == 1 && !frame.bonus) field.moved(frame.attacker);
  return volley;
}

void ask_declaration(const Step& step, const CombatFrame& frame) {
  Battlefield field(step.now());
  const Volley volley = count_declaration(field, frame);
  step.ask(Topic::Declare, step.state.seat, frame.attacker, frame.target);
  step.question.compound = step.question.cue = true;
  CombatFrame declared = frame;
  declared.melee = volley.parts[0].range == 1;
  const Answer fight{.verb = Verb::Fight, .piece = frame.attacker};
  const bool lawful = volley.barred() == nullptr && !fires_unloaded(step.now(), volley);
  if (lawful) step.offer(fight);
  for (const KnownFact& read : field.consulted()) step.offer_values(field, read.fact);
  step.offer_pieces(Verb::JoinGuns, [&](PieceId gun) { return may_join(step.now(), frame, declared.melee, gun); });
  if (could_caracole(step.now(), frame, volley)) step.offer({.verb = Verb::Caracole});
  offer_tactics(step, frame, volley);
  if (!lawful) {
    step.offer({.verb = Verb::CallOff});
    if (volley.barred() == nullptr) step.question.offer_to_people(fight);
    return;
  }
  if (step.setting.options.real_cards && could_react_with_card(step.now(), declared))
    step.offer({.verb = Verb::Announce, .piece = frame.attacker});
}

void take_declaration(const Step& step, CombatFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::JoinGuns) return frame.guns.push_back(answer.piece);
  if (answer.verb == Verb::CallOff) {
    step.piece(frame.attacker).turn.called_off = !step.state.on_map;
    return close_combat(step);
  }
  if (answer.verb == Verb::Caracole) frame.caracole = CombatFrame::Caracole::Declared;
  if (answer.verb != Verb::Fight && answer.verb != Verb::Announce) return;
  frame.card_announced = answer.verb == Verb::Announce;
  commit(step, frame);
}

}  // namespace adjutant::command_hex
