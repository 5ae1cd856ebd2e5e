// Allies move cards between their hands.

#include "core/games/command_hex/play/cards.hpp"

namespace adjutant::command_hex {
namespace {

void offer_gifts(const Step& step, SeatId giver, SeatId taker, Deck deck) {
  const auto& hands = step.state.command.hands;
  const bool can_spare = hands[giver].size() > step.setting.scenario.conference_keeps;
  // Cards tied to squares will come back, and the hand must have room for them.
  const int parked = count_parked(step.now(), taker);
  if (deck == Deck::Command && (!can_spare || hands[taker].size() + parked >= kMaxHand)) return;
  for (const CardId card : kinds_held(step.now(), giver, deck)) {
    step.offer(
        {.verb = Verb::Give, .card = card, .giver = giver, .taker = taker, .value = static_cast<std::int16_t>(deck)});
  }
}

}  // namespace

void run(const Step& step, ConferenceFrame& /*frame*/) {
  const Setting& setting = step.setting;
  step.ask(Topic::Conference, step.state.seat);
  step.question.secret = true;
  step.offer({.verb = Verb::Done});
  const auto ally = [&](SeatId seat) { return setting.seat_sides[seat] == step.now().active_side(); };
  for (const SeatId giver : setting.seat_ids()) {
    for (const SeatId taker : setting.seat_ids()) {
      if (giver == taker || !ally(giver) || !ally(taker)) continue;
      for (const Deck deck : {Deck::Command, Deck::Tactician}) offer_gifts(step, giver, taker, deck);
    }
  }
}

void take(const Step& step, ConferenceFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  const auto deck = static_cast<Deck>(answer.value);
  take_from_hand(step, answer.giver, deck, answer.card);
  ++step.state.cards(deck).hands[answer.taker][answer.card];
  step.emit({.kind = Happening::CardGiven,
             .seat = answer.giver,
             .taker = answer.taker,
             .card = answer.card,
             .deck = deck,
             .secret = true});
}

}  // namespace adjutant::command_hex
