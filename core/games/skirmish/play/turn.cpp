// The order of a turn, and what a side may do in its part of it.

#include <utility>

#include "core/games/skirmish/play/step.hpp"
#include "core/wargame/turn_start.hpp"

namespace adjutant::skirmish {
namespace {

/// Phase::Initiative after the last.
Phase phase_after(Phase phase, TurnOrder order) {
  using enum Phase;
  static constexpr std::array kFireBetween{Initiative, FirstMoves, SecondFires, FirstFires, SecondMoves, Initiative};
  static constexpr std::array kMovesFirst{Initiative, FirstMoves, SecondMoves, FirstFires, SecondFires, Initiative};
  return *(std::ranges::find(order == TurnOrder::FireBetween ? kFireBetween : kMovesFirst, phase) + 1);
}

/// False when the side has nothing to do, and need not be asked.
bool offer_orders(const Step& step) {
  const Situation now = step.now();
  if (step.state.firing()) {
    step.on_map() ? offer_map_fire(step) : offer_table_fire(step);
    return !step.question.options.empty();
  }
  step.on_map() ? offer_map_moves(step) : offer_table_melees(step);
  // Men who are hemmed in are still asked, or two such sides would pass turns for ever.
  return !step.on_map() ||
         now.men(step.state.active(), [&](GroupId id) { return now.order_bar(id) == OrderBar::None; }) > 0;
}

void run_turn(const Step& step) {
  const Situation now = step.now();
  const State& state = step.state;
  if (settle(step)) return;
  if (state.phase == Phase::Initiative) return step.ask_shared_dice({.kind = Throw::Kind::Contest});
  for (const GroupId id : ids<GroupId>(state.firing() ? 0 : step.setting.slots)) {
    if (!step.group(id).routed || step.group(id).tested || !now.fights_for(id, state.active())) continue;
    step.action() = {.stage = Topic::Rally, .parties = {now.whole(id)}};
    return;
  }
  if (!offer_orders(step)) return end_phase(step);
  step.question.topic = state.firing() ? Topic::Fire : Topic::Moves;
  step.question.seat = state.active();
  step.offer({.verb = Verb::Done});
  if (state.fell_back.men > 0) step.offer({.verb = Verb::NoRoom});
  step.offer({.verb = Verb::OpenRolls});
  if (!step.on_map()) step.offer({.verb = Verb::OpenReport});
}

void take_initiative(const Step& step, const Answer& answer) {
  step.state.first = small(1 - answer.tally.result());
  step.emit({.kind = Happening::TurnBegan});
  step.emit_roll({.kind = Happening::Initiative, .side = step.state.first}, answer);
  announce_turn(step);
  end_phase(step);
  // The first turn has the weather that the rules begin with.
  if (step.state.turn > 1 && has_draws(step, {step.state.turn})) step.action().stage = Topic::Weather;
}

void take_order(const Step& step, const Answer& answer) {
  const Party fell_back = std::exchange(step.state.fell_back, {});
  step.emit({.kind = Happening::Began});
  switch (answer.verb) {
    case Verb::Done:
      return end_phase(step);
    case Verb::NoRoom:
      return corner(step, fell_back);
    case Verb::OpenRolls:
      step.action().stage = Topic::WhichRoll;
      return;
    case Verb::OpenReport:
      step.action().stage = Topic::Report;
      return;
    case Verb::Split:
      step.action() = {.stage = Topic::Detach, .parties = {Party{answer.piece, answer.men}}};
      return;
    default:
      if (!step.on_map()) return start_table_fight(step, answer);
      if (answer.verb == Verb::Fire) return start_map_volley(step, answer);
      return start_move(step, step.now().movers(answer.piece), answer);
  }
}

}  // namespace

const Stage kInitiativeStage{run_turn, take_initiative};
const Stage kOrdersStage{run_turn, take_order};

void begin_turn(const Step& step, int turn) {
  State& state = step.state;
  state.turn = turn;
  state.phase = Phase::Initiative;
  state.last_volley = {};
  state.shots = 0;
  state.actions = {};
  state.asides = {};
  for (Group& group : state.groups) {
    group.moved = 0;
    group.fired = group.tested = false;
  }
}

void end_phase(const Step& step) {
  step.state.last_volley = {};
  step.state.shots = 0;
  const Phase next = phase_after(step.state.phase, step.switches().turn_order);
  if (next != Phase::Initiative) {
    step.state.phase = next;
    return;
  }
  judge_turn(step);
  if (step.state.ending == Ending::None) begin_turn(step, step.state.turn + 1);
}

}  // namespace adjutant::skirmish
