#include "core/games/skirmish/field/survey.hpp"

namespace adjutant::skirmish {

Survey::Survey(const Situation& situation) : now_(situation) {
  occupants_.fill(kNone);
  GroupId id = 0;
  for (const Group& group : now_.state.groups) {
    if (group.men > 0) occupants_[group.cell] = id;
    ++id;
  }
}

Bar Survey::bar(Party party, Cell cell) const {
  if (now_.setting.ground(cell).impassable) return Bar::Impassable;
  const GroupId host = at(cell);
  if (host == kNone) return Bar::None;
  if (now_.side(host) != now_.side(party.group)) return Bar::Enemy;
  if (now_.group(host).routed) return Bar::Routed;
  if (now_.band(host).troop != now_.band(party.group).troop) return Bar::Unlike;
  return now_.group(host).men + party.men > now_.rules().group_limit ? Bar::Full : Bar::None;
}

Cell Survey::nearest_vacancy(int side, Cell wanted) const {
  const Setting& setting = now_.setting;
  const auto remoteness = [&](Cell cell) {
    return std::pair(setting.board.distance(cell, wanted), setting.rows_from_baseline(side, cell));
  };
  Cell best = kNone;
  for (const Cell cell : setting.board.cells()) {
    if (is_vacant(cell) && !setting.is_home(side, cell) && (best == kNone || remoteness(cell) < remoteness(best)))
      best = cell;
  }
  return best;
}

Cell Survey::step(int side, Cell from, int direction) const {
  const Setting& setting = now_.setting;
  const Cell to = setting.board.neighbour(from, direction);
  if (to == kNone || setting.ground(to).impassable) return kNone;
  const auto obstructs = [&](int edge) {
    const Cell cell = setting.board.neighbour(from, edge % SquareBoard::kSides);
    const Ground& ground = setting.ground(cell);
    return ground.impassable || ground.extra_cost > 0 || ground.crossing || has_enemy_of(side, cell);
  };
  const bool diagonal = setting.board.squares() && direction >= SquareBoard::kSides;
  return diagonal && obstructs(direction) && obstructs(direction + 1) ? Cell{kNone} : to;
}

Grid::Line Survey::blockers(Cell from, Cell to) const {
  const Setting& setting = now_.setting;
  const bool low = !setting.ground(from).hill && !setting.ground(to).hill;
  const auto clear = [&](Cell cell) {
    if (cell == kNone) return true;
    return !setting.ground(cell).blocks_sight && !(low && setting.ground(cell).hill) && at(cell) == kNone;
  };
  Grid::Line left = setting.board.between(from, to, Grid::Nudge::Left);
  left.erase_if(clear);
  if (left.empty()) return left;
  Grid::Line right = setting.board.between(from, to, Grid::Nudge::Right);
  right.erase_if(clear);
  if (right.empty()) return right;
  for (const Cell cell : right) {
    if (!left.contains(cell) && !left.full()) left.push_back(cell);
  }
  return left;
}

ShotBar Survey::shot_bar(GroupId firer, GroupId target) const {
  const int range = now_.rules().range(now_.troop(firer));
  const int distance = now_.setting.board.distance(now_.group(firer).cell, now_.group(target).cell);
  if (distance > range) return range == 0 ? ShotBar::NoWeapon : ShotBar::OutOfRange;
  if (now_.weather().hides(distance)) return ShotBar::Hidden;
  return blockers(now_.group(firer).cell, now_.group(target).cell).empty() ? ShotBar::None : ShotBar::Blocked;
}

}  // namespace adjutant::skirmish
