// The next battle, for the men who are left.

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

  const int officer = setting.forces[side].officer_in_muster;
  if (officer == kNone) return;
  auto his = std::ranges::find(next.groups, setting.forces[side].officer, &Scenario::Group::officer);
  if (his == next.groups.end()) his = next.groups.begin();
  his->officer = strengths[officer] > 0 ? setting.forces[side].officer : "";
}

}  // namespace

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
