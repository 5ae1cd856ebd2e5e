// The armies as the assessor sees them, and as they start the next battle.

#include "core/skirmish/history/muster.hpp"

#include "core/skirmish/field/standing.hpp"
#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

/// `unit` is the side's first in the muster.
void thin_out(const Setting& setting, int side, int unit, const std::vector<int>& strengths, Scenario::Side& next) {
  const int room = setting.tiles.empty() ? kMaxMen : setting.rules.group_limit;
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
  return static_cast<int>(setting.units.size()) + (side == 1 && !setting.forces[0].officer.empty() ? 1 : 0);
}

Measures Skirmish::measures(const Setting& setting) {
  const Noun step{"step towards victory", "steps towards victory"};
  return {.strength = {"man", "men"},
          .points = {step, step},
          .turn = {"turn", "turns"},
          .stragglers = setting.rules.background.stragglers,
          .stragglers_if_beaten = setting.rules.background.stragglers_if_beaten,
          .caveat = setting.counts_heads()
                        ? "Only head-counts were kept, so the losses are shared among the groups by size."
                        : ""};
}

std::vector<Muster> Skirmish::muster(const Setting& setting, const State& state) {
  std::vector<Muster> muster;
  for (int index = 0; const Unit& unit : setting.units) {
    const int left = state.ledger.left(setting, index++);
    // A correction can show that it had more men than the scenario says.
    muster.push_back({.name = unit.name,
                      .type = setting.rules.troops[unit.troop].name,
                      .seat = unit.side,
                      .side = unit.side,
                      .late = unit.arrives > 0,
                      .started = std::max(unit.men, left),
                      .left = left});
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
  return muster;
}

Standing Skirmish::standing(const Setting& setting, const State& state) {
  const bool timed =
      state.ending == Ending::Nightfall || state.ending == Ending::Outlasted || state.ending == Ending::Drawn;
  return standing_after({setting, state}, state.turn - (timed ? 0 : 1));
}

Worth Skirmish::worth(const Question& question, const Answer& answer) {
  if (question.topic == Topic::Hits) return {"hits", answer.tally[0]};
  if (question.topic == Topic::Melee) return {"blows in melee", answer.tally[question.by_defender ? 0 : 2]};
  if (question.topic != Topic::Saves && question.topic != Topic::CrossingSaves) return {};
  return {"saves", question.dice.men[0] - answer.tally[0]};
}

Setting Skirmish::with_survivors(const Setting& setting, const std::vector<int>& strengths) {
  constexpr std::string_view kPreface = "These are the survivors of an earlier fight on the same ground.\n\n";
  require(strengths.size() == muster(setting, initial_state(setting)).size(), "Those are not this battle's armies.");
  Setting next{.rules = setting.rules,
               .scenario = setting.scenario,
               .options = setting.options,
               .preset_name = setting.preset_name};
  thin_out(setting, 0, 0, strengths, next.scenario.sides[0]);
  thin_out(setting, 1, static_cast<int>(setting.side(0).groups.size()), strengths, next.scenario.sides[1]);
  for (int unit = 0; unit < std::ssize(setting.units); ++unit) {
    if (strengths[unit] > 0) next.survivors.units.push_back({setting.survivors.number_of(unit)});
  }
  std::string& briefing = next.scenario.briefing;
  if (!briefing.starts_with(kPreface) && briefing.size() + kPreface.size() <= Archive::kMaxProse)
    briefing.insert(0, kPreface);
  next.resolve();
  return next;
}

}  // namespace adjutant::skirmish
