// Turning the card in play into a number of orders.

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {
namespace {

const Card& card_in_play(const Step& step) { return step.setting.rules.cards[step.state.play.card]; }

int count_active(const Step& step, auto predicate) {
  const auto matches = [&](PieceId piece) { return step.now().is_active(piece) && predicate(piece); };
  return static_cast<int>(std::ranges::count_if(step.state.piece_ids(), matches));
}

int count_named_troops(const Step& step) {
  const Card& card = card_in_play(step);
  return count_active(step, [&](PieceId piece) {
    return card.effect == Effect::Leaders ? step.setting.is_leader(piece)
                                          : card.troops.has(step.setting.type_id(piece));
  });
}

void order_any_one_unit(const Step& step) {
  step.state.play.plain = true;
  step.state.play.slots = {1};
  step.pop();
}

void order_named_troops(const Step& step) {
  const Card& card = card_in_play(step);
  // A table cannot tell which units are led, but there are no more of them than there are leaders.
  const bool one_each = card.effect == Effect::Leaders && !step.state.on_map;
  const int all = one_each ? count_named_troops(step) : kMaxPieces;
  step.state.play.slots = {static_cast<std::int16_t>(card.count > 0 ? card.count : all)};
  step.pop();
}

void ask_section(const Step& step) {
  step.ask(Topic::Section, step.state.seat);
  for (const std::int16_t section : ids<std::int16_t>(kSections)) {
    const auto stands_there = [&](PieceId piece) {
      const unsigned sections = step.setting.tiles[step.piece(piece).hex].sections[step.setting.side(piece)];
      return slots_for(step.now(), piece) != 0 && (sections >> static_cast<unsigned>(section) & 1U) != 0;
    };
    if (count_active(step, stands_there) > 0) step.offer({.verb = Verb::Section, .value = section});
  }
  if (step.question.options.empty()) order_named_troops(step);
}

void prepare_troops(const Step& step) {
  const Card& card = card_in_play(step);
  if (card.fallback && count_named_troops(step) == 0) return order_any_one_unit(step);
  if (card.or_one_unit) {
    // At a table, moves need no answer, so only the other use can matter.
    if (!step.state.on_map) return order_any_one_unit(step);
    step.ask(Topic::CardUse, step.state.seat);
    step.offer({.verb = Verb::Done});
    return step.offer({.verb = Verb::OneUnit});
  }
  if (card.one_section && step.state.on_map) return ask_section(step);
  order_named_troops(step);
}

void ask_command_dice(const Step& step, bool flags_count) {
  Throw dice{step.state.play.command, {only(Face::Infantry), only(Face::Cavalry), only(Face::Artillery)}};
  if (flags_count) dice.counted.push_back(only(Face::Flag));
  step.ask_dice(Topic::CardDice, step.state.seat, dice, step.key(Purpose::Card, step.state.seat));
}

}  // namespace

void run(const Step& step, PrepareFrame& /*frame*/) {
  const Card& card = card_in_play(step);
  Play& play = step.state.play;
  switch (card.effect) {
    case Effect::Sections:
      for (int section = 0; section < kSections; ++section) {
        const int orders = card.sections[section];
        play.slots[section] = static_cast<std::int16_t>(orders == Card::kCommand ? play.command : orders);
      }
      return step.pop();
    case Effect::Troops:
    case Effect::Leaders:
      return prepare_troops(step);
    case Effect::Dice:
      return ask_command_dice(step, true);
    case Effect::Rally: {
      const auto weakened = [&](PieceId unit) { return step.piece(unit).blocks < step.setting.members[unit].blocks; };
      return count_active(step, weakened) > 0 ? ask_command_dice(step, false) : step.pop();
    }
    case Effect::Relocate:
      return step.state.on_map ? step.replace(RelocateFrame{}) : step.pop();
    case Effect::Copy:
    case Effect::FirstStrike:
      return step.pop();
  }
}

void take(const Step& step, PrepareFrame& /*frame*/, const Answer& answer) {
  Play& play = step.state.play;
  if (answer.verb == Verb::OneUnit) return order_any_one_unit(step);
  if (answer.verb == Verb::Section) play.section = static_cast<std::int8_t>(answer.value);
  if (answer.verb != Verb::Roll) return order_named_troops(step);
  const bool rally = card_in_play(step).effect == Effect::Rally;
  step.emit_roll(answer, Purpose::Card);
  step.emit({.kind = rally ? Happening::RallyRolled : Happening::OrdersRolled,
             .seat = step.state.seat,
             .tally = answer.tally});
  if (rally) return step.replace(RallyFrame{.blocks = {answer.tally[0], answer.tally[1], answer.tally[2]}});
  std::ranges::copy(answer.tally, play.slots.begin());
  step.pop();
}

}  // namespace adjutant::napoleonic
