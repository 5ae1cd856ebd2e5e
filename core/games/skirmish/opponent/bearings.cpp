#include "core/games/skirmish/opponent/bearings.hpp"

namespace adjutant::skirmish {
namespace {

Costs flood(const Setting& setting, const std::bitset<kMaxCells>& ends, const GroundSet& avoided) {
  constexpr std::uint8_t kFarAway = 99;
  Costs costs;
  costs.fill(kFarAway);
  std::vector<Cell> open;
  for (const Cell cell : setting.board.cells()) {
    if (!ends[cell]) continue;
    costs[cell] = 0;
    open.push_back(cell);
  }
  for (std::size_t next = 0; next < open.size(); ++next) {
    const Cell to = open[next];
    const Ground& ground = setting.ground(to);
    if (ground.impassable || avoided[setting.tiles[to]]) continue;
    for (int direction = 0; direction < setting.board.directions(); ++direction) {
      const Cell from = setting.board.neighbour(to, direction);
      if (from == kNone) continue;
      const int climb = ground.hill && !setting.ground(from).hill ? setting.rules.uphill_cost : 1;
      const int cost = costs[to] + climb + ground.extra_cost + (ground.halves_move ? 1 : 0);
      if (cost >= costs[from]) continue;
      costs[from] = static_cast<std::uint8_t>(cost);
      open.push_back(from);
    }
  }
  return costs;
}

}  // namespace

Bearings::Bearings(const Setting& setting) : setting_(setting), to_cell_(setting.board.size()) {
  for (int side = 0; side < kSides; ++side) {
    const Force& force = setting.forces[side];
    std::bitset<kMaxCells> goal;
    for (const int cell : setting.objectives[side].cells) goal[cell] = true;
    to_goal_[side] = flood(setting, goal, {});
    if (force.charge != kNone) with_charge_[side] = flood(setting, goal, setting.charges[force.charge].avoids);
  }
}

int Bearings::charge_sought(const Situation& now, int side) const {
  for (const int wanted_by : {side, 1 - side}) {
    const int charge = setting_.forces[wanted_by].charge;
    if (charge != kNone && !now.state.charges[charge].lost) return charge;
  }
  return kNone;
}

Aim Bearings::of(const Situation& now, Party party) const {
  const int side = now.side(party.group);
  if (setting_.forces[side].needed_home > 0) {
    // With too few left to win that way, they can only fight.
    return now.men(side) + now.state.home[side] >= setting_.forces[side].needed_home ? Aim::Home : Aim::Enemy;
  }
  if (setting_.side(side).goal == Goal::Hold) return Aim::Hold;
  if (const int charge = charge_sought(now, side); charge != kNone) {
    const GroupId holder = now.group_at(now.state.charges[charge].cell);
    if (holder == kNone || now.side(holder) != side) return Aim::Fetch;
    return now.carries(party, charge) && charge == setting_.forces[side].charge ? Aim::Deliver : Aim::Escort;
  }
  return setting_.side(1 - side).goal == Goal::Hold ? Aim::Storm : Aim::Enemy;
}

int Bearings::way_between(Cell from, Cell to) {
  auto& costs = to_cell_[to];
  if (!costs) costs = flood(setting_, std::bitset<kMaxCells>().set(to), {});
  return (*costs)[from];
}

int Bearings::way(const Situation& now, int side, Aim aim, Cell cell) {
  if (aim == Aim::Deliver) return with_charge_[side][cell];
  if (aim == Aim::Storm) return to_goal_[1 - side][cell];
  if (aim == Aim::Home || aim == Aim::Hold) return to_goal_[side][cell];
  const int steps = way_between(cell, now.state.charges[charge_sought(now, side)].cell);
  return aim == Aim::Escort ? std::max(steps - 2, 0) : steps;
}

}  // namespace adjutant::skirmish
