#include "core/games/command_hex/play/cards.hpp"

#include "core/games/command_hex/field/command.hpp"

namespace adjutant::command_hex {
namespace {

/// A Tactician card must have been in the hand when the turn began.
int playable(const Situation& now, int seat, Deck deck, CardId card) {
  const bool may_be_fresh = deck == Deck::Tactician && seat == now.state.seat;
  const int fresh = card == kUnknownCard ? now.state.fresh.size() : now.state.fresh[card];
  return now.state.cards(deck).hands[seat][card] - (may_be_fresh ? fresh : 0);
}

bool has_leader(const Situation& now, PieceId unit, Leading leading) {
  if (leading == Leading::Any || !now.state.on_map || now.setting.is_leader(unit) || now.is_led(unit)) return true;
  const auto own_leader = [&](PieceId other) {
    return !now.is_foe(other, now.setting.side(unit)) && now.setting.serves(now.state.leader_at[now.hex(other)], unit);
  };
  return leading == Leading::Near && now.count_neighbours(unit, own_leader) > 0;
}

/// Whether a seat could hold it, for all that the enemy can tell.
bool might_hold(const Situation& now, int seat, CardId card) {
  const Card& kind = now.setting.card(card);
  const Cards& cards = now.state.cards(kind.deck);
  return (now.setting.options.apart || cards.discards[card] < kind.copies) && cards.hands[seat].size() > 0;
}

/// Whether a seat is asked about cards that it only might hold. A lone person is spared: the computer reads nothing
/// into a question that is not put.
bool must_bluff(const Setting& setting, int seat) {
  const Options& options = setting.options;
  const auto is_another_person = [&](int other) { return other != seat && !options.by_computer(other); };
  return options.secret_hands &&
         (options.by_computer(seat) || std::ranges::any_of(ids<int>(setting.seats()), is_another_person));
}

}  // namespace

bool may_hold(const Situation& now, int seat, CardId card) {
  const Card& kind = now.setting.card(card);
  return kind.copies > 0 && (playable(now, seat, kind.deck, card) > 0 ||
                             (now.setting.options.counts_cards() && playable(now, seat, kind.deck, kUnknownCard) > 0));
}

FixedVector<CardId, kMaxCardKinds> kinds_held(const Situation& now, int seat, Deck deck) {
  const Pile& hand = now.state.cards(deck).hands[seat];
  if (hand[kUnknownCard] > 0) return {kUnknownCard};
  const auto held = [&](CardId card) { return hand[card] > 0; };
  return now.setting.card_ids() | std::views::filter(held) | std::ranges::to<FixedVector<CardId, kMaxCardKinds>>();
}

int count_parked(const Situation& now, int seat) {
  return now.count_pieces(
      [&](PieceId unit) { return now.setting.seat(unit) == seat && now.piece(unit).parked != kNone; });
}

int command_cards_of(const Situation& now, int seat) {
  const State& state = now.state;
  int cards = state.command.hands[seat].size() + state.command.owed[seat] + count_parked(now, seat);
  const auto* draw = state.find<DrawFrame>();
  if (draw != nullptr && draw->seat == seat && draw->deck == Deck::Command) ++cards;
  const TurnFrame& turn = *state.find<TurnFrame>();
  if (seat == state.seat && turn.stage <= TurnFrame::Stage::Refill)
    cards += state.plays.size() - (turn.stage == TurnFrame::Stage::Refill ? turn.next_play : 0);
  return cards;
}

int count_squares(const Situation& now, int seat, bool masses) {
  return now.count_pieces([&](PieceId unit) {
    return now.setting.seat(unit) == seat && now.piece(unit).square && now.type(unit).mass == masses;
  });
}

void take_from_hand(const Step& step, int seat, Deck deck, CardId card) {
  Pile& hand = step.state.cards(deck).hands[seat];
  if (hand[card] == 0) card = kUnknownCard;
  // The computer's try-outs give a private hand its true cards, and then any of them will do for an unknown one.
  if (hand[card] == 0) card = CardId(std::max(index_where(hand.counts, [](int held) { return held > 0; }), 0));
  --hand[card];
}

void discard(const Step& step, CardId card) {
  if (step.setting.options.real_cards || card == kUnknownCard) return;
  const Card& kind = step.setting.card(card);
  std::uint8_t& copies = step.state.cards(kind.deck).discards[card];
  if (!step.setting.options.apart || (kind.deck == Deck::Tactician && copies < kind.copies)) ++copies;
}

void reshuffle(const Step& step, Deck deck) {
  Cards& cards = step.state.cards(deck);
  // Apart, each private deck is made whole instead.
  if (step.setting.options.apart) cards.discards = {};
  cards.deck.take_all(cards.discards);
  if (deck == Deck::Command) {
    for (Pile& exchanged : step.state.exchanged) cards.deck.take_all(exchanged);
  }
  step.emit({.kind = Happening::Reshuffled, .deck = deck});
}

void spend(const Step& step, const Answer& answer) {
  const auto seat = static_cast<SeatId>(step.question.seat);
  const bool shift = answer.verb == Verb::ShiftLeader;
  const Deck deck = shift ? Deck::Tactician : step.setting.card(answer.card).deck;
  take_from_hand(step, seat, deck, answer.card);
  discard(step, answer.card);
  step.emit({.kind = shift ? Happening::LeaderShifted : Happening::TacticPlayed,
             .seat = seat,
             .piece = answer.piece,
             .card = answer.card});
  if (deck == Deck::Command) {
    ++step.state.command.owed[seat];
    return;
  }
  if (seat == step.state.seat) step.state.find<TurnFrame>()->tactic_played = true;
  if (answer.piece == kNone || step.setting.seat(answer.piece) != seat) return;
  Activity& activity = step.piece(answer.piece).turn;
  activity.tactic = answer.card;
  activity.tactic_spent = shift;
}

CardOffers::CardOffers(const Situation& now, int seat) : now_(now), seat_(seat) {
  const bool bluffs = must_bluff(now.setting, seat);
  for (const CardId card : now.setting.card_ids()) {
    const Card& kind = now.setting.card(card);
    if (kind.deck == Deck::Command && !kind.is_reaction()) continue;
    if (bluffs ? might_hold(now, seat, card) : may_hold(now, seat, card)) cards_.push_back(card);
  }
}

bool CardOffers::holds(CardId card) const {
  return card == kUnknownCard ? playable(now_, seat_, Deck::Tactician, card) > 0 : may_hold(now_, seat_, card);
}

bool CardOffers::may_receive(PieceId piece, CardId id) const {
  const Card& card = now_.setting.card(id);
  if (!now_.piece(piece).in_play() || !card.troops.admits(now_.type_id(piece))) return false;
  if (card.deck == Deck::Tactician && now_.piece(piece).turn.tactic != kNone) return false;
  // Of two cards at a table, it may not be known yet which gave the order.
  if (!card.not_with.names.empty() && plays_in_doubt(now_, piece).empty() && card.not_with.has(card_for(now_, piece)))
    return false;
  return has_leader(now_, piece, card.leader);
}

void CardOffers::add(const Answer& answer) {
  conceivable_ = true;
  if (question_ == nullptr) return;
  if (holds(answer.card)) question_->options.push_back(answer);
  if (now_.setting.options.secret_hands) question_->secret = question_->cue = true;
}

}  // namespace adjutant::command_hex
