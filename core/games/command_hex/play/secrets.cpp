// The only place that knows what is secret: the cards in a hand, under a square, exchanged, or being drawn.

#include "core/games/command_hex/game.hpp"

namespace adjutant::command_hex {
namespace {

/// Calls visit(seat, deck, pile) for each hand, and for each seat's face-down discards.
template <class Visit>
void for_each_hidden_pile(const Setting& setting, State& state, Visit visit) {
  for (int seat = 0; seat < setting.seats(); ++seat) {
    visit(seat, state.command.deck, state.command.hands[seat]);
    visit(seat, state.command.deck, state.exchanged[seat]);
    visit(seat, state.tactician.deck, state.tactician.hands[seat]);
  }
}

/// Calls visit(seat, deck, card) for each card that lies face down on its own.
template <class Visit>
void for_each_loose_card(const Setting& setting, State& state, Visit visit) {
  for (const PieceId unit : state.piece_ids()) {
    if (state.pieces[unit].parked != kNone) visit(setting.seat(unit), state.command.deck, state.pieces[unit].parked);
  }
  if (auto* draw = state.find<DrawFrame>()) {
    for (CardId& card : draw->seen) visit(draw->seat, state.cards(draw->deck).deck, card);
  }
}

}  // namespace

View CommandHex::view(const Setting& setting, const State& state, int seat) {
  View view{state};
  // Open hands are hidden too, since the computer does not look at them.
  if (seat == kEveryone || setting.options.counts_cards()) return view;
  // Allies in conference show each other what they have.
  const bool confers = seat != kNobody && state.find<ConferenceFrame>() != nullptr &&
                       setting.seat_sides[seat] == setting.seat_sides[state.seat];
  const auto sees = [&](int owner) {
    return owner == seat || (confers && setting.seat_sides[owner] == setting.seat_sides[seat]);
  };
  for_each_hidden_pile(setting, view.known, [&](int owner, Pile& unseen, Pile& pile) {
    if (sees(owner)) return;
    const auto count = static_cast<std::uint8_t>(pile.size());
    unseen.take_all(pile);
    pile[kUnknownCard] = count;
  });
  for_each_loose_card(setting, view.known, [&](int owner, Pile& unseen, CardId& card) {
    if (sees(owner)) return;
    ++unseen[card];
    card = kUnknownCard;
  });
  for (int owner = 0; owner < setting.seats() && state.find<FirstMoveFrame>() != nullptr; ++owner) {
    if (!sees(owner) && state.counters[owner].pledged != kNone) view.known.counters[owner].pledged = kUnknownCard;
  }
  return view;
}

Event CommandHex::view(const Setting& /*setting*/, Event event, int seat) {
  if (!event.secret || seat == kEveryone || (seat != kNobody && (seat == event.seat || seat == event.taker)))
    return event;
  if (event.card != kNone) event.card = kUnknownCard;
  if (event.former != kNone) event.former = kUnknownCard;
  return event;
}

State CommandHex::sample(const Setting& setting, const View& view, Generator& generator) {
  State state = view.known;
  // Real and private cards are unknown to the true state as well.
  if (setting.options.counts_cards()) return state;
  for_each_hidden_pile(setting, state, [&](int /*owner*/, Pile& unseen, Pile& pile) {
    for (; pile[kUnknownCard] > 0; --pile[kUnknownCard]) ++pile[unseen.take_at_random(generator)];
  });
  for_each_loose_card(setting, state, [&](int /*owner*/, Pile& unseen, CardId& card) {
    if (card == kUnknownCard) card = unseen.take_at_random(generator);
  });
  for (int seat = 0; seat < setting.seats(); ++seat) {
    if (state.counters[seat].pledged == kUnknownCard)
      state.counters[seat].pledged = Pile(state.command.hands[seat]).take_at_random(generator);
  }
  return state;
}

}  // namespace adjutant::command_hex
