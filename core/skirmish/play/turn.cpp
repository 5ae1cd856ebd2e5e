// The order of a turn, what a side may do in its part of it, and winning.

#include <utility>

#include "core/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

/// Phase::Initiative after the last.
Phase phase_after(Phase phase, TurnOrder order) {
  using enum Phase;
  static constexpr std::array kFireBetween{Initiative, FirstMoves, SecondFires, FirstFires, SecondMoves, Initiative};
  static constexpr std::array kMovesFirst{Initiative, FirstMoves, SecondMoves, FirstFires, SecondFires, Initiative};
  return *(std::ranges::find(order == TurnOrder::FireBetween ? kFireBetween : kMovesFirst, phase) + 1);
}

bool has_men_in_fort(const Situation& now, int side, int holder) {
  return std::ranges::any_of(now.slots(), [&](GroupId id) {
    return now.fights_for(id, side) && now.setting.forces[holder].goal_cells[now.group(id).cell];
  });
}

bool has_delivered(const Situation& now, int side) {
  const Force& force = now.setting.forces[side];
  if (!now.setting.on_map() || force.charge == kNone) return false;
  const Cell cell = now.state.charges[force.charge].cell;
  const GroupId escort = force.goal_cells[cell] ? now.group_at(cell) : GroupId{kNone};
  return escort != kNone && now.side(escort) == side && now.carries(now.whole(escort), force.charge);
}

/// Takes off the men who have reached home, and ends the battle if it has been won. True if it has.
bool settle(const Step& step) {
  const Situation now = step.now();
  for (const GroupId id : ids<GroupId>(step.setting.on_map() ? step.setting.slots : 0)) {
    const Group& group = step.group(id);
    if (group.men > 0 && !group.routed && step.setting.is_home(now.side(id), group.cell))
      bring_home(step, now.whole(id));
  }
  for (int side = 0; side < kSides; ++side) {
    const int needed = step.setting.forces[side].needed_home;
    if (needed > 0 && step.state.home[side] >= needed) end_battle(step, Ending::Home, side);
    if (has_delivered(now, side)) end_battle(step, Ending::Delivered, side);
  }
  for (int side = 0; side < kSides; ++side) {
    if (now.men(side) == 0) end_battle(step, Ending::Destroyed, 1 - side);
  }
  return step.state.ending != Ending::None;
}

void end_turn(const Step& step) {
  const Situation now = step.now();
  State& state = step.state;
  for (int side = 0; side < kSides && step.setting.on_map(); ++side) {
    const bool holds = step.setting.side(side).goal == Goal::Hold;
    if (holds && has_men_in_fort(now, 1 - side, side) && !has_men_in_fort(now, side, side))
      end_battle(step, Ending::Taken, 1 - side);
  }
  const auto outlasts = [&](int side) { return step.setting.side(side).until == state.turn; };
  if ((outlasts(0) && outlasts(1)) || state.turn == kMaxTurn) end_battle(step, Ending::Drawn, kNone);
  if (outlasts(0) || outlasts(1)) end_battle(step, Ending::Outlasted, outlasts(0) ? 0 : 1);
  if (state.ending != Ending::None) return;
  ++state.turn;
  state.phase = Phase::Initiative;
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
  if (next == Phase::Initiative) return end_turn(step);
  step.state.phase = next;
}

/// False when the side has nothing to do, and need not be asked.
bool offer_orders(const Step& step) {
  const Situation now = step.now();
  if (step.state.firing()) {
    step.setting.on_map() ? offer_map_fire(step) : offer_table_fire(step);
    return !step.question.options.empty();
  }
  step.setting.on_map() ? offer_map_moves(step) : offer_table_melees(step);
  // Men who are hemmed in are still asked, or two such sides would pass turns for ever.
  return !step.setting.on_map() || std::ranges::any_of(now.slots(), [&](GroupId id) {
    return now.fights_for(id, step.state.active()) && now.movers(id).men > 0;
  });
}

}  // namespace

void end_battle(const Step& step, Ending ending, int winner) {
  if (step.state.ending != Ending::None) return;
  step.state.ending = ending;
  step.state.winner = small(winner);
  step.action() = {};
  step.emit({.kind = Happening::Ended, .side = small(winner), .ending = ending});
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
  if (!step.setting.on_map()) step.offer({.verb = Verb::OpenReport});
}

void take_initiative(const Step& step, const Answer& answer) {
  step.state.first = small(1 - answer.tally[0]);
  step.emit({.kind = Happening::TurnBegan});
  step.emit_roll({.kind = Happening::Initiative, .side = step.state.first}, answer);
  end_phase(step);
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
      step.action() = {.stage = Topic::Detach, .parties = {Party{answer.group, answer.men}}};
      return;
    default:
      if (!step.setting.on_map()) return start_table_fight(step, answer);
      if (answer.verb == Verb::Fire) return start_map_volley(step, answer);
      return start_move(step, step.now().movers(answer.group), answer);
  }
}

}  // namespace adjutant::skirmish
