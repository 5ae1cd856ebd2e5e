// The wrong card, and a hand of the wrong size. No card is made or mislaid, so the right one changes places with it.

#include "core/napoleonic/play/cards.hpp"

#include "core/napoleonic/corrections/corrections.hpp"

namespace adjutant::napoleonic {
namespace {

CardId card_named(const Setting& setting, const std::string& id) {
  return static_cast<CardId>(index_of(setting.rules.cards, id));
}

int fewest_cards(Deck deck) { return deck == Deck::Command ? 1 : 0; }

/// What Rally, Short Supply and The Devil's Match have done cannot be taken back with the card.
bool plays_are_open(const Situation& now) {
  const TurnFrame::Stage stage = now.state.find<TurnFrame>()->stage;
  const auto has_acted = [&](const Play& play) {
    return play.played == kNone || now.has_effect(play, Effect::Rally) || now.has_effect(play, Effect::Relocate) ||
           now.has_effect(play, Effect::Explode);
  };
  return !now.state.over() && stage <= TurnFrame::Stage::Discard &&
         (stage == TurnFrame::Stage::SecondCard || std::ranges::none_of(now.state.plays, has_acted));
}

bool may_have_played(const Situation& now, int play, CardId card) {
  const auto& plays = now.state.plays;
  const Card& kind = now.setting.card(card);
  const bool pairs =
      plays.size() == 1 || kind.is_section_card() || now.setting.card(plays[1 - play].played).is_section_card();
  return pairs && (now.setting.options.real_cards || now.state.command.hands[now.state.seat][card] > 0);
}

/// Any copy that is neither in the hand itself nor in play, wherever it is: so the offer betrays no other hand.
bool has_spare(const Situation& now, CardId card, int in_hand) {
  const bool discarded = now.state.find<TurnFrame>()->stage > TurnFrame::Stage::Discard;
  const auto in_play = discarded ? 0 : std::ranges::count(now.state.plays, card, &Play::played);
  return now.setting.card(card).copies > in_hand + in_play;
}

bool swap_in(Pile& pile, CardId wanted, CardId given) {
  if (pile[wanted] == 0) return false;
  --pile[wanted];
  ++pile[given];
  return true;
}

/// With secret hands the discards come last, as taking from them would show that the deck has no such card.
void swap_with_spare(const Step& step, SeatId seat, CardId wanted, CardId given) {
  State& state = step.state;
  Cards& cards = state.cards(step.setting.card(wanted).deck);
  const auto from = [&](Pile& pile) { return swap_in(pile, wanted, given); };
  const auto from_loose = [&](CardId& card) {
    if (card != wanted) return false;
    card = given;
    return true;
  };
  if (from(cards.deck) || std::ranges::any_of(state.exchanged, from)) return;
  if (!step.setting.options.secret_hands && from(cards.discards)) return;
  const auto tell = [&](SeatId holder) {
    step.emit({.kind = Happening::CardTaken,
               .seat = holder,
               .card = given,
               .deck = step.setting.card(given).deck,
               .secret = true,
               .former = wanted});
  };
  for (const SeatId other : ids<SeatId>(step.setting.seats())) {
    if (other != seat && from(cards.hands[other])) return tell(other);
  }
  auto* draw = state.find<DrawFrame>();
  if (draw != nullptr && std::ranges::any_of(draw->seen, from_loose)) return;
  for (const PieceId unit : state.piece_ids()) {
    if (from_loose(state.pieces[unit].parked)) return tell(step.setting.seat(unit));
  }
  from(cards.discards);
}

void forget_fresh_cards_gone(State& state) {
  const Pile& hand = state.tactician.hands[state.seat];
  for (CardId card = 0; card <= kUnknownCard; ++card) state.fresh[card] = std::min(state.fresh[card], hand[card]);
}

void count_in(const Step& step, SeatId seat, Deck deck, int cards) {
  std::int16_t& adjustment = step.state.adjusted.hands[seat];
  if (deck == Deck::Command) adjustment = static_cast<std::int16_t>(adjustment + cards);
}

/// The turn's orders are given afresh. Pieces that have acted keep theirs, and count against the new card.
void replay_turn(const Step& step, int index, CardId card) {
  State& state = step.state;
  auto& plays = state.plays;
  step.emit({.kind = Happening::PlayCorrected, .seat = state.seat, .card = card, .former = plays[index].played});
  if (!step.setting.options.real_cards) swap_in(state.command.hands[state.seat], card, plays[index].played);
  plays[index].played = card;
  for (Play& play : plays) play = {.played = play.played, .card = play.played, .command = play.command};
  const bool reverses = plays.size() == 2 && !step.setting.card(plays[1].played).is_section_card();
  if (reverses) std::ranges::reverse(plays);
  for (Piece& piece : state.pieces) {
    Activity& turn = piece.turn;
    if (turn.order == kNone || turn.order == kExtraOrder) continue;
    if (reverses) turn.order = static_cast<std::int8_t>(1 - turn.order);
    if (turn.moved > 0 || turn.battled || turn.changed) continue;
    turn.ordered = turn.with_leader = false;
    turn.order = kNone;
  }
  unwind(step);
  TurnFrame& frame = *state.find<TurnFrame>();
  if (frame.stage != TurnFrame::Stage::SecondCard) frame.stage = TurnFrame::Stage::Prepare;
  frame.next_play = 0;
}

}  // namespace

bool may_replace_card(const Situation& now, const Correction& correction) {
  const Setting& setting = now.setting;
  const CardId wrong = card_named(setting, correction.name);
  const CardId right = card_named(setting, correction.other);
  if (wrong == kNone || wrong == right) return false;
  const Deck deck = setting.card(wrong).deck;
  const Pile& hand = now.state.cards(deck).hands[correction.seat];
  const bool in_hand = correction.value == 0 && correction.piece == kNone;
  if (correction.other.empty()) return in_hand && hand[wrong] > 0 && hand.size() > fewest_cards(deck);
  if (right == kNone || setting.card(right).deck != deck || setting.card(right).copies == 0) return false;
  if (in_hand) return hand[wrong] > 0 && has_spare(now, right, hand[right]);
  if (correction.value != 0) {
    const int play = correction.value - 1;
    return play >= 0 && play < now.state.plays.size() && correction.seat == now.state.seat && plays_are_open(now) &&
           now.state.plays[play].played == wrong && may_have_played(now, play, right);
  }
  return correction.piece >= 0 && correction.piece < now.state.pieces.size() &&
         setting.members[correction.piece].seat == correction.seat &&
         now.state.pieces[correction.piece].parked == wrong && has_spare(now, right, 0);
}

void replace_card(const Step& step, const Correction& correction) {
  const auto seat = static_cast<SeatId>(correction.seat);
  const CardId wrong = card_named(step.setting, correction.name);
  const CardId right = correction.other.empty() ? CardId{kNone} : card_named(step.setting, correction.other);
  if (correction.value != 0) return replay_turn(step, correction.value - 1, right);
  const Deck deck = step.setting.card(wrong).deck;
  Pile& hand = step.state.cards(deck).hands[seat];
  step.emit(
      {.kind = Happening::CardCorrected, .seat = seat, .card = right, .deck = deck, .secret = true, .former = wrong});
  if (correction.piece != kNone) {
    if (!swap_in(hand, right, wrong)) swap_with_spare(step, seat, right, wrong);
    step.state.pieces[correction.piece].parked = right;
  } else if (right != kNone) {
    swap_with_spare(step, seat, right, wrong);
    swap_in(hand, wrong, right);
  } else {
    --hand[wrong];
    ++step.state.cards(deck).deck[wrong];
    count_in(step, seat, deck, -1);
  }
  forget_fresh_cards_gone(step.state);
}

std::optional<Correction> played_card_subject(const Situation& now, int play) {
  if (!plays_are_open(now)) return std::nullopt;
  Correction subject{.value = play + 1,
                     .kind = Correction::Kind::Card,
                     .seat = now.state.seat,
                     .name = now.setting.card(now.state.plays[play].played).id};
  const bool possible = std::ranges::any_of(now.setting.rules.cards, [&](const Card& card) {
    subject.other = card.id;
    return may_replace_card(now, subject);
  });
  subject.other.clear();
  return possible ? std::optional(subject) : std::nullopt;
}

std::pair<int, int> hand_limits(const Situation& now, int seat, Deck deck) {
  constexpr int kMostAtOnce = 4;
  const int held = now.state.cards(deck).hands[seat].size();
  // The deck must be left enough for any draw.
  int room = now.setting.rules.deck_size(deck) - (deck == Deck::Command ? kMaxDraw : 0);
  for (int other = 0; other < now.setting.seats(); ++other)
    room -= deck == Deck::Command ? command_cards_of(now, other) : now.state.tactician.hands[other].size();
  if (deck == Deck::Command) room = std::min(room, kMaxHand - command_cards_of(now, seat));
  // One of the app's cards is dropped by name.
  const int fewest = now.setting.options.real_cards ? std::min(fewest_cards(deck), held) : held;
  return {fewest, held + std::clamp(room, 0, kMostAtOnce)};
}

void resize_hand(const Step& step, SeatId seat, Deck deck, int size) {
  Cards& cards = step.state.cards(deck);
  Pile& hand = cards.hands[seat];
  const auto held = static_cast<std::int16_t>(hand.size());
  step.emit({.kind = Happening::HandCorrected, .seat = seat, .deck = deck, .amount = size, .total = held});
  count_in(step, seat, deck, size - held);
  if (step.setting.options.real_cards) hand[kUnknownCard] = static_cast<std::uint8_t>(size);
  while (hand.size() < size) {
    if (cards.deck.size() == 0) reshuffle(step, deck);
    Generator generator = correction_generator(step, seat, deck);
    const CardId card = cards.deck.take_at_random(generator);
    ++hand[card];
    step.emit({.kind = Happening::CardDrawn, .seat = seat, .card = card, .deck = deck, .secret = true});
  }
  forget_fresh_cards_gone(step.state);
}

Generator correction_generator(const Step& step, SeatId seat, Deck deck) {
  const int held = step.state.cards(deck).hands[seat].size();
  return step.key(Purpose::Correction, seat, 2 * held + static_cast<int>(deck)).generator(step.setting.options.seed);
}

}  // namespace adjutant::napoleonic
