#pragma once

// The games and built-in scenarios, and the way to start a battle from one.

#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/engine/battle.hpp"
#include "core/engine/module.hpp"
#include "core/engine/simulation.hpp"
#include "core/files/switches.hpp"
#include "core/wargame/rulebook_info.hpp"

namespace adjutant {

using Games = std::vector<std::unique_ptr<GameModule>>;

/// One for each manifest among the assets, in their order.
Games games_in(Assets among);
/// Those that are built in.
const Games& games();

struct HouseRulesInfo {
  std::string game;
  std::string name;  ///< With its version, after the first.
};

/// In a game for a varying number, as many as the options seat.
std::vector<std::string> seat_names(const ScenarioInfo& scenario, const Options& options);

/// Game by game, and within a game the shortest first.
const std::vector<ScenarioInfo>& built_in_scenarios();

/// The TOML of a built-in scenario. Throws InputError, naming those that exist.
std::string_view built_in_scenario(std::string_view id);

/// Whether it is played by a rulebook that has secrets of its own. Throws InputError.
bool keeps_secrets_unless_opened(std::string_view scenario_toml);
/// Starts a battle from a scenario's TOML, at its first question. Throws InputError.
std::unique_ptr<Battle> start_battle(std::string_view scenario_toml, const Options& options);

SimulationResult simulate_battles(std::string_view scenario_toml, const Options& options, const SimulationPlan& plan);

/// Reads the whole of a scenario, a house-rule file or a rulebook. Throws InputError.
std::variant<ScenarioInfo, HouseRulesInfo, RulebookInfo> check_toml(std::string_view toml);

// A player's rulebook is played by the game kOwnRulebook, which is in no list. Given a rulebook, start_battle and
// simulate_battles take its first scenario.

/// The TOML of the rulebook that a built-in game is played by; empty if there is none.
std::string_view built_in_rulebook(std::string_view game);

/// That rulebook, with its scenarios in it.
std::string rulebook_with_scenarios(std::string_view game);

/// Each as a scenario file that holds all of the rules. For a rulebook that has none, one is made up.
std::vector<std::string> scenarios_in(std::string_view rulebook);

/// For a rulebook's scenario: one unit of each of two types, on an open field. `rules` are those in force.
std::string duel_in(std::string_view scenario, const Node& rules, const std::array<std::string, kSides>& types);
/// Throws InputError.
Fight fight_by(std::string_view rulebook, FightRequest request);

/// `rules` is a rulebook without its heading or scenarios, and need not be sound. `path` leads to a formula, a
/// sentence, or a step's `add`, `take`, `set`, `mark` or `clear`.
FormulaHelp formula_help(const Node& rules, const NodePath& path, bool with_names);

}  // namespace adjutant
