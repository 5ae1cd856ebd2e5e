// adjutant lab: plays an experiment, or merges the parts of one.

#include <array>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/catalogue.hpp"
#include "core/features/lab/questions.hpp"
#include "core/features/lab/words/wording.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kUsualGames = 200;
constexpr int kUsualDuels = 20;

/// Each option that is given replaces its part of `rules`. Line ends are made plain, so that parts from different
/// machines are of one experiment.
lab::RuleSet rule_set(const RuleArguments& given, lab::RuleSet rules) {
  if (!given.preset.empty()) rules.preset = given.preset;
  if (!given.switches.empty()) rules.switches = switches_in(given.switches);
  if (!given.file.empty()) rules.house_rules = with_plain_line_ends(house_rules_text(given.file));
  return rules;
}

/// From "types.infantry.move=3..12" or "types.infantry.move=3,6,9".
lab::Sweep sweep_in(const std::string& text) {
  constexpr int kMost = 1'000'000;
  const std::size_t equals = std::min(text.find('='), text.size());
  const std::string written = text.substr(std::min(equals + 1, text.size()));
  const std::vector<int> values = collected(split(replaced(written, "..", ","), ','), [&](const std::string& word) {
    const auto number = parse_integer(word);
    require(number && std::abs(*number) <= kMost, R"(--sweep has "{}" where it needs a whole number.)", word);
    return static_cast<int>(*number);
  });
  require(equals > 0 && values.size() >= 2 && values.size() <= (written.contains("..") ? 2 : lab::kMostValues),
          "--sweep needs a rule and from 2 to {} values, as in types.infantry.move=3..12 or types.infantry.move=3,6,9.",
          lab::kMostValues);
  return {split(text.substr(0, equals), '.'),
          written.contains("..") ? lab::values_between(values[0], values[1]) : values};
}

lab::Experiment experiment_in(const Arguments& arguments) {
  const std::string& source = arguments.source;
  lab::Experiment experiment{.scenario = source, .players = split(arguments.players, ',')};
  if (!std::ranges::contains(built_in_scenarios(), source, &ScenarioInfo::id)) {
    const std::string text = scenario_text(source);
    const auto info = within_source(source, [&] { return check_toml(text); });
    experiment.scenario =
        with_plain_line_ends(std::holds_alternative<RulebookInfo>(info) ? scenarios_in(text).front() : text);
  }
  experiment.effort = arguments.effort.value_or(experiment.effort);
  experiment.max_turns = arguments.max_turns.value_or(experiment.max_turns);
  experiment.rules = {rule_set(arguments.rules, {})};
  if (arguments.versus.any()) experiment.rules.push_back(rule_set(arguments.versus, experiment.rules[0]));
  if (!arguments.sweep.empty()) experiment.sweep = sweep_in(arguments.sweep);
  if (!arguments.versus_save.empty() && !experiment.compares())
    throw InputError(
        "--versus-save needs a second set of rules: --versus-preset, --versus-switches or --versus-rules.");
  within_source(source, [&] {
    if (arguments.duels) experiment.duellists = lab::duellists_in(experiment.scenario, experiment.rules[0]);
    if (experiment.players.empty())
      experiment.players.assign(lab::sides_of(experiment.scenario, experiment.rules[0]).size(), "colonel");
    return lab::legend_of(experiment);
  });
  return experiment;
}

lab::Run played(const Arguments& arguments) {
  return lab::play(experiment_in(arguments),
                   {arguments.seed.value_or(1), arguments.games.value_or(arguments.duels ? kUsualDuels : kUsualGames)});
}

lab::Run merged(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.words;
  paths.insert(paths.begin(), arguments.source);
  std::optional<lab::Run> run;
  for (const std::string& path : paths) {
    const std::string text = read_file(path);
    within_source(path, [&] {
      const lab::Run part = lab::read_run(text);
      if (!run) run = lab::Run{part.experiment};
      run->merge(part);
    });
  }
  if (!arguments.versus_save.empty() && !run->experiment.compares())
    throw InputError("--versus-save needs a second set of rules, and these parts have only one.");
  return *run;
}

