// Drawing a card: the deal, the end of a turn, and Scout's choice of two.

#include <utility>

#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

bool dealing(const Step& step) { return step.state.turn == 0; }

void keep(const Step& step, const DrawFrame& frame, CardId kept) {
  ++step.state.cards(frame.deck).hands[frame.seat][kept];
  if (step.setting.options.apart) step.emit({.kind = Happening::PrivateKept, .seat = frame.seat, .deck = frame.deck});
  if (!dealing(step))
    step.emit({.kind = Happening::CardDrawn, .seat = frame.seat, .card = kept, .deck = frame.deck, .secret = true});
  bool in_hand = false;
  for (const CardId card : frame.seen) {
    if (card == kept && !std::exchange(in_hand, true)) continue;
    discard(step, card);
    step.emit({.kind = Happening::CardDiscarded, .seat = frame.seat, .card = card});
  }
  step.pop();
}

void draw_real_card(const Step& step, const DrawFrame& frame) {
  ++step.state.cards(frame.deck).hands[frame.seat][kUnknownCard];
  if (!dealing(step))
    step.emit({.kind = Happening::DrawAndKeepOne, .seat = frame.seat, .deck = frame.deck, .amount = frame.count});
  step.pop();
}

ChanceKey draw_key(const Step& step, const DrawFrame& frame) {
  const Cards& cards = step.state.cards(frame.deck);
  const int held = cards.hands[frame.seat].size();
  if (frame.deck == Deck::Tactician)
    return step.key(Purpose::DrawTactic, frame.seat, dealing(step) ? held : cards.owed[frame.seat]);
  if (dealing(step)) return step.key(Purpose::Deal, frame.seat, held);
  if (frame.seat != step.state.seat) return step.key(Purpose::Refill, frame.seat, cards.owed[frame.seat]);
  return step.key(Purpose::Draw, frame.seat,
                  (step.state.find<TurnFrame>()->next_play - 1) * kMaxDraw + frame.seen.size());
}

/// Tactician hands have no limit, so they can come to hold the whole deck.
bool all_in_hands(const Step& step, Deck deck) {
  int held = 0;
  for (const Pile& hand : step.state.cards(deck).hands) held += hand.size();
  return held >= step.setting.rules.deck_size(deck);
}

}  // namespace

void run(const Step& step, DrawFrame& frame) {
  if (all_in_hands(step, frame.deck)) return step.pop();
  if (frame.may_trade) return ask_scout(step, frame);
  if (step.setting.options.real_cards) return draw_real_card(step, frame);
  while (step.setting.options.apart && frame.seen.size() < frame.count) {
    frame.seen.push_back(kUnknownCard);
    step.emit({.kind = Happening::PrivateDrawn, .seat = frame.seat, .deck = frame.deck});
  }
  if (frame.seen.size() < frame.count) {
    const Pile& deck = step.state.cards(frame.deck).deck;
    if (deck.size() == 0) return reshuffle(step, frame.deck);
    return step.ask_draw(Topic::Draw, frame.seat, deck, draw_key(step, frame));
  }
  if (step.state.find<TurnFrame>()->missed > 0) return keep(step, frame, frame.seen[0]);
  step.ask(Topic::KeepCard, frame.seat);
  step.question.secret = true;
  // Skipping the question would show that the cards were alike.
  step.question.cue = frame.count > 1 && step.setting.options.secret_hands;
  for (const CardId card : frame.seen) {
    const Answer answer{.verb = Verb::Card, .card = card};
    if (!step.question.allows(answer)) step.offer(answer);
  }
}

void take(const Step& step, DrawFrame& frame, const Answer& answer) {
  if (step.question.topic == Topic::Scout) return take_scout(step, frame, answer);
  if (step.question.topic == Topic::KeepCard) return keep(step, frame, answer.card);
  --step.state.cards(frame.deck).deck[answer.card];
  frame.seen.push_back(answer.card);
}

}  // namespace adjutant::command_hex
