#include "core/features/lab/experiment.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/files/archive.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::lab {
namespace {

constexpr std::size_t kMostToml = 4U << 20U;

/// No id has an equals sign, and every scenario has.
std::string_view toml_of(const std::string& scenario) {
  return scenario.contains('=') ? std::string_view(scenario) : built_in_scenario(scenario);
}

std::vector<Legend::Side> sides_in(const Battle& battle) {
  return collected(battle.scene().sides, [](const SceneSide& side) { return Legend::Side{side.name, side.colour}; });
}

/// A battle in which nothing has been played yet.
std::unique_ptr<Battle> opening(Experiment experiment, const RuleSet& rules) {
  experiment.rules = {rules};
  experiment.max_turns = -1;
  return experiment.simulate(0, 0, {.keep_last = true}).last;
}

/// Its preset's name, and the switches that have been changed from it.
std::string name_of(const Experiment& experiment, RuleSet rules) {
  const BattleInfo changed = opening(experiment, rules)->info();
  rules.switches.clear();
  const std::vector<std::string> usual = opening(experiment, rules)->info().switches;
  std::vector<std::string> parts{changed.preset};
  for (const std::string& line : changed.switches) {
    if (!std::ranges::contains(usual, line)) parts.push_back(lower_case(line));
  }
  return joined(parts);
}

}  // namespace

Options RuleSet::options(std::uint32_t seed) const {
  return {.seed = seed, .preset = preset, .house_rules = house_rules, .switches = switches};
}

void RuleSet::fields(Archive& archive) {
  constexpr std::size_t kMostSwitches = 32;
  archive.text("preset", preset);
  auto set = collected(switches, [](const auto& each) { return SwitchInfo::Value{each.first, each.second}; });
  archive.keyed("switches", set, kMostSwitches, [&](SwitchInfo::Value& each) { archive.text(each.id, each.name); });
  for (const SwitchInfo::Value& each : set) switches[each.id] = each.name;
  archive.text("house_rules", house_rules, kMostToml);
}

SimulationResult Experiment::simulate(int set, std::uint32_t first_seed, SimulationPlan plan) const {
  plan.players = players;
  plan.effort = effort;
  plan.max_turns = max_turns;
  return simulate_battles(toml_of(scenario), rules.at(set).options(first_seed), plan);
}

void Experiment::fields(Archive& archive) {
  archive.text("scenario", scenario, kMostToml);
  archive.words("players", players, kMostSides);
  archive.number("effort", effort, 1, kMostEffort);
  archive.number("max_turns", max_turns, 1, kMostTurns);
  archive.records("rules", rules, kMostRuleSets, [&](RuleSet& set) { set.fields(archive); });
}

std::vector<Legend::Side> sides_of(const std::string& scenario, const RuleSet& rules) {
  return sides_in(*start_battle(toml_of(scenario), rules.options()));
}

Legend legend_of(const Experiment& experiment) {
  if (experiment.rules.empty() || experiment.rules.size() > kMostRuleSets)
    throw InputError("An experiment has one set of rules, or two.");
  if (experiment.players.empty()) throw InputError("Name a player for each side.");
  const std::unique_ptr<Battle> battle = opening(experiment, experiment.rules.front());
  const std::optional<History> history = battle->history();
  Legend legend{.title = battle->info().title,
                .sides = sides_in(*battle),
                .turn = history ? history->measures.turn : Noun{"turn", "turns"},
                .strength = history ? history->measures.strength : Noun{"tile", "tiles"},
                .armies = history.has_value()};
  for (const RuleSet& rules : experiment.rules) legend.rules.push_back(name_of(experiment, rules));
  return legend;
}

}  // namespace adjutant::lab
