// Drawing a card: the deal, the end of a turn, and Scout's choice of two.

#include <utility>

#include "core/napoleonic/play/cards.hpp"

namespace adjutant::napoleonic {
namespace {

bool dealing(const Step& step) { return step.state.turn == 0; }

void keep(const Step& step, const DrawFrame& frame, CardId kept) {
  ++step.state.hands[frame.seat][kept];
  if (!dealing(step)) step.emit({.kind = Happening::CardDrawn, .seat = frame.seat, .card = kept, .secret = true});
  bool in_hand = false;
  for (const CardId card : frame.seen) {
    if (card == kept && !std::exchange(in_hand, true)) continue;
    discard(step, card);
    step.emit({.kind = Happening::CardDiscarded, .seat = frame.seat, .card = card});
  }
  step.pop();
}

void draw_real_card(const Step& step, const DrawFrame& frame) {
  ++step.state.hands[frame.seat][kUnknownCard];
  if (!dealing(step)) step.emit({.kind = Happening::DrawAndKeepOne, .seat = frame.seat, .amount = frame.count});
  step.pop();
}

ChanceKey draw_key(const Step& step, const DrawFrame& frame) {
  if (dealing(step)) return step.key(Purpose::Deal, frame.seat, step.state.hands[frame.seat].size());
  if (frame.seat != step.state.seat) return step.key(Purpose::Refill, frame.seat, step.state.owed[frame.seat]);
  return step.key(Purpose::Draw, frame.seat, frame.seen.size());
}

}  // namespace

void run(const Step& step, DrawFrame& frame) {
  if (step.setting.options.real_cards) return draw_real_card(step, frame);
  if (frame.seen.size() < frame.count) {
    if (step.state.deck.size() == 0) return reshuffle(step);
    return step.ask_draw(Topic::Draw, frame.seat, step.state.deck, draw_key(step, frame));
  }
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
  if (step.question.topic == Topic::KeepCard) return keep(step, frame, answer.card);
  --step.state.deck[answer.card];
  frame.seen.push_back(answer.card);
}

}  // namespace adjutant::napoleonic
