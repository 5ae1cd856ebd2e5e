// Where enemies come to one town: refusing battle, marching to the guns, and what a battle costs.

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {
namespace {

bool has_come_today(const Situation& now, int side) {
  return std::ranges::all_of(now.forces_at(now.state.meeting, side),
                             [&](int force) { return now.state.forces[force].from != kNone; });
}

/// The road that it came by, or else one to a town of its own, or else the nearest to a depot. Mud stops no retreat.
int way_back(const Situation& now, int side) {
  const int enemy = enemy_of(side);
  const auto came_from = [&](int each, int town) {
    return std::ranges::any_of(now.forces_at(now.state.meeting, each),
                               [&](int force) { return now.state.forces[force].from == town; });
  };
  std::vector<int> towns = collected(now.setting.ways[now.state.meeting], &Setting::Way::to);
  std::erase_if(towns, [&](int town) { return !now.regiments_at(town, enemy).empty() || came_from(enemy, town); });
  const auto drawbacks = [&](int town) {
    int to_depot = kMaxTowns;
    for (const int depot : now.setting.town_ids()) {
      if (now.setting.plan.towns[depot].depot && now.state.holders[depot] == side)
        to_depot = std::min(to_depot, now.setting.distances[town][depot]);
    }
    return std::tuple(!came_from(side, town), now.state.holders[town] != side, to_depot, town);
  };
  return towns.empty() ? kNone : std::ranges::min(towns, {}, drawbacks);
}

void fall_back(const Day& day, int side, int town) {
  for (const int force : day.now().forces_at(day.state.meeting, side)) {
    ForceState& going = day.state.forces[force];
    going.from = std::exchange(going.town, town);
    going.fought = true;
    straggle(day, force, day.rules().stragglers.retreat);
    sight(day, force, day.rules().scouts.error / 2);
  }
}

bool gets_away(const Day& day, int side) {
  const std::vector<int> forces = day.now().forces_at(day.state.meeting, side);
  const bool weary = std::ranges::any_of(forces, [&](int force) { return day.state.forces[force].weary; });
  const int chance = day.rules().refusal.chance / (weary ? 2 : 1);
  return day.luck(Luck::Refusal, day.state.meeting, side).below(100) < chance;
}

void call_to_the_guns(const Day& day, int side) {
  for (const int force : day.now().within_call(side)) {
    if (day.luck(Luck::Guns, force, day.state.meeting).below(100) >= day.rules().guns.chance) {
      day.tell(side, "{} does not hear the guns in time.", day.force_name(force));
      continue;
    }
    ForceState& called = day.state.forces[force];
    called.from = std::exchange(called.town, day.state.meeting);
    called.late = true;
    sight(day, force, day.rules().scouts.error / 2);
    day.tell(kEveryone, "{} marches to the guns from {}.", day.force_name(force), day.setting.town_name(called.from));
  }
}

/// Gives how many men it has lost.
int count_losses(const Day& day, const Outcome::Part& part, bool beaten) {
  const Rules& rules = day.rules();
  RegimentState& regiment = day.state.regiments[part.regiment];
  const int scattered = rules.stragglers.on ? share_of(part.lost, rules.battles.scattered) : 0;
  const int fallen = part.lost - scattered;
  const int wounded = rules.wounded.on ? share_of(fallen, rules.wounded.share) : 0;
  const int taken = beaten ? wounded / 2 : 0;
  regiment.present -= part.lost;
  regiment.stragglers += scattered;
  regiment.wounded += wounded - taken;
  regiment.captured += taken;
  regiment.killed += fallen - wounded;
  ++regiment.battles;
  return part.lost;
}

void tell_of_seasoning(const Day& day, const Outcome& outcome, int side) {
  std::vector<std::string> names;
  for (const Outcome::Part& part : outcome.parts) {
    const Setting::Regiment& regiment = day.setting.regiments[part.regiment];
    if (regiment.side == side && day.state.regiments[part.regiment].battles == day.rules().experience.battles)
      names.push_back(regiment.name);
  }
  if (day.rules().experience.on && !names.empty()) day.tell(side, "{} are seasoned now.", listed(names));
}

void require_fitting(const Situation& now, const Outcome& outcome) {
  std::vector<int> there = now.regiments_at(now.state.meeting, 0);
  there.append_range(now.regiments_at(now.state.meeting, 1));
  for (const Outcome::Part& part : outcome.parts) {
    require(std::erase(there, part.regiment) == 1 && part.men == now.state.regiments[part.regiment].present,
            "That result is of another battle.");
    require(part.lost >= 0 && part.lost <= part.men, "{} cannot lose more than their {} men.",
            now.setting.regiments[part.regiment].name, figure(part.men));
  }
  for (const int force : outcome.commanders_lost)
    require(now.state.forces[force].town == now.state.meeting, "That result is of another battle.");
}

/// A garrison that has fought goes with the army.
void leave_field(const Day& day, int side) {
  const Situation now = day.now();
  const int town = day.state.meeting;
  const std::vector<int> forces = now.forces_at(town, side);
  const int back = forces.empty() ? kNone : way_back(now, side);
  if (back == kNone) {
    const std::vector<int> regiments = now.regiments_at(town, side);
    if (!regiments.empty())
      day.tell(kEveryone, "{} have no way out, and {} men surrender.", day.setting.side_name(side),
               figure(now.men_in(regiments)))
          .grave = true;
    for (const int regiment : regiments) capture(day, regiment);
    for (const int force : forces) disband_if_empty(day, force);
    return;
  }
  for (const int regiment : now.garrison_at(town, side)) {
    day.state.regiments[regiment].force = forces.front();
    day.state.regiments[regiment].garrison = kNone;
  }
  fall_back(day, side, back);
  day.tell(kEveryone, "{} fall back to {}.", day.setting.side_name(side), day.setting.town_name(back));
}

}  // namespace

bool begin_meeting(const Day& day) {
  const Situation now = day.now();
  State& state = day.state;
  for (SideState& side : state.sides) side.stance = Stance::Unsaid;
  state.asked = 0;
  state.meeting =
      index_where(day.setting.town_ids(), [&](int town) { return now.men_at(town, 0) > 0 && now.men_at(town, 1) > 0; });
  if (state.meeting == kNone) return false;
  state.defender = static_cast<int>(has_come_today(now, 0));
  if (has_come_today(now, 0) == has_come_today(now, 1)) {
    const int holder = state.holders[state.meeting];
    state.defender = holder != kNone ? holder : day.luck(Luck::Tie, state.meeting, 1).below(kSides);
  }
  state.phase = Phase::Stance;
  day.tell(kEveryone, "The armies meet at {}.", day.setting.town_name(state.meeting));
  return true;
}

bool come_to_battle(const Day& day) {
  const State& state = day.state;
  const auto refuses = [&](int side) { return state.sides[side].stance == Stance::Refuse; };
  for (const int side : {enemy_of(state.defender), state.defender}) {
    if (!refuses(side)) continue;
    const int back = way_back(day.now(), side);
    if (back != kNone && (refuses(enemy_of(side)) || gets_away(day, side))) {
      fall_back(day, side, back);
      day.tell(kEveryone, "{} refuse battle, and fall back to {}.", day.setting.side_name(side),
               day.setting.town_name(back));
      return false;
    }
    day.tell(kEveryone, "{} try to refuse battle, but cannot get away.", day.setting.side_name(side));
  }
  for (int side = 0; side < kSides; ++side) {
    if (state.sides[side].stance != Stance::FightAlone) call_to_the_guns(day, side);
  }
  return true;
}

void capture(const Day& day, int regiment) {
  RegimentState& taken = day.state.regiments[regiment];
  taken.captured += taken.on_the_books();
  taken.present = taken.stragglers = taken.wounded = 0;
  taken.force = taken.garrison = kNone;
}

void disband_if_empty(const Day& day, int force) {
  if (day.state.forces[force].town == kNone || day.now().men_of(force) > 0) return;
  for (const int regiment : day.now().regiments_of(force)) capture(day, regiment);
  day.state.forces[force] = {.leaderless = day.state.forces[force].leaderless};
  day.state.sides[enemy_of(day.now().side_of(force))].sightings[force] = {};
  day.tell(kEveryone, "{} is no more.", day.force_name(force)).grave = true;
}

void settle(const Day& day, const Outcome& outcome) {
  const Situation now = day.now();
  require_fitting(now, outcome);
  const int town = day.state.meeting;
  std::array<int, kSides> lost{};
  for (const Outcome::Part& part : outcome.parts) {
    const int side = day.setting.regiments[part.regiment].side;
    lost[side] += count_losses(day, part, outcome.winner == enemy_of(side));
  }
  const std::string cost = fmt::format("{} lose {} men, and {} {}.", day.setting.side_name(0), figure(lost[0]),
                                       day.setting.side_name(1), figure(lost[1]));
  if (outcome.winner == kNone) {
    day.tell(kEveryone, "The battle of {} is drawn. {}", day.setting.town_name(town), cost).grave = true;
  } else {
    ++day.state.sides[outcome.winner].victories;
    day.tell(kEveryone, "{} win the battle of {}. {}", day.setting.side_name(outcome.winner),
             day.setting.town_name(town), cost)
        .grave = true;
  }
  for (int side = 0; side < kSides; ++side) tell_of_seasoning(day, outcome, side);
  for (const int force : outcome.commanders_lost) {
    day.tell(kEveryone, "{} is carried from the field.", now.commander_of(force));
    day.state.forces[force].leaderless = true;
  }
  for (const int force : day.setting.force_ids()) {
    if (day.state.forces[force].town != town) continue;
    day.state.forces[force].fought = true;
    day.state.forces[force].late = false;
    day.state.forces[force].weary = day.rules().forced_marches.on;
    disband_if_empty(day, force);
    if (day.state.forces[force].town == town) sight(day, force, day.rules().scouts.error / 2);
  }
  const int loser = enemy_of(outcome.winner == kNone ? day.state.defender : outcome.winner);
  // A victor who has no man left holds nothing.
  if (now.men_in(now.regiments_at(town, enemy_of(loser))) > 0) leave_field(day, loser);
}

}  // namespace adjutant::campaign
