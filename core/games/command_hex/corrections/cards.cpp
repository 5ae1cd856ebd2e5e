// The wrong card, and a hand of the wrong size. No card is made or mislaid, so the right one changes places with it.

#include "core/games/command_hex/play/cards.hpp"

#include "core/games/command_hex/corrections/corrections.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

int fewest_cards(Deck deck) { return deck == Deck::Command ? 1 : 0; }

/// What Rally, Short Supply and The Devil's Match have done cannot be taken back with the card.
bool plays_are_open(const Situation& now) {
  const TurnFrame::Stage stage = now.state.find<TurnFrame>()->stage;
  const auto has_acted = [&](const Play& play) {
    return play.played == kNone || play.cancelled || now.has_effect(play, Effect::Rally) ||
           now.has_effect(play, Effect::Relocate) || now.has_effect(play, Effect::Explode);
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

void tell_of_swap(const Step& step, Happening kind, SeatId seat, CardId former, CardId card) {
  const Deck deck = step.setting.card(former).deck;
  step.emit({.kind = kind, .seat = seat, .card = card, .deck = deck, .secret = true, .former = former});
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
  const auto tell = [&](SeatId holder) { tell_of_swap(step, Happening::CardTaken, holder, wanted, given); };
  for (const SeatId other : step.setting.seat_ids()) {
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

void adjust_hand(const Step& step, SeatId seat, Deck deck, int cards) {
  std::int16_t& adjustment = step.state.adjusted.hands[seat];
  if (deck == Deck::Command) adjustment = static_cast<std::int16_t>(adjustment + cards);
}

/// The turn's orders are given afresh. Pieces that have acted keep theirs, and count against the new card.
void replay_turn(const Step& step, int index, CardId card) {
  State& state = step.state;
  auto& plays = state.plays;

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
  TurnFrame& frame = *state.find<TurnFrame>();
  if (const auto* guerrillas = state.find<GuerrillaFrame>()) frame.harassed = guerrillas->sent;
  unwind(step);
  if (frame.stage != TurnFrame::Stage::SecondCard) frame.stage = TurnFrame::Stage::Prepare;
  frame.next_play = 0;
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
  adjust_hand(step, seat, deck, size - held);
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

/// The other cards of its deck that fit.
std::vector<int> replacements(const Situation& now, CardId wrong, auto fits) {
  std::vector<int> cards;
  for (const CardId id : now.setting.card_ids()) {
    const Card& card = now.setting.card(id);
    if (id != wrong && card.deck == now.setting.card(wrong).deck && card.copies > 0 && fits(id)) cards.push_back(id);
  }
  return cards;
}

Choice card_choice(const Setting& setting, int card) {
  if (card == kNone) return {.label = "None: drop it", .detail = "It goes back in its deck"};
  return {.kind = Choice::Kind::Card,
          .label = setting.rules.cards[card].name,
          .card = scene_card(setting.rules.cards[card])};
}

void add_wrong_card(const Step& step, CardId wrong, FactPage page, EditableFact fact, EditableFacts& facts) {
  page.subject = facts.correction(fact, 0);
  page.question = fmt::format("Which card should it be, in place of {}?", card_name(step.setting, wrong));
  fact.choice = [step](int card) { return card_choice(step.setting, card); };
  if (!fact.sentence) fact.sentence = [](int /*secret*/) { return ""; };
  facts.add_page(std::move(page), [&] { facts.add(std::move(fact)); });
}

/// With no right card, the wrong one goes back in its deck.
void replace_held(const Step& step, SeatId seat, CardId wrong, CardId right) {
  const Deck deck = step.setting.card(wrong).deck;
  Cards& cards = step.state.cards(deck);
  tell_of_swap(step, Happening::CardCorrected, seat, wrong, right);
  if (right != kNone) {
    swap_with_spare(step, seat, right, wrong);
    swap_in(cards.hands[seat], wrong, right);
  } else {
    --cards.hands[seat][wrong];
    ++cards.deck[wrong];
    adjust_hand(step, seat, deck, -1);
  }
  forget_fresh_cards_gone(step.state);
}

void add_hand(const Step& step, SeatId seat, Deck deck, EditableFacts& facts) {
  const Setting& setting = step.setting;
  if (setting.rules.deck_size(deck) == 0) return;
  const Pile& hand = step.state.cards(deck).hands[seat];
  const auto [fewest, most] = hand_limits(step.now(), seat, deck);
  const std::string noun = deck == Deck::Command ? "Command card" : "Tactician card";
  facts.add({.id = std::string(kDeckNames[static_cast<int>(deck)]),
             .seat = seat,
             .label = noun + "s",
             .values = numbers_from(fewest, most),
             .current = hand.size(),
             .set = [=](int size) { resize_hand(step, seat, deck, size); },
             .sentence =
                 [=, held = hand.size()](int size) {
                   return fmt::format("{} hold {}, not {}", step.setting.seat_names[seat], counted(size, noun), held);
                 }});
  for (const CardId wrong : setting.card_ids()) {
    if (hand[wrong] == 0) continue;
    std::vector<int> cards =
        replacements(step.now(), wrong, [&](CardId card) { return has_spare(step.now(), card, hand[card]); });
    if (hand.size() > fewest_cards(deck)) cards.insert(cards.begin(), kNone);
    add_wrong_card(step, wrong, {.opener = card_choice(setting, wrong)},
                   {.id = "held-card",
                    .seat = seat,
                    .which = wrong,
                    .values = cards,
                    .set = [=](int right) { replace_held(step, seat, wrong, static_cast<CardId>(right)); }},
                   facts);
  }
}

}  // namespace

std::vector<int> other_plays(const Situation& now, int play) {
  if (!plays_are_open(now)) return {};
  return replacements(now, now.state.plays[play].played, [&](CardId card) { return may_have_played(now, play, card); });
}

void add_card_facts(const Step& step, EditableFacts& facts) {
  const Setting& setting = step.setting;
  const char* help =
      setting.options.secret_hands
          ? "A higher number draws from the deck. To change or drop a card, pick it while its owner holds the device."
          : "A higher number draws from the deck. To change or drop a card, pick it.";
  for (const SeatId seat : setting.seat_ids()) {
    facts.add_page({.subject = {.fact = "cards", .seat = seat},
                    .opener = {.label = "Cards: " + setting.seat_names[seat]},
                    .question = fmt::format("What cards do {} hold?", setting.seat_names[seat]),
                    .help = setting.options.real_cards ? "" : help},
                   [&] {
                     for (const Deck deck : {Deck::Command, Deck::Tactician}) add_hand(step, seat, deck, facts);
                   });
  }
  for (const int play : step.state.play_ids()) {
    const CardId wrong = step.state.plays[play].played;
    std::vector<int> others = other_plays(step.now(), play);
    if (others.empty()) continue;
    const auto sentence = [=](int right) {
      return fmt::format("{} played {}, not {}", step.setting.seat_names[step.state.seat],
                         card_name(step.setting, static_cast<CardId>(right)), card_name(step.setting, wrong));
    };
    add_wrong_card(step, wrong,
                   {.opener = {.label = "Wrong card played", .detail = card_name(setting, wrong)},
                    .help = "Moves and attacks already made will stand."},
                   {.id = "played-card",
                    .which = play,
                    .values = others,
                    .set = [=](int right) { replay_turn(step, play, static_cast<CardId>(right)); },
                    .sentence = sentence},
                   facts);
  }
}

void add_parked_card(const Step& step, PieceId square, EditableFacts& facts) {
  const CardId wrong = step.piece(square).parked;
  if (wrong == kNone || wrong == kUnknownCard) return;
  const auto set = [=](int card) {
    const SeatId seat = step.setting.seat(square);
    const auto right = static_cast<CardId>(card);
    tell_of_swap(step, Happening::CardCorrected, seat, wrong, right);
    if (!swap_in(step.state.command.hands[seat], right, wrong)) swap_with_spare(step, seat, right, wrong);
    step.piece(square).parked = right;
  };
  add_wrong_card(
      step, wrong, {.opener = {.label = "Wrong card tied up", .detail = card_name(step.setting, wrong)}},
      {.id = "parked-card",
       .values = replacements(step.now(), wrong, [&](CardId card) { return has_spare(step.now(), card, 0); }),
       .set = set},
      facts);
}

Generator correction_generator(const Step& step, SeatId seat, Deck deck) {
  const int held = step.state.cards(deck).hands[seat].size();
  return step.key(Purpose::Correction, seat, 2 * held + static_cast<int>(deck)).generator(step.setting.options.seed);
}

}  // namespace adjutant::command_hex
