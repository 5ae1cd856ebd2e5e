#include "core/napoleonic/invariants/invariant.hpp"

namespace adjutant::napoleonic {
namespace {

using Stage = TurnFrame::Stage;

/// The Command cards that a seat has, has tied to squares, or is about to draw.
int command_cards_of(const Situation& now, int seat) {
  const State& state = now.state;
  int cards = state.command.hands[seat].size() + state.command.owed[seat];
  int squares = 0;
  for (const PieceId unit : state.piece_ids()) {
    if (now.setting.seat(unit) != seat) continue;
    squares += now.piece(unit).square ? 1 : 0;
    cards += now.piece(unit).parked != kNone ? 1 : 0;
  }
  invariant(squares <= now.setting.rules.switches.square_slots, "a player has only so many squares");
  const auto* draw = state.find<DrawFrame>();
  if (draw != nullptr && draw->seat == seat && draw->deck == Deck::Command) ++cards;
  const TurnFrame& turn = *state.find<TurnFrame>();
  if (seat == state.seat && turn.stage <= Stage::Refill)
    cards += state.plays.size() - (turn.stage == Stage::Refill ? turn.next_play : 0);
  return cards;
}

void check_hand_sizes(const Situation& now) {
  const auto& seats = now.setting.scenario.seats;
  std::array<int, kSides> surplus{};
  for (int seat = 0; seat < now.setting.seats(); ++seat) {
    const int cards = command_cards_of(now, seat);
    const auto confers = [&](const Scenario::Seat& ally) { return ally.side == seats[seat].side && ally.conference; };
    const bool right = now.state.turn == 0 ? cards <= seats[seat].hand : cards == seats[seat].hand;
    invariant(right || (std::ranges::any_of(seats, confers) && cards <= kMaxHand),
              "each card that leaves a hand is made good");
    surplus[now.setting.seat_sides[seat]] += cards - seats[seat].hand;
  }
  invariant(now.state.turn == 0 || surplus == std::array<int, kSides>{},
            "a conference only moves cards between allies");
}

void check_deck(const Situation& now, Deck deck) {
  const State& state = now.state;
  const bool real = now.setting.options.real_cards;
  std::array<int, kMaxCardKinds + 1> seen{};
  const auto count_pile = [&](const Pile& pile) {
    std::ranges::transform(seen, pile.counts, seen.begin(), std::plus{});
  };
  count_pile(state.cards(deck).deck);
  count_pile(state.cards(deck).discards);
  std::ranges::for_each(state.cards(deck).hands, count_pile);
  if (const auto* draw = state.find<DrawFrame>(); draw != nullptr && draw->deck == deck) {
    for (const CardId card : draw->seen) ++seen[card];
  }
  if (deck == Deck::Command) {
    std::ranges::for_each(state.exchanged, count_pile);
    for (const Piece& piece : state.pieces) {
      if (piece.parked != kNone) ++seen[piece.parked];
    }
    for (const Play& play : state.plays) {
      if (!real && play.played != kNone && state.find<TurnFrame>()->stage <= Stage::Discard) ++seen[play.played];
    }
  }
  invariant(seen[kUnknownCard] <= (real ? now.setting.rules.deck_size(deck) : 0), "the app knows its own cards");
  for (const CardId id : ids<CardId>(now.setting.rules.cards.size())) {
    const Card& card = now.setting.card(id);
    invariant(seen[id] == (real || card.deck != deck ? 0 : card.copies), "no card is made or mislaid");
  }
}

}  // namespace

void check_cards(const Situation& now) {
  check_hand_sizes(now);
  check_deck(now, Deck::Command);
  check_deck(now, Deck::Tactician);
  for (const auto& cards : now.state.last_cards) {
    const auto copyable = [&](CardId card) { return card != kNone && now.setting.card(card).effect != Effect::Copy; };
    invariant(std::ranges::all_of(cards, copyable), "Counter-Attack copies a card that did something");
  }
}

}  // namespace adjutant::napoleonic
