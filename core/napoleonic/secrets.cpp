// The only place that knows what is secret: the cards in a hand, under a square, or being drawn.

#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {
namespace {

/// Calls visit(seat, card) for each card that lies face down outside a hand.
template <class Visit>
void for_each_loose_card(const Setting& setting, State& state, Visit visit) {
  for (const PieceId unit : state.piece_ids()) {
    if (state.pieces[unit].parked != kNone) visit(setting.seat(unit), state.pieces[unit].parked);
  }
  if (auto* draw = state.find<DrawFrame>()) {
    for (CardId& card : draw->seen) visit(draw->seat, card);
  }
}

CardId take_at_random(Pile& pile, Generator& generator) {
  int left = generator.below(pile.size());
  CardId card = 0;
  while (left >= pile[card]) left -= pile[card++];
  --pile[card];
  return card;
}

}  // namespace

View Napoleonic::view(const Setting& setting, const State& state, int seat) {
  View view{state};
  if (seat == kEveryone || !setting.options.secret_hands) return view;
  State& known = view.known;
  for (int other = 0; other < setting.seats(); ++other) {
    if (other == seat) continue;
    const auto held = static_cast<std::uint8_t>(known.hands[other].size());
    known.deck.take_all(known.hands[other]);
    known.hands[other][kUnknownCard] = held;
  }
  for_each_loose_card(setting, known, [&](int owner, CardId& card) {
    if (owner == seat) return;
    ++known.deck[card];
    card = kUnknownCard;
  });
  return view;
}

void Napoleonic::hide_secrets(Event& event, int seat) {
  if (event.secret && seat != kEveryone && seat != event.seat) event.card = kUnknownCard;
}

State Napoleonic::sample(const Setting& setting, const View& view, Generator& generator) {
  State state = view.known;
  // Real cards are unknown to the true state as well.
  if (setting.options.real_cards) return state;
  for (Pile& hand : state.hands) {
    for (; hand[kUnknownCard] > 0; --hand[kUnknownCard]) ++hand[take_at_random(state.deck, generator)];
  }
  for_each_loose_card(setting, state, [&](int /*owner*/, CardId& card) {
    if (card == kUnknownCard) card = take_at_random(state.deck, generator);
  });
  return state;
}

}  // namespace adjutant::napoleonic
