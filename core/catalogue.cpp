#include "core/catalogue.hpp"

#include <array>

#include "core/ancients/module.hpp"
#include "core/ecw/module.hpp"
#include "core/engine/assets.hpp"
#include "core/engine/error.hpp"
#include "core/engine/module.hpp"
#include "core/engine/text.hpp"
#include "core/engine/toml_archive.hpp"
#include "core/napoleonic/module.hpp"
#include "core/sebastopol/module.hpp"
#include "core/skirmish/module.hpp"

namespace adjutant {
namespace {

/// In the order that they are offered.
const auto& games() {
  static const std::array all{&napoleonic::module(), &ecw::module(), &skirmish::module(), &ancients::module(),
                              &sebastopol::module()};
  return all;
}

constexpr std::string_view kScenarioFolder = "scenarios/";
constexpr std::string_view kExtension = ".toml";

std::string_view scenario_id(const Asset& asset) {
  if (!asset.path.starts_with(kScenarioFolder)) return {};
  return asset.path.substr(kScenarioFolder.size(), asset.path.size() - kScenarioFolder.size() - kExtension.size());
}

template <class Use>
auto with_scenario(std::string_view toml, Use use) {
  std::invoke_result_t<Use, const GameModule&, Archive&> result;
  read_toml(toml, [&](Archive& archive) {
    const FileHeading heading = read_heading(archive);
    if (heading.kind != FileKind::Scenario) throw InputError("This is a house-rule file, not a scenario.");
    result = use(game_module(heading.game), archive);
  });
  return result;
}

}  // namespace

const GameModule& game_module(std::string_view id) {
  std::vector<std::string> known;
  for (const GameModule* game : games()) {
    if (game->id() == id) return *game;
    known.emplace_back(game->id());
  }
  throw InputError(fmt::format(R"(There is no game "{}". The games are: {}.)", id, joined(known)));
}

std::vector<std::string> seat_names(const ScenarioInfo& scenario, const Options& options) {
  std::vector<std::string> names = scenario.seats;
  if (const auto players = options.switches.find("players"); players != options.switches.end()) {
    names.insert(names.end(), scenario.spare_seats.begin(), scenario.spare_seats.end());
    names.resize(std::min<std::size_t>(names.size(), parse_integer(players->second).value_or(0)));
  }
  return names;
}

const std::vector<ScenarioInfo>& built_in_scenarios() {
  static const std::vector<ScenarioInfo> scenarios = [] {
    std::vector<ScenarioInfo> found;
    for (const Asset& asset : assets()) {
      if (scenario_id(asset).empty()) continue;
      found.push_back(
          with_scenario(asset.text, [](const GameModule& game, Archive& file) { return game.describe(file); }));
    }
    std::ranges::stable_sort(found, {}, [](const ScenarioInfo& info) {
      return std::pair(std::ranges::find(games(), info.game, &GameModule::id), info.minutes);
    });
    return found;
  }();
  return scenarios;
}

std::string_view built_in_scenario(std::string_view id) {
  std::vector<std::string> known;
  for (const Asset& asset : assets()) {
    if (!id.empty() && scenario_id(asset) == id) return asset.text;
    known.emplace_back(scenario_id(asset));
  }
  throw InputError(fmt::format(R"(There is no scenario "{}". The scenarios are: {}.)", tidy_line(id, Archive::kMaxName),
                               joined(known)));
}

std::unique_ptr<Battle> start_battle(std::string_view scenario_toml, const Options& options) {
  return with_scenario(scenario_toml, [&](const GameModule& game, Archive& file) { return game.start(file, options); });
}

SimulationResult simulate_battles(std::string_view scenario_toml, const Options& options, const SimulationPlan& plan) {
  return with_scenario(scenario_toml,
                       [&](const GameModule& game, Archive& file) { return game.simulate(file, options, plan); });
}

std::variant<ScenarioInfo, HouseRulesInfo> check_toml(std::string_view toml) {
  std::variant<ScenarioInfo, HouseRulesInfo> result;
  read_toml(toml, [&](Archive& archive) {
    const FileHeading heading = read_heading(archive);
    const GameModule& game = game_module(heading.game);
    if (heading.kind == FileKind::Scenario) {
      result = game.describe(archive);
    } else {
      result = HouseRulesInfo{.game = heading.game, .name = game.check_house_rules(archive)};
    }
  });
  return result;
}

}  // namespace adjutant
