#include "core/opponent/table/survey.hpp"

#include <cmath>

namespace adjutant {
namespace {

double length_of(Point from, Point to) {
  const double across = to.x - from.x;
  const double down = to.y - from.y;
  return std::sqrt(across * across + down * down);
}

}  // namespace

Point towards(Point from, Point to, double cells) {
  const double length = length_of(from, to);
  const double share = length > 0 ? cells / length : 0;
  return {static_cast<float>(from.x + share * (to.x - from.x)), static_cast<float>(from.y + share * (to.y - from.y))};
}

void Survey::add_awards(const Awards& awards, const AwardTallies& tallies) {
  for (int id = 0; id < std::ssize(awards); ++id) {
    const Award& award = awards[id];
    if (award.kind > ObjectiveKind::Exit) continue;
    const bool wanted =
        award.is_for(side) ? tallies[id].earned[side] < award.most_times() : tallies[id].earned[enemy_of(side)] > 0;
    objectives.push_back({award.name, award.cells, wanted});
  }
}

double Survey::apart(int from, int to) const { return length_of(centre(from), centre(to)); }

Point Survey::forward(int army) const {
  double across = 0;
  double down = 0;
  std::array<double, kSides> counts{};
  for (const Unit& unit : units) ++counts[unit.side];
  for (const Unit& unit : units) {
    const double share = (unit.side == army ? -1 : 1) / counts[unit.side];
    across += share * centre(unit.start).x;
    down += share * centre(unit.start).y;
  }
  return std::abs(across) > std::abs(down) ? Point{across > 0 ? 1.F : -1.F, 0} : Point{0, down > 0 ? 1.F : -1.F};
}

int Survey::nearest(Point point, const std::function<bool(int)>& test) const {
  int best = kNone;
  double least = 0;
  for (int cell = 0; cell < std::ssize(map->cells); ++cell) {
    const double length = length_of(point, centre(cell));
    if ((best != kNone && length >= least) || !test(cell)) continue;
    best = cell;
    least = length;
  }
  return best;
}

}  // namespace adjutant
