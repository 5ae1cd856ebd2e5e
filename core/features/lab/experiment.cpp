#include "core/features/lab/experiment.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/features/lab/questions.hpp"
#include "core/files/archive.hpp"
#include "core/files/toml_archive.hpp"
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
std::unique_ptr<Battle> opening(Experiment experiment, const RuleSet& rules, int set = 0) {
  experiment.rules = {rules};
  experiment.max_turns = -1;
  return experiment.simulate(set, 0, {.keep_last = true}).last;
}

std::string with_number(const std::string& house_rules, std::string_view scenario, const NodePath& path, int value) {
  Node file = parse_toml(house_rules);
  if (house_rules.empty()) {
    file.set("kind", Node::of("house-rules"));
    file.set("game", Node::of(std::get<ScenarioInfo>(check_toml(scenario)).game));
  }
  Node* table = &file.open("rules");
  for (const std::string& key : std::span(path).first(path.size() - 1)) table = &table->open(key);
  table->set(path.back(), Node::of(value));
  return write_toml(file);
}

void name_sweep(const Experiment& experiment, const Node& rules, Legend& legend) {
  const Sweep& sweep = experiment.sweep;
  require_number(rules, sweep.path);
  legend.swept = number_label(rules, sweep.path);
  legend.rules.clear();
  for (int set = 0; const int value : sweep.values) {
    try {
      opening(experiment, experiment.rules.front(), set++);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{} cannot be {}. {}", legend.swept, value, error.what()));
    }
    legend.rules.push_back(fmt::to_string(value));
  }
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
  Options options = rules.at(compares() ? set : 0).options(first_seed);
  if (enquiry() == Enquiry::Sweep)
    options.house_rules = with_number(options.house_rules, toml_of(scenario), sweep.path, sweep.values.at(set));
  if (enquiry() != Enquiry::Duels) return simulate_battles(toml_of(scenario), options, plan);
  const auto [first, second] = duel(set);
  plan.max_turns = std::min(max_turns, kLongestDuel);
  return simulate_battles(
      duel_in(toml_of(scenario), rules_of(scenario, rules.front()), {duellists.at(first), duellists.at(second)}),
      options, plan);
}

Enquiry Experiment::enquiry() const {
  if (compares()) return Enquiry::Comparison;
  return !sweep.path.empty() ? Enquiry::Sweep : (duellists.empty() ? Enquiry::OneSet : Enquiry::Duels);
}

int Experiment::sets() const {
  if (enquiry() == Enquiry::Duels) return static_cast<int>(duellists.size() * (duellists.size() - 1));
  return static_cast<int>(enquiry() == Enquiry::Sweep ? sweep.values.size() : rules.size());
}

std::array<int, kSides> Experiment::duel(int set) const {
  const int others = static_cast<int>(duellists.size()) - 1;
  return {set / others, set % others + static_cast<int>(set % others >= set / others)};
}

void Experiment::fields(Archive& archive) {
  archive.text("scenario", scenario, kMostToml);
  archive.words("players", players, kMostSides);
  archive.number("effort", effort, 1, kMostEffort);
  archive.number("max_turns", max_turns, 1, kMostTurns);
  archive.records("rules", rules, kMostRuleSets, [&](RuleSet& set) { set.fields(archive); });
  constexpr std::size_t kDeepest = 12;
  archive.words("sweep", sweep.path, kDeepest);
  archive.list("values", sweep.values, kMostValues,
               [&](int& value) { archive.number("", value, INT32_MIN, INT32_MAX); });
  archive.words("duellists", duellists, kMostDuellists);
}

std::vector<Legend::Side> sides_of(const std::string& scenario, const RuleSet& rules) {
  return sides_in(*start_battle(toml_of(scenario), rules.options()));
}

Node rules_of(const std::string& scenario, const RuleSet& rules) {
  return start_battle(toml_of(scenario), rules.options())->rules();
}

Legend legend_of(const Experiment& experiment) {
  if (experiment.rules.empty() || experiment.rules.size() > kMostRuleSets)
    throw InputError("An experiment has one set of rules, or two.");
  if (experiment.players.empty()) throw InputError("Name a player for each side.");
  require(static_cast<int>(experiment.compares()) + static_cast<int>(!experiment.sweep.path.empty()) +
                  static_cast<int>(!experiment.duellists.empty()) <=
              1,
          "An experiment compares two sets of rules, sweeps a number or fights duels, but only one of those.");
  require(experiment.enquiry() == Enquiry::OneSet || experiment.sets() > 1,
          "There is nothing to compare: give two values, or two types, or more.");
  Experiment plain = experiment;
  plain.sweep = {};
  plain.duellists.clear();
  const std::unique_ptr<Battle> battle = opening(plain, experiment.rules.front());
  const std::optional<History> history = battle->history();
  Legend legend{.title = battle->info().title,
                .sides = sides_in(*battle),
                .turn = history ? history->measures.turn : Noun{"turn", "turns"},
                .strength = history ? history->measures.strength : Noun{"tile", "tiles"},
                .armies = history.has_value()};
  for (const RuleSet& rules : experiment.rules) legend.rules.push_back(name_of(plain, rules));
  if (history && experiment.enquiry() == Enquiry::OneSet)
    legend.never = collected(history->rules, &History::Rule::never);
  if (experiment.enquiry() == Enquiry::Sweep) name_sweep(experiment, battle->rules(), legend);
  for (const Node rules = battle->rules(); const std::string& type : experiment.duellists)
    legend.duellists.push_back(rule_name(rules["types"][type]));
  return legend;
}

}  // namespace adjutant::lab
