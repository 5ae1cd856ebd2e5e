// The ways that a battle ends.

#include "core/games/skirmish/field/standing.hpp"
#include "core/games/skirmish/play/step.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant::skirmish {
namespace {

bool has_delivered(const Situation& now, int side) {
  const Force& force = now.setting.forces[side];
  if (!now.on_map() || force.charge == kNone) return false;
  const Cell cell = now.state.charges[force.charge].cell;
  const GroupId escort = now.setting.objectives.covers(cell, side) ? now.group_at(cell) : GroupId{kNone};
  return escort != kNone && now.side(escort) == side && now.carries(now.whole(escort), force.charge);
}

}  // namespace

void end_battle(const Step& step, Ending ending, int winner) {
  if (step.state.ending != Ending::None) return;
  step.state.ending = ending;
  step.state.winner = small(winner);
  step.state.drawn = winner == kNone;
  step.state.nightfall = ending == Ending::Nightfall;
  step.action() = {};
  step.emit({.kind = Happening::Ended, .side = winner, .ending = ending});
}

void judge_awards(const Step& step, int starting) {
  const Situation now = step.now();
  const auto census = [&](auto visit) {
    for (int unit = 0; unit < std::ssize(step.setting.roster); ++unit)
      visit(unit, kNone, step.state.ledger.left(step.setting, unit) == 0);
    for (const GroupId id : now.slots()) {
      if (now.group(id).men > 0 && !now.group(id).routed) visit(now.member_of(id), now.group(id).cell, false);
    }
  };
  adjutant::judge_awards(step, census, starting);
}

void leave_field(const Step& step, GroupId id, int exit) {
  count_exit(step, exit, step.now().member_of(id), step.group(id).men);
  bring_home(step, step.now().whole(id));
}

bool settle(const Step& step) {
  const Situation now = step.now();
  for (const GroupId id : ids<GroupId>(step.on_map() ? step.setting.slots : 0)) {
    const Group& group = step.group(id);
    if (group.men > 0 && !group.routed && step.setting.is_home(now.side(id), group.cell))
      bring_home(step, now.whole(id));
  }
  judge_awards(step, kNone);
  for (int side = 0; side < kSides; ++side) {
    if (step.setting.awards.win(step.state.awards, side)) end_battle(step, Ending::Objectives, side);
    if (now.has_enough_home(side)) end_battle(step, Ending::Home, side);
    if (has_delivered(now, side)) end_battle(step, Ending::Delivered, side);
  }
  for (int side = 0; side < kSides; ++side) {
    if (!now.has_men(side)) end_battle(step, Ending::Destroyed, 1 - side);
  }
  return step.state.ending != Ending::None;
}

void judge_turn(const Step& step) {
  const Situation now = step.now();
  const int turn = step.state.turn;
  for (int side = 0; side < kSides && step.on_map(); ++side) {
    const bool holds = step.setting.side(side).goal == Goal::Hold;
    if (holds && now.at_goal(1 - side, side).holder != kNone && now.at_goal(side, side).holder == kNone)
      end_battle(step, Ending::Taken, 1 - side);
  }
  const auto outlasts = [&](int side) { return step.setting.side(side).until == turn; };
  if ((outlasts(0) && outlasts(1)) || turn == kMaxTurn) end_battle(step, Ending::Drawn, kNone);
  const bool dusk = turn >= step.setting.dusk_turn();
  const int victor = find_victor(0, outlasts, dusk, [&] { return standing_after(now, turn); });
  if (outlasts(0) || outlasts(1)) end_battle(step, Ending::Outlasted, victor);
  if (dusk) end_battle(step, Ending::Nightfall, step.setting.time_winner != kNone ? step.setting.time_winner : victor);
}

}  // namespace adjutant::skirmish
