// The Tactician cards of a turn's end, and any other that needs one more answer once it is played.

#include "core/games/command_hex/play/turn.hpp"

#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

/// A clear hex beside a friendly leader, or a lone leader's own, in the unit's section.
bool takes_reserves(const Situation& now, PieceId unit, Hex hex) {
  const Setting& setting = now.setting;
  const int side = setting.side(unit);
  if ((setting.tiles[hex].sections[side] & now.sections(unit)) == 0) return false;
  if (hex == now.hex(unit) || !may_enter(now, unit, now.is_led(unit), hex)) return false;
  const auto has_leader = [&](Hex other) {
    if (other == kNone || other == now.hex(unit) || setting.board.on_border(other)) return false;
    return !now.is_foe(now.state.leader_at[other], side) && setting.serves(now.state.leader_at[other], unit);
  };
  return has_leader(hex) || (setting.tiles[hex].ground == setting.rules.clear && now.occupant(hex) == kNone &&
                             std::ranges::any_of(setting.board.neighbours(hex), has_leader));
}

bool is(const Step& step, const TacticFrame& frame, Effect effect) {
  return frame.card != kNone && step.setting.card(frame.card).effect == effect;
}

void recover(const Step& step, CardId card) {
  State& state = step.state;
  if (card != kUnknownCard) --state.tactician.discards[card];
  ++state.tactician.hands[state.seat][step.setting.options.apart ? kUnknownCard : card];
  ++state.fresh[card];
  step.emit({.kind = Happening::CardRecovered, .seat = state.seat, .card = card});
}

void ask_reform_dice(const Step& step, const TacticFrame& frame) {
  const SymbolSet restores = only(step.now().type(frame.piece).arm, Symbol::Flag);
  step.ask_dice(Topic::TacticDice, step.state.seat, {step.setting.card(frame.card).count, {restores}},
                step.key(Purpose::Reform, frame.piece), frame.piece);
}

void reform(const Step& step, PieceId unit, const Answer& answer) {
  Piece& piece = step.piece(unit);
  const int regained = std::min<int>(answer.tally[0], step.now().blocks_lost(unit));
  piece.blocks = static_cast<std::int8_t>(piece.blocks + regained);
  step.emit_roll(answer, Purpose::Reform, unit);
  step.emit({.kind = Happening::Reformed, .piece = unit, .amount = regained});
}

/// Where a shifted leader, or a unit called forward, may go.
FixedVector<Hex, kMaxDestinations> tactic_hexes(const Situation& now, const TacticFrame& frame) {
  const Setting& setting = now.setting;
  FixedVector<Hex, kMaxDestinations> hexes;
  if (setting.is_leader(frame.piece)) {
    for (const Destination& end : destinations(now, frame.piece, false, {.move = setting.rules.switches.leader_shift}))
      hexes.push_back(end.hex);
  } else if (!now.piece(frame.piece).square && !now.is_garrison(frame.piece) &&
             setting.board.row(now.hex(frame.piece)) == setting.baseline(setting.side(frame.piece))) {
    for (const Hex hex : setting.board.hexes()) {
      if (!hexes.full() && takes_reserves(now, frame.piece, hex)) hexes.push_back(hex);
    }
  }
  return hexes;
}

/// What Capable Tactician may be swapped for.
FixedVector<CardId, kMaxCardKinds> recoverable_cards(const Situation& now) {
  FixedVector<CardId, kMaxCardKinds> cards;
  for (const CardId card : now.setting.card_ids()) {
    if (now.state.tactician.discards[card] > 0 && now.setting.card(card).effect != Effect::Swap) cards.push_back(card);
  }
  return cards;
}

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
  if (now.state.on_map) {
    offers.on_own(Effect::Reserves, [&](PieceId id, CardId card) { return !tactic_hexes(now, {card, id}).empty(); });
  } else {
    offers.for_each(Effect::Reserves, [&](CardId card) { offers.add({.verb = Verb::Tactic, .card = card}); });
  }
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

void run(const Step& step, TacticFrame& frame) {
  if (is(step, frame, Effect::Swap)) {
    step.ask(Topic::Swap, step.state.seat);
    if (step.setting.options.real_cards) step.offer({.verb = Verb::Card, .card = kUnknownCard});
    for (const CardId card : recoverable_cards(step.now())) step.offer({.verb = Verb::Card, .card = card});
  } else if (step.piece(frame.piece).in_play()) {
    if (is(step, frame, Effect::Reform)) return ask_reform_dice(step, frame);
    step.ask(Topic::TacticMove, step.state.seat, frame.piece);
    for (const Hex hex : tactic_hexes(step.now(), frame)) step.offer_move(frame.piece, hex);
  }
  // A correction can leave the card with nothing to do.
  if (step.question.options.empty()) step.pop();
}

void take(const Step& step, TacticFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Card) recover(step, answer.card);
  if (answer.verb == Verb::Roll) reform(step, frame.piece, answer);
  if (answer.verb == Verb::Move) place(step, frame.piece, answer.hex);
  step.pop();
}

}  // namespace adjutant::command_hex
