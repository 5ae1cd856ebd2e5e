// Which side begins, where the scenario leaves that to the cards or the dice.
#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

void begin_with(const Step& step, int side) {
  step.state.seat = step.setting.first_seat_of(side);
  step.emit({.kind = Happening::MovesFirst, .seat = step.state.seat});
  step.pop();
}

void show_cards(const Step& step) {
  std::array<int, kSides> orders{};
  for (int side = 0; side < kSides; ++side) {
    const SeatId seat = step.setting.first_seat_of(side);
    const CardId card = step.state.counters[seat].pledged;
    orders[side] = orders_on(step.setting.card(card), step.state.command.hands[seat].size());
    step.emit({.kind = Happening::CardPledged, .seat = seat, .card = card, .amount = orders[side]});
  }
  const int on_a_tie = step.setting.ties_to != kNone ? step.setting.ties_to : step.setting.seat_sides[0];
  begin_with(step, orders[0] == orders[1] ? on_a_tie : static_cast<int>(orders[1] < orders[0]));
}

void ask_to_show(const Step& step, SeatId seat, bool face_down) {
  step.ask(Topic::Pledge, seat);
  step.question.secret = step.question.cue = true;
  if (face_down) {
    for (const CardId card : kinds_held(step.now(), seat, Deck::Command))
      step.offer({.verb = Verb::Card, .card = card});
    return;
  }
  for (const CardId card : step.setting.card_ids()) {
    if (step.setting.card(card).deck == Deck::Command && may_hold(step.now(), seat, card))
      step.offer({.verb = Verb::Card, .card = card});
  }
}

/// Apart, the first lays his card face down, and turns it up once the second has chosen.
void ask_pledge(const Step& step) {
  for (const CardId lacking : {CardId{kNone}, kUnknownCard}) {
    for (int side = 0; side < kSides; ++side) {
      const SeatId seat = step.setting.first_seat_of(side);
      if (step.state.counters[seat].pledged == lacking)
        return ask_to_show(step, seat, step.setting.options.apart && side == 0 && lacking == kNone);
    }
  }
  show_cards(step);
}

}  // namespace

int orders_on(const Card& card, int command) {
  const auto figure = [&](int orders) { return orders == Card::kCommand ? command : orders; };
  if (card.is_reaction()) return 0;
  if (card.effect == Effect::Sections)
    return figure(card.sections[Left]) + figure(card.sections[Centre]) + figure(card.sections[Right]);
  if (card.effect == Effect::SharedSections) return figure(card.shared_orders());
  return card.count > 0 ? card.count : command;
}

void run(const Step& step, FirstMoveFrame& frame) {
  constexpr int kDice = 4;
  if (step.setting.scenario.first_move == Scenario::FirstMove::Cards) return ask_pledge(step);
  const SeatId seat = step.setting.first_seat_of(frame.sabres == kNone ? 0 : 1);
  step.ask_dice(Topic::FirstMoveDice, seat, {kDice, {only(Symbol::Sabres)}},
                step.key(Purpose::FirstMove, seat, frame.ties));
}

void take(const Step& step, FirstMoveFrame& frame, const Answer& answer) {
  const auto seat = static_cast<SeatId>(step.question.seat);
  if (answer.verb == Verb::Card) {
    step.state.counters[seat].pledged = answer.card;
    return;
  }
  step.emit_roll(answer, Purpose::FirstMove);
  step.emit({.kind = Happening::FirstMoveRolled, .seat = seat, .amount = answer.tally[0]});
  const int first = std::exchange(frame.sabres, answer.tally[0]);
  if (first == kNone) return;
  if (first != answer.tally[0]) return begin_with(step, static_cast<int>(answer.tally[0] > first));
  if (step.setting.ties_to != kNone) return begin_with(step, step.setting.ties_to);
  frame = {.ties = frame.ties + 1};
}

}  // namespace adjutant::command_hex
