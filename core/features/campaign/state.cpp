#include "core/features/campaign/state.hpp"

namespace adjutant::campaign {
namespace {

/// Replacements can bring many times an establishment in a long campaign.
constexpr int kMostCounted = 200 * kMaxMen;

void regiment_fields(Archive& archive, const Setting& setting, RegimentState& regiment) {
  archive.number("present", regiment.present, 0, kMaxMen, 0);
  archive.number("stragglers", regiment.stragglers, 0, kMaxMen, 0);
  archive.number("wounded", regiment.wounded, 0, kMaxMen, 0);
  archive.number("killed", regiment.killed, 0, kMostCounted, 0);
  archive.number("captured", regiment.captured, 0, kMostCounted, 0);
  archive.number("deserted", regiment.deserted, 0, kMostCounted, 0);
  archive.number("replacements", regiment.replacements, 0, kMostCounted, 0);
  archive.number("corrected", regiment.corrected, -kMostCounted, kMostCounted, 0);
  archive.number("force", regiment.force, 0, std::ssize(setting.forces) - 1, kNone);
  archive.reference("garrison", regiment.garrison, setting.plan.towns);
  archive.number("battles", regiment.battles, 0, kMostCounted, 0);
}

void force_fields(Archive& archive, const Setting& setting, ForceState& force) {
  archive.reference("town", force.town, setting.plan.towns);
  archive.reference("from", force.from, setting.plan.towns);
  archive.reference("to", force.to, setting.plan.towns);
  archive.reference("via", force.via, setting.plan.towns);
  archive.number("bread", force.bread, 0, kMaxDays, 0);
  bool cut_off = !force.supplied;
  archive.flag("cut_off", cut_off);
  force.supplied = !cut_off;
  archive.flag("hungry", force.hungry);
  archive.flag("weary", force.weary);
  archive.flag("fought", force.fought);
  archive.flag("late", force.late);
  archive.flag("leaderless", force.leaderless);
}

void holders_field(Archive& archive, std::vector<int>& holders) {
  archive.list("holders", holders, kMaxTowns, [&](int& side) { archive.number("", side, kNone, kSides - 1); });
}

void side_fields(Archive& archive, const Setting& setting, SideState& side) {
  static constexpr std::array<std::string_view, 4> kStances{"", "fight", "fight-alone", "refuse"};
  archive.records("sightings", side.sightings, setting.forces.size(), [&](Sighting& sighting) {
    archive.reference("town", sighting.town, setting.plan.towns);
    archive.number("day", sighting.day, 0, kMaxDays, 0);
    archive.number("men", sighting.men, 0, kMostCounted, 0);
    archive.flag("by_scouts", sighting.by_scouts);
  });
  holders_field(archive, side.holders);
  archive.list("garrisons", side.garrisons, kMaxTowns, [&](int& men) { archive.number("", men, 0, kMostCounted); });
  archive.number("victories", side.victories, 0, kMaxDays * kMaxForces, 0);
  archive.one_of("stance", side.stance, kStances);
}

std::vector<int> those(auto all, auto fits) { return all | std::views::filter(fits) | std::ranges::to<std::vector>(); }

void invariant(bool holds, const char* rule) { require(holds, "It breaks this rule: {}.", rule); }

}  // namespace

void State::record(Archive& archive, std::string_view name, const Setting& setting) {
  static constexpr std::array<std::string_view, 4> kWeathers{"", "rain", "fog", "heat"};
  static constexpr std::array<std::string_view, 4> kPhases{"", "stance", "battle", "over"};
  const bool present = archive.record(name, [&] {
    archive.number("day", day, 1, setting.plan.days);
    archive.one_of("weather", weather, kWeathers);
    archive.one_of("phase", phase, kPhases);
    archive.number("asked", asked, 0, std::ssize(setting.forces) - 1, 0);
    archive.reference("meeting", meeting, setting.plan.towns);
    archive.number("defender", defender, 0, kSides - 1, 0);
    archive.number("winner", winner, 0, kSides - 1, kNone);
    holders_field(archive, holders);
    archive.records("regiments", regiments, setting.regiments.size(),
                    [&](RegimentState& regiment) { regiment_fields(archive, setting, regiment); });
    archive.records("forces", forces, setting.forces.size(),
                    [&](ForceState& force) { force_fields(archive, setting, force); });
    archive.record("first", [&] { side_fields(archive, setting, sides[0]); });
    archive.record("second", [&] { side_fields(archive, setting, sides[1]); });
  });
  if (!present) archive.fail(name, "is missing");
  if (archive.reading()) check(setting, *this);
}

void check(const Setting& setting, const State& state) {
  const std::size_t towns = setting.plan.towns.size();
  const auto fits = [&](const SideState& side) {
    return side.holders.size() == towns && side.garrisons.size() == towns &&
           side.sightings.size() == setting.forces.size();
  };
  invariant(state.holders.size() == towns && state.regiments.size() == setting.regiments.size() &&
                state.forces.size() == setting.forces.size() && std::ranges::all_of(state.sides, fits),
            "it has the towns and forces of its plan");
  const Situation now{setting, state};
  for (const auto& [written, regiment] : std::views::zip(setting.regiments, state.regiments)) {
    invariant(regiment.accounted_for() == written.men + regiment.replacements + regiment.corrected,
              "every man is accounted for");
    invariant(regiment.on_the_books() <= (regiment.serves() ? written.men : 0),
              "no regiment is over its establishment");
    invariant(regiment.force == kNone || (regiment.garrison == kNone && now.side_of(regiment.force) == written.side &&
                                          state.forces[regiment.force].town != kNone),
              "a regiment is in one place, with its own side");
  }
  for (const int force : setting.force_ids()) {
    invariant(state.forces[force].town == kNone || now.men_of(force) > 0, "a force has men");
    invariant(state.forces[force].via == kNone || state.forces[force].to != kNone, "a forced march has an end");
  }
  invariant(state.phase != Phase::Marches || state.forces[state.asked].town != kNone,
            "only a force that exists is asked");
  const bool meets = state.phase == Phase::Stance || state.phase == Phase::Battle;
  invariant(!meets || (state.asked < kSides && state.meeting != kNone && now.men_at(state.meeting, 0) > 0 &&
                       now.men_at(state.meeting, 1) > 0),
            "both sides are where they meet");
}

View::View(const Setting& setting, const State& state, int viewer) : side(viewer), known(state) {
  if (viewer == kEveryone) return;
  for (const int regiment : setting.regiment_ids()) {
    if (setting.regiments[regiment].side != viewer) known.regiments[regiment] = {};
  }
  for (const int force : setting.force_ids()) {
    if (setting.forces[force].side != viewer) known.forces[force] = {};
  }
  for (const int town : setting.town_ids()) {
    const bool agreed = state.sides[0].holders[town] == state.sides[1].holders[town];
    known.holders[town] =
        viewer != kNobody ? state.sides[viewer].holders[town] : (agreed ? state.sides[0].holders[town] : kNone);
  }
  for (int other = 0; other < kSides; ++other) {
    if (other == viewer) continue;
    known.sides[other] = {std::vector<Sighting>(setting.forces.size()), known.holders,
                          std::vector<int>(known.holders.size()), state.sides[other].victories};
  }
  // Which of his forces is asked would tell which are left.
  if (state.phase == Phase::Marches && setting.forces[state.asked].side != viewer) {
    known.asked = index_where(
        setting.forces, [&](const Setting::Force& force) { return force.side == setting.forces[state.asked].side; });
  }
}

std::vector<int> Situation::regiments_of(int force) const {
  return those(setting.regiment_ids(), [&](int regiment) { return state.regiments[regiment].force == force; });
}

std::vector<int> Situation::forces_at(int town, int side) const {
  return those(setting.force_ids(),
               [&](int force) { return state.forces[force].town == town && side_of(force) == side; });
}

std::vector<int> Situation::garrison_at(int town, int side) const {
  return those(setting.regiment_ids(), [&](int regiment) {
    return state.regiments[regiment].garrison == town && setting.regiments[regiment].side == side;
  });
}

int Situation::men_in(const std::vector<int>& regiments) const {
  int men = 0;
  for (const int regiment : regiments) men += state.regiments[regiment].present;
  return men;
}

int Situation::men_at(int town, int side) const {
  int men = 0;
  for (const int force : forces_at(town, side)) men += men_of(force);
  return men;
}

std::vector<int> Situation::regiments_at(int town, int side) const {
  std::vector<int> regiments;
  for (const int force : forces_at(town, side)) regiments.append_range(regiments_of(force));
  regiments.append_range(garrison_at(town, side));
  return regiments;
}

std::vector<int> Situation::within_call(int side) const {
  std::vector<int> near;
  for (const Setting::Way& way : setting.ways[state.meeting]) {
    if (setting.rules().guns.on && is_open(way)) near.append_range(forces_at(way.to, side));
  }
  // One that faces the enemy has seen him today.
  std::erase_if(near, [&](int force) {
    const auto faces = [&](const Sighting& seen) {
      return seen.town == state.forces[force].town && seen.day == state.day && !seen.by_scouts;
    };
    return state.forces[force].fought || std::ranges::any_of(state.sides[side].sightings, faces);
  });
  return near;
}

bool Situation::is_seasoned(int regiment) const {
  return setting.rules().experience.on && state.regiments[regiment].battles >= setting.rules().experience.battles;
}

int Situation::score(int side) const {
  int points = state.sides[side].victories * setting.rules().battles.points;
  for (const int town : setting.town_ids()) points += state.holders[town] == side ? setting.plan.towns[town].points : 0;
  return points;
}

int Situation::side_asked() const {
  if (state.phase == Phase::Marches) return side_of(state.asked);
  return state.phase == Phase::Stance ? state.asked : kNone;
}

std::string Situation::commander_of(int force) const {
  const Setting::Force& written = setting.forces[force];
  if (!written.commander.empty() && !state.forces[force].leaderless) return written.commander;
  return fmt::format("Senior colonel, {}", tidy_line(written.name, Archive::kMaxName / 2));
}

std::vector<bool> supplied_towns(const Setting& setting, const std::vector<int>& holders, int side,
                                 const std::function<bool(int)>& blocked) {
  std::vector<bool> supplied(holders.size(), !setting.rules().supply.on);
  std::vector<int> edge =
      those(setting.town_ids(), [&](int town) { return setting.plan.towns[town].depot && holders[town] == side; });
  for (int roads = 0; roads <= setting.rules().supply.range; ++roads) {
    for (const int town : std::exchange(edge, {})) {
      if (supplied[town]) continue;
      supplied[town] = true;
      if (holders[town] != enemy_of(side) && !blocked(town))
        edge.append_range(collected(setting.ways[town], &Setting::Way::to));
    }
  }
  return supplied;
}

}  // namespace adjutant::campaign
