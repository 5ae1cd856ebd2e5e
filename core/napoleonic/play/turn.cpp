// The turn: objectives, a card, orders, moves, combat, and the draw.

#include "core/napoleonic/play/cards.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

using Stage = TurnFrame::Stage;

void deal(const Step& step, TurnFrame& frame) {
  for (const SeatId seat : ids<SeatId>(step.setting.seats())) {
    if (step.state.hands[seat].size() < step.setting.scenario.seats[seat].hand)
      return step.push(DrawFrame{.seat = seat});
  }
  frame.stage = Stage::Begin;
}

void begin(const Step& step, TurnFrame& frame) {
  State& state = step.state;
  ++state.turn;
  step.emit({.kind = Happening::TurnBegan, .seat = state.seat, .amount = state.turn});
  frame.stage = Stage::Card;
  if (!std::ranges::contains(step.setting.objectives, step.now().active_side(), &Objective::side)) return;
  ObjectivesFrame objectives;
  for (const PieceId unit : state.piece_ids()) {
    const Piece& piece = state.pieces[unit];
    const int side = step.setting.side(unit);
    if (side != step.now().active_side() || !piece.in_play() || step.setting.is_leader(unit)) continue;
    const std::int8_t objective = state.on_map ? step.setting.tiles[piece.hex].objective[side] : piece.objective;
    if (objective != kNone) objectives.holders.push_back({unit, objective});
  }
  step.push(objectives);
}

void ask_card(const Step& step) {
  step.ask(Topic::PlayCard, step.state.seat);
  step.question.secret = step.question.cue = true;
  for (const CardId card : ids<CardId>(step.setting.rules.cards.size())) {
    if (may_hold(step.now(), step.state.seat, card)) step.offer({.verb = Verb::Card, .card = card});
  }
}

CardId effect_of(const Step& step, CardId played) {
  const auto& cards = step.setting.rules.cards;
  if (cards[played].effect != Effect::Copy) return played;
  const CardId last = step.state.last_card[1 - step.now().active_side()];
  if (last == kNone) return kNone;
  step.emit({.kind = Happening::CardCopied, .seat = step.state.seat, .card = cards[last].mirrored});
  return cards[last].mirrored;
}

void finish_card(const Step& step) {
  const Play& play = step.state.play;
  discard(step, play.played);
  if (play.card != kNone && step.setting.rules.cards[play.card].reshuffle) reshuffle(step);
}

void refill(const Step& step, TurnFrame& frame) {
  State& state = step.state;
  for (const SeatId seat : ids<SeatId>(step.setting.seats())) {
    if (state.owed[seat] == 0) continue;
    --state.owed[seat];
    return step.push(DrawFrame{.seat = seat});
  }
  frame.stage = Stage::Finish;
  const int count = state.play.card == kNone ? 1 : step.setting.rules.cards[state.play.card].draw;
  step.push(DrawFrame{.seat = state.seat, .count = static_cast<std::int8_t>(count)});
}

void pass_turn(const Step& step) {
  State& state = step.state;
  for (Piece& piece : state.pieces) piece.turn = {};
  state.play = {};
  state.seat = static_cast<SeatId>((state.seat + 1) % step.setting.seats());
}

}  // namespace

void run(const Step& step, TurnFrame& frame) {
  switch (frame.stage) {
    case Stage::Deal:
      return deal(step, frame);
    case Stage::Begin:
      return begin(step, frame);
    case Stage::Card:
      return ask_card(step);
    case Stage::Orders:
      frame.stage = step.state.on_map ? Stage::Moves : Stage::Attacks;
      if (step.state.on_map) step.push(OrdersFrame{});
      return;
    case Stage::Moves:
      frame.stage = Stage::Attacks;
      return step.push(MovesFrame{});
    case Stage::Attacks:
      frame.stage = Stage::Discard;
      return step.push(AttacksFrame{});
    case Stage::Discard:
      frame.stage = Stage::Refill;
      return finish_card(step);
    case Stage::Refill:
      return refill(step, frame);
    case Stage::Finish:
      frame.stage = Stage::Begin;
      return pass_turn(step);
  }
}

void take(const Step& step, TurnFrame& frame, const Answer& answer) {
  State& state = step.state;
  state.play = {.played = answer.card, .command = static_cast<std::int8_t>(state.hands[state.seat].size())};
  take_from_hand(step, state.seat, answer.card);
  step.emit({.kind = Happening::CardPlayed, .seat = state.seat, .card = answer.card});
  state.play.card = effect_of(step, answer.card);
  state.last_card[step.now().active_side()] = state.play.card;
  if (state.play.card == kNone || step.setting.rules.cards[state.play.card].effect == Effect::FirstStrike) {
    step.emit({.kind = Happening::NothingToOrder});
    frame.stage = Stage::Discard;
    return;
  }
  frame.stage = Stage::Orders;
  step.push(PrepareFrame{});
}

}  // namespace adjutant::napoleonic
