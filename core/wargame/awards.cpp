#include "core/wargame/awards.hpp"

#include <algorithm>
#include <ranges>

namespace adjutant {
namespace {

double stake_of(const Award& award) {
  constexpr double kOfTheBattle = 3;
  return award.wins ? kOfTheBattle : award.points;
}

/// How many of a side's units it takes to earn it, or else to keep it from the enemy.
int units_wanted(const Award& award, const AwardTally& tally, int side) {
  const bool own = award.is_for(side);
  switch (award.test) {
    case Award::Test::Each:
      return award.size;
    case Award::Test::AtLeast:
      return own ? award.needed : award.size - award.needed + 1;
    case Award::Test::Majority:
      return tally.count[enemy_of(side)] + 1;
    default:
      return 1;
  }
}

/// The share of it that hangs on one unit.
double unit_stake(const Award& award, const AwardTally& tally, int side, bool there) {
  constexpr double kDenying = 0.5;
  constexpr double kBlocking = 0.15;
  constexpr double kSpare = 0.2;
  const bool own = award.is_for(side);
  const int scorer = own ? side : enemy_of(side);
  const bool lasts = award.permanent || award.kind == ObjectiveKind::Exit;
  if (lasts && tally.earned[scorer] >= award.most_times()) return 0;
  if (award.kind == ObjectiveKind::Exit)
    return stake_of(award) * (own ? 1.0 / std::min(award.per * award.needed, 2) : kBlocking);
  const int wanted = units_wanted(award, tally, side);
  const double share = award.test == Award::Test::Each ? 1.0 / award.per : 1.0 / std::clamp(wanted, 1, 2);
  const bool needed = tally.count[side] - (there ? 1 : 0) < wanted;
  return stake_of(award) * share * (own ? 1 : kDenying) * (needed ? 1 : kSpare);
}

}  // namespace

int Award::times(const AwardTally& tally, int army) const {
  if (!is_for(army)) return 0;
  const int own = tally.count[army];
  const int theirs = tally.count[enemy_of(army)];
  if (test == Test::Each) return std::min(std::max(own - after, 0) / per, most);
  if (test == Test::AtLeast) return own >= needed ? 1 : 0;
  return (test == Test::Majority ? own > theirs : theirs == 0) ? 1 : 0;
}

int Award::most_times() const { return test == Test::Each ? std::min(std::max(size - after, 0) / per, most) : 1; }

int Award::judged(const AwardTally& tally, int army, bool turn_starts) const {
  const int had = tally.earned[army];
  const int now = at_once || turn_starts ? times(tally, army) : std::min(times(tally, army), had);
  return permanent ? std::max(now, had) : now;
}

int Awards::points(const AwardTallies& tallies, int side) const {
  int total = 0;
  for (const auto& [award, tally] : std::views::zip(*this, tallies)) total += award.points * tally.earned[side];
  return total;
}

int Awards::decisive(const AwardTallies& tallies, int side) const {
  for (int id = 0; id < std::ssize(*this); ++id) {
    if ((*this)[id].wins && tallies[id].earned[side] > 0) return id;
  }
  return kNone;
}

bool Awards::win(const AwardTallies& tallies, int side) const {
  return decisive(tallies, side) != kNone || (to_win[side] > 0 && points(tallies, side) >= to_win[side]);
}

Progress Awards::progress(const AwardTallies& tallies, int side) const {
  return to_win[side] == 0 ? Progress{} : Progress{std::min(points(tallies, side), to_win[side]), to_win[side]};
}

int Awards::exit_at(int cell, int member, int side) const {
  return index_where(*this, [&](const Award& award) {
    return award.kind == ObjectiveKind::Exit && award.is_for(side) && award.units[member] && award.covers(cell);
  });
}

double Awards::lure(const AwardTallies& tallies, int side, int member, int from, int cell) const {
  constexpr double kBeside = 0.6;
  constexpr double kHalvedAt = 6;
  double best = 0;
  for (const auto& [award, tally] : std::views::zip(*this, tallies)) {
    if (award.steps_to.empty() || award.kind == ObjectiveKind::Marker) continue;
    if (award.is_for(side) && !award.units[member]) continue;
    const int steps = award.steps_to[cell];
    const double near = steps == 0 ? 1 : kBeside * kHalvedAt / (kHalvedAt + steps - 1);
    best = std::max(best, near * unit_stake(award, tally, side, award.covers(from)));
  }
  return best;
}

double Awards::bounty(int member, int side) const {
  double total = 0;
  for (const Award& award : *this) {
    if (award.kind == ObjectiveKind::Destroy && award.is_for(enemy_of(side)) && award.units[member])
      total += stake_of(award) / (award.per * award.needed);
  }
  return total;
}

}  // namespace adjutant
