#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

/// A leader and his unit receive one card a turn between them.
bool may_shift(const Situation& now, PieceId leader) {
  if (!now.setting.is_leader(leader) || !now.is_active(leader) || now.piece(leader).turn.tactic != kNone) return false;
  if (!now.state.on_map) return true;
  if (now.is_attached(leader) && now.piece(now.unit_with(leader)).turn.tactic != kNone) return false;
  return !now.on_border(leader) && !tactic_hexes(now, {.piece = leader}).empty();
}

void offer_shifts(const Situation& now, CardOffers& offers) {
  if (now.setting.rules.switches.leader_shift == 0 || now.state.tactician.hands[now.state.seat].size() == 0) return;
  const auto cards = kinds_held(now, now.state.seat, Deck::Tactician);
  for (const PieceId leader : now.state.piece_ids()) {
    if (!may_shift(now, leader)) continue;
    for (const CardId card : cards)
      offers.add({.verb = Verb::ShiftLeader, .piece = now.state.on_map ? leader : PieceId{kNone}, .card = card});
    // At a table it is only a move, so which leader does not matter.
    if (!now.state.on_map) return;
  }
}

}  // namespace

void offer_turn_end_tactics(const Situation& now, CardOffers& offers) {
  offers.for_each(Effect::Reserves, [&](CardId card) {
    if (!now.state.on_map) return offers.add({.verb = Verb::Tactic, .card = card});
    for (const PieceId unit : now.state.piece_ids()) {
      const bool may =
          now.is_active(unit) && offers.may_receive(unit, card) && !tactic_hexes(now, {card, unit}).empty();
      if (may) offers.add({.verb = Verb::Tactic, .piece = unit, .card = card});
    }
  });
  offers.for_each(Effect::Swap, [&](CardId card) {
    if (now.setting.options.real_cards || !recoverable_cards(now).empty())
      offers.add({.verb = Verb::Tactic, .card = card});
  });
  offer_shifts(now, offers);
}

void take_turn_end_tactic(const Step& step, const Answer& answer) {
  const bool shift = answer.verb == Verb::ShiftLeader;
  if (!step.state.on_map && (shift || effect_of(step, answer) != Effect::Swap)) return;
  step.push(TacticFrame{.card = shift ? CardId{kNone} : answer.card, .piece = answer.piece});
}

}  // namespace adjutant::command_hex
