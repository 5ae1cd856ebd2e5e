// What each side learns of the other.

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {
namespace {

/// To two figures, as anybody would report it.
int roughly(int men) {
  int step = 1;
  while (men >= 100 * step) step *= 10;
  return std::max((men + step / 2) / step * step, 1);
}

int miscounted(const Day& day, int men, int error, int which) {
  if (!day.rules().scouts.on) return men;
  return roughly(share_of(men, 100 - error + day.luck(Luck::Count, which).below(2 * error + 1)));
}

/// By town: how far it is from the nearest of the side's troops, or of its horse.
std::vector<int> distances_from(const Situation& now, int side, bool horse) {
  std::vector<int> nearest(now.state.holders.size(), kMaxTowns);
  for (const auto& [written, regiment] : std::views::zip(now.setting.regiments, now.state.regiments)) {
    if (written.side != side || regiment.present == 0 || (horse && !written.horse)) continue;
    const int post = regiment.force == kNone ? regiment.garrison : now.state.forces[regiment.force].town;
    for (const int town : now.setting.town_ids())
      nearest[town] = std::min(nearest[town], now.setting.distances[post][town]);
  }
  return nearest;
}

void report_force(const Day& day, int side, int force, const std::vector<bool>& in_sight,
                  const std::vector<int>& from_horse) {
  const Rules::Scouts& scouts = day.rules().scouts;
  const int town = day.state.forces[force].town;
  Sighting& sighting = day.state.sides[side].sightings[force];
  if (town == kNone) return;
  if (in_sight[town]) {
    if (sighting.day == day.state.day && sighting.town == town && day.state.forces[force].fought) return;
    sight(day, force, scouts.error);
    day.tell(side, "{} is seen at {}, with about {} men.", day.force_name(force), day.setting.town_name(town),
             figure(sighting.men));
    return;
  }
  Generator luck = day.luck(Luck::Sighting, force);
  if (from_horse[town] > 2 || day.state.weather == Weather::Fog || luck.below(100) >= scouts.chance) {
    if (sighting.town != kNone && in_sight[sighting.town]) {
      day.tell(side, "{} is not at {}, and has been lost sight of.", day.force_name(force),
               day.setting.town_name(sighting.town));
      sighting.town = kNone;
    }
    return;
  }
  std::vector<int> wrong = collected(day.setting.ways[town], &Setting::Way::to);
  std::erase_if(wrong, [&](int other) { return in_sight[other]; });
  sight(day, force, scouts.error);
  sighting.by_scouts = true;
  if (!wrong.empty() && luck.below(100) < scouts.mistake)
    sighting.town = wrong[luck.below(static_cast<int>(wrong.size()))];
  day.tell(side, "Scouts put {} at {}, with about {} men.", day.force_name(force), day.setting.town_name(sighting.town),
           figure(sighting.men));
}

}  // namespace

void sight(const Day& day, int force, int error) {
  day.state.sides[enemy_of(day.now().side_of(force))].sightings[force] = {
      day.state.forces[force].town, day.state.day, miscounted(day, day.now().men_of(force), error, force)};
}

void gather_reports(const Day& day) {
  const Situation now = day.now();
  for (int side = 0; side < kSides; ++side) {
    SideState& knowing = day.state.sides[side];
    const std::vector<bool> in_sight =
        collected(distances_from(now, side, false), [&](int roads) { return roads <= 1 || !day.rules().scouts.on; });
    for (const int town : day.setting.town_ids()) {
      if (!in_sight[town] && day.state.holders[town] != side) continue;
      const int garrison = now.men_in(now.garrison_at(town, enemy_of(side)));
      knowing.holders[town] = day.state.holders[town];
      knowing.garrisons[town] = garrison == 0 ? 0 : miscounted(day, garrison, day.rules().scouts.error, -1 - town);
    }
    const std::vector<int> from_horse = distances_from(now, side, true);
    for (const int force : day.setting.force_ids()) {
      if (now.side_of(force) != side) report_force(day, side, force, in_sight, from_horse);
    }
  }
}

}  // namespace adjutant::campaign
