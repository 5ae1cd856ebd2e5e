// The armies as the assessor sees them, and as they start the next battle.

#include "core/games/skirmish/history/muster.hpp"

#include "core/games/skirmish/field/standing.hpp"
#include "core/games/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

/// `unit` is the side's first in the muster.
void thin_out(const Setting& setting, int side, int unit, const std::vector<int>& strengths, Scenario::Side& next) {
  const int room = !setting.has_map ? kMaxMen : setting.rules.group_limit;
  int men = 0;
  for (Scenario::Group& group : next.groups) {
    group.men = std::clamp(strengths[unit++], 0, std::min(room, kMaxMen - men));
    men += group.men;
  }
  require(men > 0, "{} have no men left to fight with.", next.name);
  std::erase_if(next.groups, [](const Scenario::Group& group) { return group.men == 0; });
  if (!std::ranges::contains(next.groups, 0, &Scenario::Group::arrives)) next.groups[0].arrives = 0;
  const int before = setting.forces[side].men;
  next.men = (next.men * men + before - 1) / before;

  const int officer = officer_in_muster(setting, side);
  if (officer == kNone) return;
  auto his = std::ranges::find(next.groups, setting.forces[side].officer, &Scenario::Group::officer);
  if (his == next.groups.end()) his = next.groups.begin();
  his->officer = strengths[officer] > 0 ? setting.forces[side].officer : "";
}

}  // namespace

int officer_in_muster(const Setting& setting, int side) {
  if (setting.forces[side].officer.empty()) return kNone;
  return static_cast<int>(setting.roster.size()) + (side == 1 && !setting.forces[0].officer.empty() ? 1 : 0);
}

void complete_muster(const Setting& setting, const State& state, History& history) {
  std::vector<Muster>& muster = history.muster;
  if (setting.counts_heads())
    history.measures.caveat = "Only head-counts were kept, so the losses are shared among the groups by size.";
  for (int unit = 0; Muster& line : muster) {
    line.left = state.ledger.left(setting, unit++);
    // A correction can show that it had more men than the scenario says.
    line.started = std::max(line.started, line.left);
  }
  for (int side = 0; side < kSides; ++side) {
    if (officer_in_muster(setting, side) == kNone) continue;
    const bool lost = state.officer_lost[side] || (!Situation{setting, state}.has_men(side) && state.home[side] == 0);
    muster.push_back({.name = setting.forces[side].officer,
                      .type = "Officer",
                      .seat = side,
                      .side = side,
                      .leader = true,
                      .started = 1,
                      .left = lost ? 0 : 1});
  }
}

Setting Skirmish::sequel(const Setting& setting, const State& /*state*/, const std::vector<int>& strengths) {
  constexpr std::string_view kPreface = "These are the survivors of an earlier fight on the same ground.\n\n";
  const auto officers =
      std::ranges::count_if(setting.forces, [](const Force& force) { return !force.officer.empty(); });
  require(std::ssize(strengths) == std::ssize(setting.roster) + officers, "Those are not this battle's armies.");
  Setting next = as_written(setting);
  thin_out(setting, 0, 0, strengths, next.scenario.sides[0]);
  thin_out(setting, 1, static_cast<int>(setting.side(0).groups.size()), strengths, next.scenario.sides[1]);
  for (int unit = 0; unit < std::ssize(setting.roster); ++unit) {
    if (strengths[unit] > 0) next.survivors.units.push_back({setting.roster[unit].number});
  }
  std::string& briefing = next.scenario.briefing;
  if (!briefing.starts_with(kPreface) && briefing.size() + kPreface.size() <= Archive::kMaxProse)
    briefing.insert(0, kPreface);
  resolve(next);
  return next;
}

}  // namespace adjutant::skirmish
