// How a turn opens: its one or two Command cards, and what a player may do first or instead.

#include "core/games/command_hex/play/turn.hpp"

#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

void offer_command_cards(const Step& step, bool section_cards_only) {
  for (const CardId id : step.setting.card_ids()) {
    const Card& card = step.setting.card(id);
    if (card.deck != Deck::Command || (section_cards_only && !card.is_section_card())) continue;
    if (may_hold(step.now(), step.state.seat, id)) step.offer({.verb = Verb::Card, .card = id});
  }
}

void offer_tactics(const Step& step) {
  const Situation now = step.now();
  CardOffers offers = offer_cards(step);
  offers.on_own(Effect::Reform, [&](PieceId unit, CardId /*card*/) { return now.blocks_lost(unit) > 0; });
  offers.on_any(Effect::Relocate, [&](PieceId unit, CardId /*card*/) { return may_relocate(now, unit); });
}

bool has_discards(const State& state, Deck deck) {
  const auto holds_cards = [](const Pile& pile) { return pile.size() > 0; };
  return holds_cards(state.cards(deck).discards) ||
         (deck == Deck::Command && std::ranges::any_of(state.exchanged, holds_cards));
}

void play_card(const Step& step, TurnFrame& frame, CardId card) {
  State& state = step.state;
  auto& plays = state.plays;
  const auto command = static_cast<std::int8_t>(state.command.hands[state.seat].size() + plays.size());
  plays.push_back({.played = card, .card = card, .command = command});
  take_from_hand(step, state.seat, Deck::Command, card);
  step.emit({.kind = Happening::CardPlayed, .seat = state.seat, .card = card, .amount = plays.size() - 1});
  if (!step.setting.card(card).is_section_card()) std::ranges::reverse(plays);
  const bool more = plays.size() < step.setting.scenario.seats[state.seat].cards_per_turn;
  frame.stage = more ? TurnFrame::Stage::SecondCard : TurnFrame::Stage::Prepare;
}

void exchange(const Step& step, TurnFrame& frame, CardId card) {
  State& state = step.state;
  take_from_hand(step, state.seat, Deck::Command, card);
  if (card != kUnknownCard) ++state.exchanged[state.seat][card];
  step.emit({.kind = Happening::CardExchanged, .seat = state.seat, .card = card, .secret = true});
  state.plays.push_back({});
  frame.stage = TurnFrame::Stage::Discard;
}

void play_tactic(const Step& step, const Answer& answer) {
  if (effect_of(step, answer) == Effect::Reform)
    return step.push(TacticFrame{.card = answer.card, .piece = answer.piece});
  step.piece(answer.piece).turn.resupplying = step.now().is_active(answer.piece);
  if (step.state.on_map) return step.push(RelocateFrame{.unit = answer.piece});
  place(step, answer.piece, kNone, Happening::Relocated);
}

}  // namespace

void ask_card(const Step& step, const TurnFrame& frame) {
  const State& state = step.state;
  const Scenario& scenario = step.setting.scenario;
  step.ask(Topic::PlayCard, state.seat);
  step.question.secret = step.question.cue = true;
  if (const CardId pledged = state.counters[state.seat].pledged;
      pledged != kNone && may_hold(step.now(), state.seat, pledged))
    return step.offer({.verb = Verb::Card, .card = pledged});
  offer_command_cards(step, false);
  offer_tactics(step);
  if (scenario.exchange && !frame.tactic_played) {
    for (const CardId card : kinds_held(step.now(), state.seat, Deck::Command))
      step.offer({.verb = Verb::Exchange, .card = card});
  }
  if (scenario.reshuffle_by_agreement && !step.setting.options.apart &&
      (has_discards(state, Deck::Command) || has_discards(state, Deck::Tactician))) {
    step.offer({.verb = Verb::Reshuffle});
  }
  if (scenario.adjust_start > 0 && state.on_map && state.turn == 1 && !frame.tactic_played)
    step.offer({.verb = Verb::Adjust});
}

void ask_second_card(const Step& step) {
  step.ask(Topic::SecondCard, step.state.seat);
  step.question.secret = true;
  step.question.cue = step.setting.options.secret_hands;
  offer_command_cards(step, !step.setting.card(step.state.plays[0].played).is_section_card());
  step.offer({.verb = Verb::Done});
}

void take_opening(const Step& step, TurnFrame& frame, const Answer& answer) {
  step.state.counters[step.state.seat].pledged = kNone;
  switch (answer.verb) {
    case Verb::Card:
      return play_card(step, frame, answer.card);
    case Verb::Exchange:
      return exchange(step, frame, answer.card);
    case Verb::Tactic:
      return play_tactic(step, answer);
    case Verb::Adjust:
      return step.push(SetupFrame{});
    case Verb::Reshuffle:
      for (const Deck deck : {Deck::Command, Deck::Tactician}) {
        if (has_discards(step.state, deck)) reshuffle(step, deck);
      }
      return;
    default:
      frame.stage = TurnFrame::Stage::Prepare;
  }
}

}  // namespace adjutant::command_hex
