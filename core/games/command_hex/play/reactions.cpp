// The defender's one answer to an attack, before any dice: square, retire and reform, or a card.

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/combat.hpp"

namespace adjutant::command_hex {
namespace {

using Reaction = CombatFrame::Reaction;

bool is_melee_between(const Situation& now, const CombatFrame& frame, Trait attacker, Trait target) {
  return frame.melee && now.is(frame.attacker, attacker) && now.is(frame.target, target);
}

bool is_caught_in_line(const Situation& now, PieceId unit) {
  return std::ranges::any_of(now.state.plays, [&](const Play& play) {
    return play.card != kNone && !play.cancelled &&
           std::ranges::contains(now.army_of(unit).caught_by, now.setting.card(play.card).id);
  });
}

/// Everything but the cards in hand.
bool has_room_for_square(Battlefield& field, const CombatFrame& frame) {
  const Situation& now = field.now;
  if (!is_melee_between(now, frame, Trait::Mounted, Trait::FormsSquare) || !could_form_square(now, frame.target))
    return false;
  if (is_caught_in_line(now, frame.target) || field.ground(frame.target).never_square) return false;
  return !field.ground(frame.target).no_square || !field.ground_faces(frame.target, frame.attacker);
}

/// At a table, choosing to withdraw vouches for the room.
bool may_withdraw(const Situation& now, PieceId unit, int hexes) {
  return !now.piece(unit).square && !now.is_garrison(unit) &&
         (!now.state.on_map || retreat_routes(now, unit, hexes).covered == hexes);
}

void gather_cards(Battlefield& field, const CombatFrame& frame, CardOffers& offers) {
  const Situation& now = field.now;
  const PieceId unit = frame.target;
  offers.on(unit, Effect::Smoke,
            [&](CardId card) { return count_attack(field, frame).dice() > now.setting.card(card).count; });
  if (frame.melee) offers.on(unit, Effect::Evade);
  // A square that is charged rolls first anyway.
  const bool charged_square = now.piece(unit).square && now.is(frame.attacker, Trait::Mounted);
  if (!frame.melee || now.setting.is_leader(unit) || charged_square) return;
  if (!is_caught_in_line(now, unit)) offers.on(unit, Effect::FirstStrike);
  offers.on(unit, Effect::Bonus, [&](CardId card) {
    return now.setting.card(card).defends && might_add_dice(now, battle_back(frame), card);
  });
  offers.on(unit, Effect::FallBack, [&](CardId card) { return may_withdraw(now, unit, now.setting.card(card).count); });
  offers.on(unit, Effect::HastySquare, [&](CardId /*card*/) { return has_room_for_square(field, frame); });
  if (is_melee_between(now, frame, Trait::Mounted, Trait::Mounted)) offers.on(unit, Effect::Countercharge);
}

void take_card(const Step& step, CombatFrame& frame, const Card& card) {
  switch (card.effect) {
    case Effect::FirstStrike:
      frame.reaction = Reaction::FirstStrike;
      break;
    case Effect::Evade:
      frame.reaction = Reaction::Evade;
      frame.stage = CombatFrame::Stage::Withdraw;
      break;
    case Effect::FallBack:
      frame.reaction = Reaction::FallBack;
      frame.withdrawal = static_cast<std::int8_t>(card.count);
      break;
    case Effect::HastySquare:
      form_square(step, frame, kNone);
      break;
    case Effect::Countercharge:
      frame.reaction = Reaction::Countercharge;
      frame.stage = CombatFrame::Stage::Clash;
      frame.clash = {{.striker = frame.attacker, .target = frame.target},
                     {.purpose = Purpose::Countercharge, .striker = frame.target, .target = frame.attacker}};
      break;
    default:
      break;
  }
}

}  // namespace

bool could_form_square(const Situation& now, PieceId unit) {
  const Setting& setting = now.setting;
  if (!now.is(unit, Trait::FormsSquare) || now.piece(unit).square) return false;
  const UnitType& type = now.type(unit);
  if (type.no_square || type.garrison || (type.pike_and_shot && setting.roster[unit].pikes == 0)) return false;
  const Scenario::Seat& army = now.army_of(unit);
  const auto has_squared = [&](PieceId other) {
    return setting.side(other) == setting.side(unit) && now.piece(other).has_squared;
  };
  if (army.square_units > 0 && !has_squared(unit) && now.count_pieces(has_squared) >= army.square_units) return false;
  return count_squares(now, setting.seat(unit), type.mass) <
         (type.mass ? army.hand : setting.rules.switches.square_slots);
}

bool could_react_with_card(const Situation& now, const CombatFrame& frame) {
  Battlefield field(now);
  CardOffers offers(now, now.setting.seat(frame.target));
  gather_cards(field, frame, offers);
  return offers.any();
}

void ask_reaction(const Step& step, const CombatFrame& frame) {
  const Situation now = step.now();
  const Switches& switches = step.setting.rules.switches;
  const SeatId seat = step.setting.seat(frame.target);
  Battlefield field(now);
  const bool room_for_square = has_room_for_square(field, frame);
  if (step.asks_about(field)) return;
  step.ask(Topic::React, seat, frame.target, frame.attacker);
  step.offer({.verb = Verb::Stand});
  if (room_for_square &&
      (now.type(frame.target).mass || step.state.command.hands[seat].size() >= switches.cards_for_square))
    step.offer({.verb = Verb::FormSquare});
  if (is_melee_between(now, frame, Trait::OnFoot, Trait::Retires) && may_withdraw(now, frame.target, switches.retire)) {
    step.offer({.verb = Verb::Retire});
  }
  // A player with real cards has had a button for this beside the roll, so they alone are no reason to ask.
  if (step.setting.options.real_cards && !frame.card_announced && step.question.options.size() == 1) return;
  CardOffers offers = offer_cards(step);
  gather_cards(field, frame, offers);
}

void take_reaction(const Step& step, CombatFrame& frame, const Answer& answer) {
  frame.stage = answer.verb == Verb::FormSquare ? CombatFrame::Stage::ParkCard : CombatFrame::Stage::DefenderFirst;
  if (answer.verb == Verb::Tactic) return take_card(step, frame, step.setting.card(answer.card));
  if (answer.verb != Verb::Retire) return;
  frame.reaction = Reaction::Retire;
  frame.withdrawal = static_cast<std::int8_t>(step.setting.rules.switches.retire);
  step.emit({.kind = Happening::Retiring, .piece = frame.target});
}

void ask_parked_card(const Step& step, CombatFrame& frame) {
  if (step.now().type(frame.target).mass) return form_square(step, frame, kNone);
  if (step.setting.options.counts_cards()) return form_square(step, frame, kUnknownCard);
  const SeatId seat = step.setting.seat(frame.target);
  step.ask_draw(Topic::ParkCard, seat, step.state.command.hands[seat], step.combat_key(Purpose::ParkCard));
}

void begin_square(const Step& step, PieceId unit, CardId parked) {
  const SeatId seat = step.setting.seat(unit);
  if (parked != kNone) take_from_hand(step, seat, Deck::Command, parked);
  step.piece(unit).square = true;
  step.piece(unit).has_squared = step.now().army_of(unit).square_units > 0;
  step.piece(unit).parked = parked;
  step.emit({.kind = Happening::SquareFormed, .seat = seat, .piece = unit, .card = parked, .secret = parked != kNone});
}

void form_square(const Step& step, CombatFrame& frame, CardId parked) {
  begin_square(step, frame.target, parked);
  frame.reaction = Reaction::Square;
  frame.stage = CombatFrame::Stage::DefenderFirst;
}

}  // namespace adjutant::command_hex
