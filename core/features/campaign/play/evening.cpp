// The end of a day.

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {
namespace {

bool has_rested(const ForceState& force) { return force.from == kNone && !force.fought; }

void occupy(const Day& day, int town, int side) {
  const Situation now = day.now();
  const std::vector<int> forces = now.forces_at(town, side);
  if (forces.empty()) return;
  const std::vector<int> garrison = now.garrison_at(town, enemy_of(side));
  int besiegers = 0;
  for (const int force : forces) besiegers += has_rested(day.state.forces[force]) ? now.men_of(force) : 0;
  const int defenders = now.men_in(garrison);
  if (defenders > 0 && besiegers < day.rules().garrisons.odds * defenders) {
    day.tell(kEveryone, "The garrison of {} holds out.", day.setting.town_name(town));
    return;
  }
  if (defenders > 0)
    day.tell(kEveryone, "The garrison of {} surrenders, with {} men.", day.setting.town_name(town), figure(defenders))
        .grave = true;
  for (const int regiment : garrison) capture(day, regiment);
  take_town(day, town, side);
}

void feed(const Day& day, int force, bool supplied) {
  ForceState& fed = day.state.forces[force];
  const int side = day.now().side_of(force);
  const bool was_supplied = std::exchange(fed.supplied, supplied);
  fed.hungry = !supplied && fed.bread == 0;
  fed.bread = supplied ? day.rules().supply.bread : std::max(fed.bread - 1, 0);
  fed.weary = fed.weary && !has_rested(fed);
  if (supplied && !was_supplied) day.tell(side, "{} is supplied again.", day.force_name(force));
  if (!supplied && !fed.hungry)
    day.tell(side, "{} is cut off from its depots, {}.", day.force_name(force),
             fed.bread == 0 ? "and has eaten its last bread" : "with bread for " + counted(fed.bread, "more day"));
  if (!fed.hungry) return;
  int gone = 0;
  for (const int id : day.now().regiments_of(force)) {
    RegimentState& regiment = day.state.regiments[id];
    const int men = std::min(share_of(regiment.present, day.rules().supply.hunger), std::max(regiment.present - 1, 0));
    regiment.present -= men;
    regiment.deserted += men;
    gone += men;
  }
  day.tell(side, "{} has no bread, and {} men desert.", day.force_name(force), figure(gone));
}

/// Rounded up, so that the last few come back too.
int move_to_present(RegimentState& regiment, int& from, int hundredths) {
  const int men = (from * hundredths + 99) / 100;
  from -= men;
  regiment.present += men;
  return men;
}

void bring_men_back(const Day& day, int side, const std::vector<bool>& supplied) {
  const Rules& rules = day.rules();
  const bool drafts_come = rules.replacements.on && day.state.day % rules.replacements.every == 0;
  int stragglers = 0;
  int wounded = 0;
  int drafts = 0;
  for (const auto& [written, regiment] : std::views::zip(day.setting.regiments, day.state.regiments)) {
    if (written.side != side || !regiment.serves()) continue;
    const ForceState* force = regiment.force == kNone ? nullptr : &day.state.forces[regiment.force];
    if (force == nullptr || has_rested(*force))
      stragglers += move_to_present(regiment, regiment.stragglers, rules.stragglers.rejoin);
    if (!supplied[force == nullptr ? regiment.garrison : force->town]) continue;
    if (force == nullptr || !force->fought)
      wounded += move_to_present(regiment, regiment.wounded, rules.wounded.recover);
    const int draft =
        drafts_come ? std::min(share_of(written.men, rules.replacements.share), written.men - regiment.on_the_books())
                    : 0;
    regiment.present += draft;
    regiment.replacements += draft;
    drafts += draft;
  }
  std::vector<std::string> parts;
  for (const auto& [men, what] :
       {std::pair(stragglers, "stragglers"), {wounded, "wounded"}, {drafts, "replacements"}}) {
    if (men > 0) parts.push_back(fmt::format("{} {}", figure(men), what));
  }
  if (!parts.empty()) day.tell(side, "{} are joined by {}.", day.setting.side_name(side), listed(parts));
}

void judge(const Day& day) {
  const Situation now = day.now();
  const auto has_force = [&](int side) {
    return std::ranges::any_of(day.setting.force_ids(), [&](int force) {
      return now.side_of(force) == side && day.state.forces[force].town != kNone;
    });
  };
  const auto has_goal = [&](int side) {
    // Not on the day that it is taken, so that a raid can be answered.
    const int goal = day.setting.goals[side];
    return goal != kNone && day.state.holders[goal] == side &&
           std::ranges::any_of(now.forces_at(goal, side), [&](int force) {
             return has_rested(day.state.forces[force]) && day.state.forces[force].supplied;
           });
  };
  const auto wins = [&](int side) { return has_goal(side) || !has_force(enemy_of(side)); };
  if (!wins(0) && !wins(1) && day.state.day < day.setting.plan.days) return;
  day.state.phase = Phase::Over;
  if (wins(0) != wins(1)) {
    const int side = day.state.winner = wins(0) ? 0 : 1;
    day.lines.push_back(
        {kEveryone,
         has_goal(side) ? fmt::format("{} hold {}, and win the campaign.", day.setting.side_name(side),
                                      day.setting.town_name(day.setting.goals[side]))
                        : fmt::format("{} win the campaign: the enemy has no army left.", day.setting.side_name(side)),
         true});
  } else if (now.score(0) == now.score(1)) {
    day.tell(kEveryone, "The campaign is drawn, at {} each.", counted(now.score(0), "point")).grave = true;
  } else {
    const int side = day.state.winner = now.score(0) > now.score(1) ? 0 : 1;
    day.tell(kEveryone, "{} win the campaign, by {} to {}.", day.setting.side_name(side),
             counted(now.score(side), "point"), now.score(enemy_of(side)))
        .grave = true;
  }
}

}  // namespace

void end_day(const Day& day) {
  const Situation now = day.now();
  for (const int town : day.setting.town_ids()) {
    for (int side = 0; side < kSides; ++side) occupy(day, town, side);
  }
  for (int side = 0; side < kSides; ++side) {
    const std::vector<bool> supplied = supplied_towns(
        day.setting, day.state.holders, side, [&](int town) { return !now.forces_at(town, enemy_of(side)).empty(); });
    for (const int force : day.setting.force_ids()) {
      const int town = day.state.forces[force].town;
      if (now.side_of(force) == side && town != kNone) feed(day, force, supplied[town]);
    }
    bring_men_back(day, side, supplied);
  }
  judge(day);
  if (day.state.phase != Phase::Over) gather_reports(day);
}

}  // namespace adjutant::campaign
