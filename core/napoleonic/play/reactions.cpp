// The defender's answer to a melee, before any dice: First Strike, retire and reform, or square.

#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/play/cards.hpp"
#include "core/napoleonic/play/combat.hpp"

namespace adjutant::napoleonic {
namespace {

using Stage = CombatFrame::Stage;

bool may_form_square(Battlefield& field, const CombatFrame& frame) {
  const Situation& now = field.now;
  const Setting& setting = now.setting;
  const SeatId seat = setting.seat(frame.target);
  if (!setting.is(frame.attacker, Arm::Cavalry) || !setting.is(frame.target, Arm::Infantry)) return false;
  if (now.state.hands[seat].size() < setting.rules.switches.cards_for_square) return false;
  const auto own_square = [&](PieceId unit) { return setting.seat(unit) == seat && now.piece(unit).square; };
  if (std::ranges::count_if(now.state.piece_ids(), own_square) >= setting.rules.switches.square_slots) return false;
  return !field.ground(frame.target).no_square || !field.ground_faces(frame.target, frame.attacker);
}

/// At a table, choosing it vouches for the room.
bool may_retire(const Situation& now, const CombatFrame& frame) {
  if (!now.setting.is(frame.attacker, Arm::Infantry) || !now.setting.is(frame.target, Arm::Cavalry)) return false;
  const int hexes = now.setting.rules.switches.retire;
  return !now.state.on_map || retreat_routes(now, frame.target, hexes).covered == hexes;
}

void offer_first_strike(const Step& step, SeatId seat) {
  const auto& cards = step.setting.rules.cards;
  for (const CardId card : ids<CardId>(cards.size())) {
    if (cards[card].effect != Effect::FirstStrike) continue;
    if (may_hold(step.now(), seat, card)) step.offer({.verb = Verb::FirstStrike, .card = card});
    // Not asking would tell the attacker that the card is not there.
    const bool unaccounted = step.state.discards[card] < cards[card].copies && step.state.hands[seat].size() > 0;
    if (step.setting.options.secret_hands && unaccounted) step.question.secret = step.question.cue = true;
  }
}

}  // namespace

void ask_reaction(const Step& step, CombatFrame& frame) {
  const bool square_rolls_first = step.piece(frame.target).square && step.setting.is(frame.attacker, Arm::Cavalry);
  if (!frame.melee || step.setting.is_leader(frame.target) || square_rolls_first) {
    frame.stage = Stage::DefenderFirst;
    return;
  }
  Battlefield field(step.now());
  const bool square = may_form_square(field, frame);
  if (step.asks_about(field)) return;
  const SeatId seat = step.setting.seat(frame.target);
  step.ask(Topic::React, seat, frame.target, frame.attacker);
  step.offer({.verb = Verb::Stand});
  if (square) step.offer({.verb = Verb::FormSquare});
  if (may_retire(step.now(), frame)) step.offer({.verb = Verb::Retire});
  offer_first_strike(step, seat);
}

void take_reaction(const Step& step, CombatFrame& frame, const Answer& answer) {
  frame.stage = answer.verb == Verb::FormSquare ? Stage::ParkCard : Stage::DefenderFirst;
  if (answer.verb == Verb::Retire) {
    frame.reaction = CombatFrame::Reaction::Retire;
    step.emit({.kind = Happening::Retiring, .piece = frame.target});
  } else if (answer.verb == Verb::FirstStrike) {
    const SeatId seat = step.setting.seat(frame.target);
    frame.reaction = CombatFrame::Reaction::FirstStrike;
    take_from_hand(step, seat, answer.card);
    discard(step, answer.card);
    ++step.state.owed[seat];
    step.emit({.kind = Happening::FirstStrike, .seat = seat, .piece = frame.target, .card = answer.card});
  }
}

void ask_parked_card(const Step& step, CombatFrame& frame) {
  if (step.setting.options.real_cards) return form_square(step, frame, kUnknownCard);
  const SeatId seat = step.setting.seat(frame.target);
  step.ask_draw(Topic::ParkCard, seat, step.state.hands[seat], step.combat_key(Purpose::ParkCard));
}

void form_square(const Step& step, CombatFrame& frame, CardId parked) {
  const SeatId seat = step.setting.seat(frame.target);
  take_from_hand(step, seat, parked);
  step.piece(frame.target).square = true;
  step.piece(frame.target).parked = parked;
  step.emit({.kind = Happening::SquareFormed, .seat = seat, .piece = frame.target, .card = parked, .secret = true});
  frame.stage = Stage::DefenderFirst;
}

}  // namespace adjutant::napoleonic
