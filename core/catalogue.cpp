#include "core/catalogue.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/assets.hpp"
#include "core/files/toml_archive.hpp"
#include "core/games/ancients/module.hpp"
#include "core/games/command_hex/module.hpp"
#include "core/games/sebastopol/module.hpp"
#include "core/games/skirmish/module.hpp"

namespace adjutant {
namespace {

constexpr std::string_view kExtension = ".toml";

/// Empty for one in another folder.
std::string_view id_in(std::string_view folder, const Asset& asset) {
  if (!asset.path.starts_with(folder)) return {};
  return asset.path.substr(folder.size(), asset.path.size() - folder.size() - kExtension.size());
}

std::string_view scenario_id(const Asset& asset) { return id_in("scenarios/", asset); }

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

Games games_in(Assets among) {
  // What a manifest's `code` may name.
  const std::map<std::string_view, std::unique_ptr<GameModule> (*)(Manifest)> code{
      {"ancients", ancients::module},
      {"command_hex", command_hex::module},
      {"sebastopol", sebastopol::module},
      {"skirmish", skirmish::module},
  };
  constexpr std::string_view kFolder = "games/";
  Games found;
  for (const Asset& asset : among) {
    const std::string_view id = id_in(kFolder, asset);
    if (id.empty() || id.contains('/')) continue;
    Manifest manifest(std::string(id), among);
    const auto make = code.at(manifest.code);
    found.push_back(make(std::move(manifest)));
  }
  std::ranges::sort(found, {}, [](const auto& game) { return game->manifest().order; });
  return found;
}

const Games& games() {
  static const Games built_in = games_in(assets());
  return built_in;
}

const GameModule& game_module(std::string_view id) {
  const std::vector<std::string> known = collected(games(), [](const auto& game) { return game->manifest().id; });
  const auto found = std::ranges::find(known, id);
  require(found != known.end(), R"(There is no game "{}". The games are: {}.)", id, joined(known));
  return *games()[found - known.begin()];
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
      return std::pair(game_module(info.game).manifest().order, info.minutes);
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
