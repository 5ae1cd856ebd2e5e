#include "core/games/command_hex/format/invariant.hpp"
#include "core/games/command_hex/play/cards.hpp"

namespace adjutant::command_hex {
namespace {

void check_hand_sizes(const Situation& now) {
  const auto& seats = now.setting.scenario.seats;
  std::array<int, kSides> surplus{};
  for (int seat = 0; seat < now.setting.seats(); ++seat) {
    invariant(count_squares(now, seat) <= now.setting.rules.switches.square_slots, "a player has only so many squares");
    const int cards = command_cards_of(now, seat);
    const int usual = seats[seat].hand + now.state.adjusted.hands[seat];
    const auto confers = [&](const Scenario::Seat& ally) { return ally.side == seats[seat].side && ally.conference; };
    const bool right = now.state.turn == 0 ? cards <= usual : cards == usual;
    invariant((right || std::ranges::any_of(seats, confers)) && cards <= kMaxHand,
              "each card that leaves a hand is made good");
    surplus[now.setting.seat_sides[seat]] += cards - usual;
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
      if (!real && play.played != kNone && state.find<TurnFrame>()->stage <= TurnFrame::Stage::Discard)
        ++seen[play.played];
    }
  }
  invariant(seen[kUnknownCard] <= (real ? now.setting.rules.deck_size(deck) : 0), "the app knows its own cards");
  for (const CardId id : now.setting.card_ids()) {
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

}  // namespace adjutant::command_hex
