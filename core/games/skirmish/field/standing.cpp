#include "core/games/skirmish/field/standing.hpp"

namespace adjutant::skirmish {
namespace {

constexpr int kFar = kMaxCells;

int steps(int done, int needed) { return needed <= 0 ? 0 : std::max(done, 0) * kStepsToVictory / needed; }

int distance_to_goal(const Setting& setting, int side, Cell from) {
  int nearest = kFar;
  for (const int cell : setting.objectives[side].cells)
    nearest = std::min(nearest, setting.board.distance(from, Cell(cell)));
  return nearest;
}

int by_destroying(const Situation& now, int enemy) {
  const int men = now.setting.forces[enemy].men;
  return steps(men - now.state.ledger.left_in_army(now.setting, enemy), men);
}

/// The men who are still needed are taken from the front, and each counts for the part of the way that he has come.
int by_getting_home(const Situation& now, int side) {
  const Setting& setting = now.setting;
  const int needed = setting.forces[side].needed_home;
  if (!now.on_map() || needed == 0) return steps(now.state.home[side], needed);
  int way = kFar;
  for (const Unit& unit : setting.roster)
    way = unit.side == side ? std::min(way, distance_to_goal(setting, side, unit.cell())) : way;
  std::array<int, kFar + 1> men_at{};
  for (const GroupId id : now.groups_of(side)) {
    if (!now.group(id).routed) men_at[distance_to_goal(setting, side, now.group(id).cell)] += now.group(id).men;
  }
  men_at[0] += now.state.home[side];
  int done = 0;
  for (int distance = 0, wanted = needed; distance < way; ++distance) {
    const int men = std::min(men_at[distance], wanted);
    wanted -= men;
    done += men * (way - distance);
  }
  return steps(done, needed * way);
}

/// The way is from the nearest men to the charge, and from there to the goal.
int by_escorting(const Situation& now, int side) {
  const Setting& setting = now.setting;
  const int index = setting.forces[side].charge;
  if (!now.on_map() || index == kNone || now.state.charges[index].lost) return 0;
  const Cell start = setting.charges[index].start;
  const Cell cell = now.state.charges[index].cell;
  int way = kFar;
  int left = kFar;
  for (const Unit& unit : setting.roster)
    way = unit.side == side ? std::min(way, setting.board.distance(unit.cell(), start)) : way;
  for (const GroupId id : now.groups_of(side)) {
    if (!now.group(id).routed) left = std::min(left, setting.board.distance(now.group(id).cell, cell));
  }
  way += distance_to_goal(setting, side, start);
  return steps(way - left - distance_to_goal(setting, side, cell), way);
}

/// The side's share of the men who are in the enemy's fort.
int by_storming(const Situation& now, int side) {
  if (!now.on_map() || now.setting.side(1 - side).goal != Goal::Hold) return 0;
  const int inside = now.at_goal(side, 1 - side).strength;
  return steps(inside, inside + now.at_goal(1 - side, 1 - side).strength);
}

}  // namespace

Standing standing_after(const Situation& now, int turns) {
  Standing standing;
  for (int side = 0; side < kSides; ++side) {
    const Progress awarded = now.setting.awards.progress(now.state.awards, side);
    const int furthest =
        std::max({steps(awarded.points, awarded.needed), by_destroying(now, 1 - side), by_getting_home(now, side),
                  by_escorting(now, side), by_storming(now, side), steps(turns, now.setting.side(side).until)});
    const bool won = now.state.winner == side && now.state.ending != Ending::Nightfall;
    standing[side] = {won ? kStepsToVictory : std::min(furthest, kStepsToVictory - 1), kStepsToVictory};
  }
  return standing;
}

}  // namespace adjutant::skirmish
