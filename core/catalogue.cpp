#include "core/catalogue.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/assets.hpp"
#include "core/files/toml_archive.hpp"
#include "core/games/ancients/module.hpp"
#include "core/games/command_hex/module.hpp"
#include "core/games/rulebook/field/work_done.hpp"
#include "core/games/rulebook/module.hpp"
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

/// Gives `use` the file's heading and game. A rulebook's faults are found once it has been read, and given their line.
void read_file(std::string_view toml, const std::function<void(const FileHeading&, const GameModule&, Archive&)>& use) {
  bool by_rulebook = false;
  try {
    read_toml(toml, [&](Archive& archive) {
      const FileHeading heading = read_heading(archive);
      const GameModule& game = game_module(heading.game);
      by_rulebook = game.manifest().by_rulebook;
      use(heading, game, archive);
    });
  } catch (const InputError& error) {
    Place place = error.place;
    if (!by_rulebook || place.line != 0 || (place.line = line_of(lines_of(toml), place.path)) == 0) throw;
    throw InputError(fmt::format("Line {}: {}", place.line, error.what()), place);
  }
}

template <class Use>
auto with_scenario(std::string_view toml, Use use)
    -> std::invoke_result_t<Use, const GameModule&, Archive&> {  // NOLINT(misc-no-recursion): once
  std::invoke_result_t<Use, const GameModule&, Archive&> result;
  bool is_rulebook = false;
  read_file(toml, [&](const FileHeading& heading, const GameModule& game, Archive& archive) {
    if (heading.kind == FileKind::HouseRules) throw InputError("This is a house-rule file, not a scenario.");
    is_rulebook = heading.kind == FileKind::Rulebook;
    if (is_rulebook) {
      rulebook::read_rulebook(game.manifest(), archive);
    } else {
      result = use(game, archive);
    }
  });
  return is_rulebook ? with_scenario(scenarios_in(toml).front(), use) : std::move(result);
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
    if (const std::string_view id = id_in("rulebooks/", asset); !id.empty())
      found.push_back(rulebook::module(rulebook::manifest_of(std::string(id), among)));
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
  if (id == kOwnRulebook) {
    static const std::unique_ptr<GameModule> own = rulebook::module(rulebook::manifest_of(kOwnRulebook, assets()));
    return *own;
  }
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
  const std::string meant = nearest_name(std::string(id), known);
  throw InputError(format_either(meant.empty(), R"(There is no scenario "{}". A good one to begin with is {}.)",
                                 R"(There is no scenario "{}". Did you mean {}?)", tidy_line(id, Archive::kMaxName),
                                 meant.empty() ? games().front()->manifest().intro : meant));
}

bool keeps_secrets_unless_opened(std::string_view scenario_toml) {
  const auto info = check_toml(scenario_toml);
  const auto* scenario = std::get_if<ScenarioInfo>(&info);
  return scenario != nullptr ? scenario->ways.secret_unless_opened
                             : std::holds_alternative<RulebookInfo>(info) && std::get<RulebookInfo>(info).has_secrets;
}

std::unique_ptr<Battle> start_battle(std::string_view scenario_toml, const Options& options) {
  return with_scenario(scenario_toml, [&](const GameModule& game, Archive& file) { return game.start(file, options); });
}

SimulationResult simulate_battles(std::string_view scenario_toml, const Options& options, const SimulationPlan& plan) {
  const std::int64_t before = rulebook::work_done();
  SimulationResult result = with_scenario(
      scenario_toml, [&](const GameModule& game, Archive& file) { return game.simulate(file, options, plan); });
  result.work = rulebook::work_done() - before;
  return result;
}

std::variant<ScenarioInfo, HouseRulesInfo, RulebookInfo> check_toml(std::string_view toml) {
  std::variant<ScenarioInfo, HouseRulesInfo, RulebookInfo> result;
  read_file(toml, [&](const FileHeading& heading, const GameModule& game, Archive& archive) {
    if (heading.kind == FileKind::Scenario) {
      result = game.describe(archive);
    } else if (heading.kind == FileKind::Rulebook) {
      result = rulebook::read_rulebook(game.manifest(), archive);
    } else {
      result = HouseRulesInfo{.game = heading.game, .name = game.check_house_rules(archive)};
    }
  });
  return result;
}

std::string_view built_in_rulebook(std::string_view game) {
  return asset_text(assets(), fmt::format("rulebooks/{}", game));
}

std::string rulebook_with_scenarios(std::string_view game) {
  Node more;
  for (const ScenarioInfo& info : built_in_scenarios()) {
    if (info.game != game) continue;
    Node& scenario = more.open("scenarios").set(info.id, parse_toml(built_in_scenario(info.id)));
    for (const char* key : {"format", "kind", "game", "id", "rules"}) scenario.erase(key);
  }
  // As text, so that its comments and layout are kept.
  return fmt::format("{}{}", built_in_rulebook(game), write_toml(more));
}

std::vector<std::string> scenarios_in(std::string_view rulebook) {
  return rulebook::scenario_files(parse_toml(rulebook));
}

std::string duel_in(std::string_view scenario, const Node& rules, const std::array<std::string, kSides>& types) {
  return rulebook::duel_file(parse_toml(scenario), rules, types);
}

Fight fight_by(std::string_view rulebook, FightRequest request) {
  require(std::holds_alternative<RulebookInfo>(check_toml(rulebook)), "This is not a rulebook.");
  Node file = parse_toml(rulebook);
  if (request.typed && !request.typed->house_rules.empty())
    overlay_document(file, parse_toml(request.typed->house_rules)["rules"]);
  request.own_rules = rulebook::as_house_rules(file);
  return game_module(kOwnRulebook).fight(request);
}

FormulaHelp formula_help(const Node& rules, const NodePath& path, bool with_names) {
  return rulebook::formula_help(game_module(kOwnRulebook).manifest(), rules, path, with_names);
}

}  // namespace adjutant
