// Choosing each attack, and ending the turn. At a table this is all that follows the card, since moves need no answers.

#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"
#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

void offer_attacks(const Step& step, CardOffers& offers) {
  const Situation now = step.now();
  for (const PieceId unit : attackers(now)) {
    // A card is played once the attack is declared, so an attack that only a card makes possible must be on offer.
    FixedVector<CardId, kMaxCardKinds> helps;
    for (const Effect effect : kAttackEffects) {
      offers.for_each(effect, [&](CardId card) {
        if (offers.may_receive(unit, card) && offers.holds(card)) helps.push_back(card);
        if (step.setting.options.secret_hands) step.question.secret = step.question.cue = true;
      });
    }
    for (const PieceId target : targets(now, unit, false, helps))
      step.offer({.verb = Verb::Attack, .piece = unit, .target = target});
  }
}

/// The table wins.
void offer_attacks_by_the_rest(const Step& step) {
  for (const PieceId unit : attackers(step.now(), false)) {
    for (const PieceId target : targets(step.now(), unit, false))
      step.question.offer_to_people({.verb = Verb::Attack, .piece = unit, .target = target});
  }
}

bool may_reposition(const Situation& now, PieceId gun) {
  return now.piece(gun).turn.battled && now.piece(gun).turn.moved == 0;
}

/// Repositioned guns move after they have fought, and skirmishers go back.
void offer_late_moves(const Step& step) {
  const Situation now = step.now();
  for (const PieceId unit : step.state.piece_ids()) {
    if (now.tactic(unit) == kNone || !now.is_active(unit)) continue;
    const Hex start = now.piece(unit).turn.start;
    if (start != kNone && may_enter(now, unit, now.is_led(unit), start)) step.offer_move(unit, start);
    if (!now.has_tactic(unit, Effect::Reposition) || !may_reposition(now, unit)) continue;
    for (const Destination& end :
         destinations(now, unit, now.is_led(unit), {.move = now.setting.card(now.tactic(unit)).count})) {
      step.offer_move(unit, end.hex);
    }
  }
}

void move_late(const Step& step, PieceId unit, Hex to) {
  Activity& activity = step.piece(unit).turn;
  activity.tactic_spent = activity.battled = true;
  place(step, unit, to, Happening::Moved);
}

/// The moves that change more than a position.
void offer_table_moves(const Step& step) {
  const Situation now = step.now();
  const bool may_be_sent_back =
      std::ranges::any_of(now.state.plays, [&](const Play& play) { return now.has_effect(play, Effect::Relocate); });
  for (const PieceId unit : step.state.piece_ids()) {
    const Piece& piece = step.piece(unit);
    if (piece.square && !piece.turn.battled && now.is_active(unit))
      step.offer({.verb = Verb::LeaveSquare, .piece = unit});
    if (may_change(now, unit)) step.offer({.verb = Verb::Change, .piece = unit});
    if (piece.objective != kNone && !piece.square && (now.is_active(unit) || may_be_sent_back)) {
      step.offer({.verb = Verb::Vacate, .piece = unit});
    }
  }
}

/// Those that come of a scenario's special rules.
void offer_further_moves(const Step& step) {
  const Situation now = step.now();
  for (const PieceId unit : step.state.piece_ids()) {
    if (!now.is_active(unit) || step.piece(unit).square || step.piece(unit).turn.battled) continue;
    if (may_leave_garrison(now, unit)) step.question.offer_to_people({.verb = Verb::Garrison, .piece = unit});
    if (now.is_garrison(unit)) step.question.offer_to_people({.verb = Verb::Relieve, .piece = unit});
    for (const std::int16_t award : ids<std::int16_t>(step.setting.awards.size())) {
      if (now.may_leave_by(unit, award))
        step.question.offer_to_people({.verb = Verb::Exit, .piece = unit, .value = award});
    }
  }
  offer_stations(step);
}

void offer_combat_tactics(const Situation& now, const AttacksFrame& frame, CardOffers& offers) {
  if (frame.victor != kNone) {
    offers.on(frame.victor, Effect::Inspire,
              [&](CardId /*card*/) { return !targets(now, frame.victor, true).empty(); });
  }
  offers.on_own(Effect::Reposition, [&](PieceId gun, CardId /*card*/) { return may_reposition(now, gun); });
  if (!now.state.on_map) offer_move_tactics(now, offers);
}

void take_tactic(const Step& step, AttacksFrame& frame, const AttacksFrame& before, const Answer& answer) {
  if (is_turn_end_tactic(step.setting, answer)) {
    frame.closing = true;
    return take_turn_end_tactic(step, answer);
  }
  if (effect_of(step, answer) != Effect::Inspire) return take_move_tactic(step, answer);
  step.push(
      AdvanceFrame{.stage = AdvanceFrame::Stage::BonusAttack, .unit = before.victor, .ground = before.ground_won});
}

}  // namespace

void run(const Step& step, AttacksFrame& frame) {
  if (deserters_leave(step)) return;
  step.ask(Topic::Attacks, step.state.seat);
  step.question.cue = !step.state.on_map;
  CardOffers offers = offer_cards(step);
  if (!frame.closing) {
    offer_attacks(step, offers);
    if (step.state.on_map) offer_late_moves(step);
    offer_combat_tactics(step.now(), frame, offers);
  }
  if (!step.state.on_map) offer_table_moves(step);
  offer_turn_end_tactics(step.now(), offers);
  step.offer({.verb = Verb::Done});
  if (!step.state.on_map && !frame.closing) offer_attacks_by_the_rest(step);
  if (!step.state.on_map) offer_further_moves(step);
}

void take(const Step& step, AttacksFrame& frame, const Answer& answer) {
  const AttacksFrame before = frame;
  if (answer.verb != Verb::Vacate && answer.verb != Verb::Station) frame = {.closing = before.closing};
  switch (answer.verb) {
    case Verb::Attack:
      return step.push(CombatFrame{.attacker = answer.piece, .target = answer.target});
    case Verb::Move:
      return move_late(step, answer.piece, answer.hex);
    case Verb::LeaveSquare:
      return leave_square(step, answer.piece);
    case Verb::Change:
      return change(step, answer.piece);
    case Verb::Vacate:
      return displace(step, answer.piece, kNone, false);
    case Verb::Station:
      return change_station(step, answer.piece, answer.value);
    case Verb::Exit:
      return leave_by_exit(step, answer.piece, answer.value, false);
    case Verb::Garrison:
      commit_order(step, answer.piece);
      step.piece(answer.piece).turn.moved = 1;
      return leave_garrison(step, answer.piece, [&] { displace(step, answer.piece, kNone, false); });
    case Verb::Relieve:
      return relieve(step, answer.piece);
    case Verb::Tactic:
    case Verb::ShiftLeader:
      return take_tactic(step, frame, before, answer);
    default:
      return step.pop();
  }
}

}  // namespace adjutant::command_hex
