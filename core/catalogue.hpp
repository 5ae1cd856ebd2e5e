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

/// Starts a battle from a scenario's TOML, at its first question. Throws InputError.
std::unique_ptr<Battle> start_battle(std::string_view scenario_toml, const Options& options);

SimulationResult simulate_battles(std::string_view scenario_toml, const Options& options, const SimulationPlan& plan);

/// Reads the whole of a scenario or house-rule file. Throws InputError.
std::variant<ScenarioInfo, HouseRulesInfo> check_toml(std::string_view toml);

}  // namespace adjutant
