// adjutant lab: plays an experiment, or merges the parts of one.

#include <array>
#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/catalogue.hpp"
#include "core/lab/words/wording.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kUsualGames = 200;
// How the options of each set of rules begin.
constexpr std::string_view kFirst = "--";
constexpr std::string_view kSecond = "--versus-";

/// The same text however the file was saved, so that parts from different machines are of one experiment.
std::string plain_toml(const std::string& bytes) { return replaced(decoded_text(bytes), "\r\n", "\n"); }

/// Each option that is given replaces its part of `rules`.
lab::RuleSet rule_set(const Arguments& arguments, std::string_view prefix, lab::RuleSet rules) {
  rules.preset = arguments.text(cat(prefix, "preset"), rules.preset);
  if (const auto name = cat(prefix, "switches"); arguments.has(name)) rules.switches = switches_in(arguments, name);
  if (const auto name = cat(prefix, "rules"); arguments.has(name))
    rules.house_rules = plain_toml(house_rules_text(arguments.text(name)));
  return rules;
}

lab::Experiment experiment_in(const Arguments& arguments) {
  const std::string& source = arguments.only_word("scenario");
  lab::Experiment experiment{.scenario = source, .players = arguments.list("--players")};
  if (!std::ranges::contains(built_in_scenarios(), source, &ScenarioInfo::id)) {
    const std::string text = scenario_text(source);
    blaming(source, [&] { return check_toml(text); });
    experiment.scenario = plain_toml(text);
  }
  experiment.effort = static_cast<int>(arguments.number("--effort", experiment.effort, 1, lab::kMostEffort));
  experiment.max_turns = static_cast<int>(arguments.number("--max-turns", experiment.max_turns, 1, lab::kMostTurns));
  experiment.rules = {rule_set(arguments, kFirst, {})};
  if (arguments.has("--versus-preset") || arguments.has("--versus-switches") || arguments.has("--versus-rules"))
    experiment.rules.push_back(rule_set(arguments, kSecond, experiment.rules[0]));
  if (arguments.has("--versus-save") && !experiment.compares())
    throw InputError(
        "--versus-save needs a second set of rules: --versus-preset, --versus-switches or --versus-rules.");
  blaming(source, [&] {
    if (experiment.players.empty())
      experiment.players.assign(lab::sides_of(experiment.scenario, experiment.rules[0]).size(), "colonel");
    return lab::legend_of(experiment);
  });
  return experiment;
}

lab::Run played(const Arguments& arguments) {
  const lab::SeedRange seeds{
      static_cast<std::uint32_t>(arguments.number("--seed", 1, 0, std::numeric_limits<std::uint32_t>::max())),
      static_cast<int>(arguments.number("--games", kUsualGames, 1, lab::kMostSeeds))};
  return lab::play(experiment_in(arguments), seeds);
}

lab::Run merged(const Arguments& arguments) {
  if (arguments.words().empty()) throw InputError("Name the parts to merge. See adjutant --help.");
  std::optional<lab::Run> run;
  for (const std::string& path : arguments.words()) {
    const std::string text = read_file(path);
    blaming(path, [&] {
      const lab::Run part = lab::read_run(text);
      if (!run) run = lab::Run{part.experiment};
      run->merge(part);
    });
  }
  if (arguments.has("--versus-save") && !run->experiment.compares())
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
  for (const auto* figures : {&findings.outcomes, &findings.averages}) {
    for (const lab::Figure& figure : *figures) json["figures"][figure.id] = to_json(findings, figure);
  }
  for (int set = 0; set < findings.sets(); ++set) json["sets"].push_back(set_to_json(run, findings, set));
  return json;
}

}  // namespace

void experiment(std::span<const std::string> words) {
  const bool merging = std::ranges::contains(words, "--merge");
  std::vector<std::string> options{"--part", "--save", "--versus-save"};
  if (!merging) {
    options.insert(options.end(), {"--games", "--seed", "--players", "--effort", "--max-turns", "--preset",
                                   "--switches", "--rules", "--versus-preset", "--versus-switches", "--versus-rules"});
  }
  const Arguments arguments(words, options, {"--merge"});
  const lab::Run run = merging ? merged(arguments) : played(arguments);
  const lab::Findings findings = lab::findings_of(run, lab::legend_of(run.experiment));
  if (arguments.has("--part")) write_file(arguments.text("--part"), lab::write_run(run));
  for (int set = 0; set < findings.sets(); ++set) {
    const std::string option = cat(set == 0 ? kFirst : kSecond, "save");
    if (!arguments.has(option)) continue;
    const NamedBattle typical = lab::replay(run.experiment, run.trials[findings.tallies[set].typical], set);
    write_file(arguments.text(option), write_save_file(*typical.battle, typical.name));
  }
  std::cout << to_json(run, findings).dump() << '\n';
}

}  // namespace adjutant::cli