/// An end that is infinite is printed as null.
Json to_json(const lab::Estimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json to_json(const lab::Findings& findings, const lab::Figure& figure) {
  constexpr std::array kVerdicts{"same", "too-few", "noise", "doubtful", "real"};
  Json json{{"words", lab::figure_sentence(findings, figure)}};
  for (const lab::Estimate& estimate : figure.by_set) json["sets"].push_back(to_json(estimate));
  if (figure.difference) {
    json["difference"] = to_json(figure.difference->estimate);
    json["verdict"] = kVerdicts.at(static_cast<std::size_t>(figure.difference->verdict));
  }
  return json;
}

Json to_json(const lab::Histogram& histogram, int series) {
  return {{"first", histogram.first},
          {"width", histogram.width},
          {"open_ended", histogram.open_ended},
          {"counts", histogram.counts[series]}};
}

Json set_to_json(const lab::Run& run, const lab::Findings& findings, int set) {
  const lab::Tally& tally = findings.tallies[set];
  Json json{{"rules", findings.legend.rules[set]},
            {"wins", tally.wins},
            {"draws", tally.draws},
            {"unfinished", tally.unfinished},
            {"typical_seed", run.trials[tally.typical].seed},
            {"length", to_json(findings.length, set)}};
  for (int side = 0; side < std::ssize(tally.wins); ++side)
    json["losses"].push_back(to_json(findings.losses, side * findings.sets() + set));
  return json;
}

Json to_json(const lab::Run& run, const lab::Findings& findings) {
  Json json{{"title", findings.legend.title}, {"conclusions", lab::conclusions(findings)}, {"games", findings.games}};
  for (const lab::SeedRange& range : run.ranges())
    json["seeds"].push_back(Json::array({range.first, range.first + range.count - 1}));
  for (const lab::Legend::Side& side : findings.legend.sides) json["sides"].push_back(side.name);
  json["players"] = run.experiment.players;
  if (!findings.legend.never.empty()) json["never"] = findings.never;
  if (findings.enquiry == lab::Enquiry::Sweep)
    json["sweep"] = {{"rule", joined(run.experiment.sweep.path, ".")}, {"values", run.experiment.sweep.values}};
  for (const auto& [type, row] : std::views::zip(run.experiment.duellists, findings.duels)) {
    for (const auto& [enemy, duels] : std::views::zip(run.experiment.duellists, row)) {
      if (duels.fought > 0)
        json["duels"][type][enemy] = {{"won", duels.won}, {"lost", duels.lost}, {"fought", duels.fought}};
    }
  }
  for (const auto* figures : {&findings.outcomes, &findings.averages}) {
    for (const lab::Figure& figure : *figures) json["figures"][figure.id] = to_json(findings, figure);
  }
  for (int set = 0; set < findings.sets(); ++set) json["sets"].push_back(set_to_json(run, findings, set));
  return json;
}

}  // namespace

void experiment(const Arguments& arguments) {
  const lab::Run run = arguments.merge ? merged(arguments) : played(arguments);
  const lab::Findings findings = lab::findings_of(run, lab::legend_of(run.experiment));
  if (!arguments.part.empty()) write_file(arguments.part, lab::write_run(run));
  require(arguments.save.empty() || findings.sets() > 0, "Duels have no typical battle to save.");
  for (int set = 0; set < findings.sets(); ++set) {
    const std::string& path = set == 0 ? arguments.save : arguments.versus_save;
    if (path.empty()) continue;
    const NamedBattle typical = lab::replay(run.experiment, run.trials[findings.tallies[set].typical], set);
    write_file(path, write_save_file(*typical.battle, typical.name));
  }
  std::cout << to_json(run, findings).dump() << '\n';
}

}  // namespace adjutant::cli
