#include "core/games/command_hex/apart/private_decks.hpp"

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {
namespace {

constexpr std::array kBothDecks{Deck::Command, Deck::Tactician};

bool is_of_deck(const Setting& setting, int card, Deck deck) {
  return card >= 0 && card < std::ssize(setting.rules.cards) && setting.card(CardId(card)).deck == deck;
}

/// What is left of a hand once its armed cards are laid aside.
Pile unarmed(const Setting& setting, Pile hand, int seat, const StandingOrders& orders) {
  for (const StandingOrders::ArmedCard& armed : orders.armed) {
    const int card = index_of(setting.rules.cards, armed.card);
    if (armed.seat == seat && card != kNone && hand[CardId(card)] > 0) --hand[CardId(card)];
  }
  return hand;
}

bool defends(const Card& card) {
  constexpr std::array kEffects{Effect::Smoke,       Effect::Countercharge, Effect::FallBack,
                                Effect::HastySquare, Effect::BattleBack,    Effect::HoldLine};
  return card.is_reaction() || std::ranges::contains(kEffects, card.effect) ||
         (card.effect == Effect::Bonus && card.defends);
}

void count_only(Pile& pile) {
  const auto held = static_cast<std::uint8_t>(pile.size());
  pile = {};
  pile[kUnknownCard] = held;
}

}  // namespace

PrivateDecks::PrivateDecks(const Setting& setting, const State& start, DeckSecrets& secrets) : turn_(start.turn) {
  for (const SeatId seat : setting.seat_ids()) {
    seats_[seat].known = secrets.knows(seat);
    for (const Deck deck : kBothDecks) {
      for (int owed = start.cards(deck).hands[seat].size(); seats_[seat].known && owed > 0; --owed)
        ++seats_[seat].hand(deck)[draw(setting, seat, deck, secrets)];
    }
  }
  for (const PieceId unit : start.piece_ids()) {
    if (start.pieces[unit].parked != kNone && seats_[setting.seat(unit)].known)
      tied_[unit] = draw(setting, setting.seat(unit), Deck::Command, secrets);
  }
}

void PrivateDecks::follow(const Setting& setting, Topic topic, int seat, int face_down, std::span<const Event> events,
                          DeckSecrets& secrets) {
  auto unshown = CardId(face_down);
  if (topic == Topic::Pledge && seat != kNobody && unshown != kNone)
    seats_[seat].pledged = std::exchange(unshown, CardId{kNone});
  for (const Event& event : events) follow_event(setting, event, unshown, secrets);
}

void PrivateDecks::follow_event(const Setting& setting, const Event& event, CardId& face_down, DeckSecrets& secrets) {
  if (event.kind == Happening::TurnBegan) turn_ = event.amount;
  for (int seat = 0; event.kind == Happening::Reshuffled && seat < setting.seats(); ++seat)
    shuffle(setting, seat, event.deck);
  if (event.kind == Happening::CardGiven && event.taker != kNobody)
    ++seats_[event.taker].hand(event.deck)[is_of_deck(setting, face_down, event.deck) ? face_down : kUnknownCard];
  if (event.seat == kNobody || !seats_[event.seat].known) return;
  Seat& seat = seats_[event.seat];
  const bool named = event.card != kNone && event.card != kUnknownCard;
  switch (event.kind) {
    case Happening::PrivateDrawn:
      if (!seat.drawn.full()) seat.drawn.push_back(draw(setting, event.seat, event.deck, secrets));
      return;
    case Happening::PrivateKept:
      return keep(setting, event.seat, event.deck, std::exchange(face_down, CardId{kNone}));
    case Happening::PrivateFreed:
      if (const auto tied = tied_.extract(event.piece)) ++seat.hand(Deck::Command)[tied.mapped()];
      return;
    case Happening::SquareFormed:
      if (event.card != kNone && event.piece != kNone)
        tied_[event.piece] = take_at_random(setting, event.seat, secrets);
      return;
    case Happening::CardForfeited:
      take_at_random(setting, event.seat, secrets);
      return;
    case Happening::CardPlayed:
    case Happening::TacticPlayed:
      if (named) take(setting, event.seat, setting.card(event.card).deck, event.card);
      return;
    case Happening::CardExchanged:
    case Happening::CardGiven:
      return take(setting, event.seat, event.deck, std::exchange(face_down, CardId{kNone}));
    case Happening::LeaderShifted:
      return take(setting, event.seat, Deck::Tactician, std::exchange(face_down, CardId{kNone}));
    case Happening::CardRecovered:
      if (named) ++seat.hand(Deck::Tactician)[event.card];
      return;
    case Happening::CardPledged:
      if (named && (seat.hand(Deck::Command)[event.card] == 0 ||
                    (setting.seat_sides[event.seat] == 0 && seat.pledged != event.card)))
        accuse(setting, event.seat, event.card);
      return;
    default:
      return;
  }
}

/// A whole deck, less what the seat holds.
void PrivateDecks::shuffle(const Setting& setting, int seat, Deck deck) {
  Pile out = seats_[seat].hand(deck);
  for (const CardId card : seats_[seat].drawn) ++out[card];
  for (const auto& [unit, card] : tied_) {
    if (setting.seat(unit) == seat) ++out[card];
  }
  Pile& cards = seats_[seat].decks[std::to_underlying(deck)];
  for (const CardId card : setting.card_ids()) {
    const int copies = setting.card(card).deck == deck ? setting.card(card).copies : 0;
    cards[card] = static_cast<std::uint8_t>(std::max(copies - out[card], 0));
  }
}

CardId PrivateDecks::draw(const Setting& setting, int seat, Deck deck, DeckSecrets& secrets) {
  Pile& cards = seats_[seat].decks[std::to_underlying(deck)];
  if (cards.size() == 0) shuffle(setting, seat, deck);
  Generator generator = secrets.next_draw(seat, std::to_underlying(deck));
  return cards.size() == 0 ? kUnknownCard : cards.take_at_random(generator);
}

void PrivateDecks::keep(const Setting& setting, int seat, Deck deck, CardId chosen) {
  const auto drawn = std::exchange(seats_[seat].drawn, {});
  if (drawn.empty()) return;
  if (drawn.size() > 1 && !drawn.contains(chosen)) accuse(setting, seat, chosen);
  ++seats_[seat].hand(deck)[drawn.contains(chosen) ? chosen : drawn[0]];
}

void PrivateDecks::take(const Setting& setting, int seat, Deck deck, CardId card) {
  Pile& hand = seats_[seat].hand(deck);
  if (is_of_deck(setting, card, deck) && hand[card] > 0) {
    --hand[card];
    return;
  }
  // An armed card that had to be tied up, for want of any other, changes places with one in the hand.
  const auto tied = std::ranges::find_if(
      tied_, [&](const auto& each) { return each.second == card && setting.seat(each.first) == seat; });
  const bool reacts = tied != tied_.end() && is_of_deck(setting, card, deck) && setting.card(card).is_reaction() &&
                      setting.rules.switches.cards_for_square < 2;
  if (!reacts) accuse(setting, seat, card);
  Generator any(0);
  const CardId other = hand.size() > 0 ? hand.take_at_random(any) : kUnknownCard;
  if (reacts) tied->second = other;
}

/// The other device plays an armed card without asking, so that one is not taken while there is another.
CardId PrivateDecks::take_at_random(const Setting& setting, int seat, DeckSecrets& secrets) {
  Pile& hand = seats_[seat].hand(Deck::Command);
  if (hand.size() == 0) return kUnknownCard;
  Pile from = unarmed(setting, hand, seat, secrets.orders_left(seat));
  if (from.size() == 0) from = hand;
  Generator generator = secrets.next_draw(seat, static_cast<int>(kBothDecks.size()));
  const CardId card = from.take_at_random(generator);
  --hand[card];
  return card;
}

void PrivateDecks::accuse(const Setting& setting, int seat, CardId card) {
  if (!seats_[seat].fault.empty()) return;
  const bool named = card >= 0 && card < std::ssize(setting.rules.cards);
  seats_[seat].fault = fmt::format("In turn {}, {} used {}, which they did not hold.", std::max(turn_, 1),
                                   setting.seat_names[seat], named ? setting.card(card).name : "a card");
}

void PrivateDecks::show(const Setting& setting, const std::vector<int>& seats, State& state) const {
  for (const SeatId seat : setting.seat_ids()) {
    const auto sees = [&](int own) {
      const bool confers = state.find<ConferenceFrame>() != nullptr && shows_hand_to(setting, seat, own) &&
                           setting.seat_sides[own] == setting.seat_sides[state.seat];
      return own == seat || confers;
    };
    if (!seats_[seat].known || std::ranges::none_of(seats, sees)) continue;
    for (const Deck deck : kBothDecks) {
      Pile& hand = state.cards(deck).hands[seat];
      if (hand.size() == seats_[seat].hand(deck).size()) hand = seats_[seat].hand(deck);
    }
    for (const auto& [unit, card] : tied_) {
      if (setting.seat(unit) == seat && state.pieces[unit].parked != kNone) state.pieces[unit].parked = card;
    }
    auto* draw = state.find<DrawFrame>();
    if (draw != nullptr && draw->seat == seat && draw->seen.size() == seats_[seat].drawn.size())
      draw->seen = seats_[seat].drawn;
  }
}

Question PrivateDecks::own_question(const Setting& setting, State shown, const Question& open,
                                    const DeckSecrets& secrets) const {
  Question own;
  const Step step{setting, shown, own, nullptr};
  std::visit([&](auto& frame) { run(step, frame); }, shown.frames.back());
  const bool turns_up = open.topic == Topic::Pledge && shown.counters[open.seat].pledged == kUnknownCard;
  std::erase_if(own.options, [&](const Answer& option) {
    if (option.card == kUnknownCard) return true;
    if (turns_up) return option.card != seats_[open.seat].pledged;
    // Another device may yet play an ally's armed card.
    if (option.verb == Verb::Give && option.giver != open.seat) {
      const Pile& hand = shown.cards(static_cast<Deck>(option.value)).hands[option.giver];
      if (unarmed(setting, hand, option.giver, secrets.orders_left(option.giver))[option.card] == 0) return true;
    }
    return !open.allows(option) && !open.allows(laid_face_down(option).first);
  });
  return own;
}

std::vector<CardToArm> PrivateDecks::cards_to_arm(const Setting& setting, int seat) const {
  std::vector<CardToArm> cards;
  for (const CardId id : setting.card_ids()) {
    const Card& card = setting.card(id);
    if (const int held = seats_[seat].hand(card.deck)[id]; held > 0 && defends(card))
      cards.push_back({seat, card.id, card.name, card.text, held});
  }
  return cards;
}

std::pair<Answer, int> PrivateDecks::laid_face_down(Answer answer) {
  const CardId card = std::exchange(answer.card, kUnknownCard);
  return {answer, card};
}

void PrivateDecks::spend(const Setting& setting, int seat, const Answer& answer, StandingOrders& orders) {
  if (answer.verb == Verb::Tactic && answer.card != kNone && answer.card != kUnknownCard)
    orders.spend(seat, setting.card(answer.card).id, answer.piece);
}

bool PrivateDecks::shows_hand_to(const Setting& setting, int seat, int other) {
  const int side = setting.seat_sides[seat];
  return seat != other && setting.seat_sides[other] == side &&
         std::ranges::any_of(setting.seat_ids(), [&](SeatId ally) {
           return setting.seat_sides[ally] == side && setting.scenario.seats[ally].conference;
         });
}

void CommandHex::deal_afresh(const Setting& setting, State& state, Generator& generator) {
  state.exchanged = {};
  state.fresh = {};
  for (Counters& counters : state.counters) counters.pledged = kNone;
  for (Piece& piece : state.pieces) piece.parked = piece.parked == kNone ? piece.parked : kUnknownCard;
  for (const Deck deck : kBothDecks) {
    state.cards(deck).deck = state.cards(deck).discards = {};
    std::ranges::for_each(state.cards(deck).hands, count_only);
  }
  if (auto* draw = state.find<DrawFrame>()) draw->seen.clear();
  if (setting.options.counts_cards()) return;
  for (const CardId card : setting.card_ids())
    state.cards(setting.card(card).deck).deck[card] = static_cast<std::uint8_t>(setting.card(card).copies);
  for (const Play& play : state.plays) {
    if (play.played != kNone) --state.command.deck[play.played];
  }
  state = sample(setting, {state}, generator);
}

}  // namespace adjutant::command_hex
