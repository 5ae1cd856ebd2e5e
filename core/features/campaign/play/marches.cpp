// Both sides' marches happen together, a road at a time.

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {
namespace {

bool faces_enemy(const Situation& now, int force) {
  return !now.forces_at(now.state.forces[force].town, enemy_of(now.side_of(force))).empty();
}

/// Of two that take one road from opposite ends, the smaller is caught before it has left.
void stop_those_caught(const Day& day, std::vector<int>& next) {
  const std::vector<int> wanted = next;
  const auto men_going = [&](int from, int to, int side) {
    int men = 0;
    for (const int force : day.now().forces_at(from, side)) men += wanted[force] == to ? day.now().men_of(force) : 0;
    return men;
  };
  const int yields_on_a_tie = day.luck(Luck::Tie, 0).below(kSides);
  for (const int force : day.setting.force_ids()) {
    if (wanted[force] == kNone) continue;
    const int side = day.now().side_of(force);
    const int town = day.state.forces[force].town;
    const int own = men_going(town, wanted[force], side);
    const int against = men_going(wanted[force], town, enemy_of(side));
    if (against > own || (against == own && side == yields_on_a_tie)) next[force] = kNone;
  }
}

void tell_of_march(const Day& day, int force, int start, int roads) {
  ForceState& marcher = day.state.forces[force];
  const int side = day.now().side_of(force);
  const std::string& town = day.setting.town_name(marcher.town);
  if (roads == 0) {
    const bool rests = marcher.to == kNone;
    day.lines.push_back(
        {side, capitalised(format_either(rests, "{} rests at {}.", "{} is caught at {} before it can march.",
                                         day.force_name(force), town))});
    return;
  }
  marcher.weary = marcher.weary || roads > 1;
  const Rules::Stragglers& falling_out = day.rules().stragglers;
  const int fell_out = straggle(day, force, roads > 1 ? falling_out.forced : falling_out.march);
  day.tell(side, "{} {} from {} to {}{}{}", day.force_name(force), roads > 1 ? "makes a forced march" : "marches",
           day.setting.town_name(start), town, marcher.town == marcher.to ? "" : ", and is stopped there",
           roads > 1 && fell_out > 0 ? fmt::format(". {} men fall out.", figure(fell_out)) : ".");
}

}  // namespace

void take_order(const Day& day, const Answer& answer) {
  const int force = day.state.asked;
  const int side = day.now().side_of(force);
  ForceState& ordered = day.state.forces[force];
  const std::string& town = day.setting.town_name(ordered.town);
  ordered.to = answer.town;
  ordered.via = answer.via;
  if (answer.verb == Verb::LeaveGarrison) {
    day.state.regiments[answer.regiment].force = kNone;
    day.state.regiments[answer.regiment].garrison = ordered.town;
    day.tell(side, "{} are left to hold {}.", day.setting.regiments[answer.regiment].name, town);
  }
  if (answer.verb != Verb::TakeUpGarrison) return;
  for (const int regiment : day.now().garrison_at(ordered.town, side)) {
    day.state.regiments[regiment].force = force;
    day.state.regiments[regiment].garrison = kNone;
    day.tell(side, "{} leave {} with {}.", day.setting.regiments[regiment].name, town, day.force_name(force));
  }
}

int straggle(const Day& day, int force, int hundredths) {
  if (!day.rules().stragglers.on) return 0;
  int fell_out = 0;
  for (const int id : day.now().regiments_of(force)) {
    RegimentState& regiment = day.state.regiments[id];
    const int usual = share_of(regiment.present, hundredths * (day.state.weather == Weather::Heat ? 2 : 1));
    // The last man stays with the colours.
    const int men = std::min(day.now().is_seasoned(id) ? usual / 2 : usual, std::max(regiment.present - 1, 0));
    regiment.present -= men;
    regiment.stragglers += men;
    fell_out += men;
  }
  return fell_out;
}

void take_town(const Day& day, int town, int side) {
  const int loser = day.state.holders[town];
  if (loser == side) return;
  day.state.holders[town] = day.state.sides[side].holders[town] = side;
  if (loser != kNone) day.state.sides[loser].holders[town] = side;
  day.tell(loser == kNone ? side : kEveryone, "{} take {}.", day.setting.side_name(side), day.setting.town_name(town));
}

void march(const Day& day) {
  const Situation now = day.now();
  const std::vector<int> starts = collected(day.state.forces, &ForceState::town);
  std::vector<int> roads(starts.size());
  for (int leg = 0; leg < 2; ++leg) {
    std::vector<int> next(starts.size(), kNone);
    for (const int force : day.setting.force_ids()) {
      const ForceState& marcher = day.state.forces[force];
      if (marcher.town == kNone || faces_enemy(now, force) || roads[force] != leg) continue;
      if (leg == 0) next[force] = marcher.via == kNone ? marcher.to : marcher.via;
      if (leg == 0 || marcher.via == kNone || !now.garrison_at(marcher.town, enemy_of(now.side_of(force))).empty())
        continue;
      next[force] = marcher.to;
      take_town(day, marcher.town, now.side_of(force));
    }
    stop_those_caught(day, next);
    for (const int force : day.setting.force_ids()) {
      if (next[force] == kNone) continue;
      day.state.forces[force].from = std::exchange(day.state.forces[force].town, next[force]);
      ++roads[force];
    }
  }
  for (const int force : day.setting.force_ids()) {
    if (starts[force] == kNone) continue;
    tell_of_march(day, force, starts[force], roads[force]);
    if (faces_enemy(now, force)) sight(day, force, day.rules().scouts.error / 2);
  }
}

}  // namespace adjutant::campaign
