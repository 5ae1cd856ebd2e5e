#pragma once

// The games and built-in scenarios, and the way to start a battle from one.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/engine/battle.hpp"
#include "core/engine/simulation.hpp"
#include "core/engine/switches.hpp"

namespace adjutant {

/// The Options that mean something for a scenario, and so are offered when it is set up.
struct WaysToPlay {
  bool map = true;
  bool table = true;
  bool real_dice = true;
  bool real_cards = true;
  bool secret_hands = true;
};

struct ScenarioInfo {
  std::string id;
  std::string game;
  std::string game_title;  ///< "English Civil War"
  std::string title;
  std::string summary;  ///< One or two sentences.
  std::string uneven;   ///< A sentence on which side it favours; empty for a fair fight.
  int minutes = 0;
  int units = 0;
  std::vector<std::string> seats;
  std::vector<std::string> spare_seats;  ///< For as many more as its "players" switch allows.
  WaysToPlay ways;
  std::vector<PresetInfo> presets;    ///< The scenario's own comes first.
  std::vector<std::string> warnings;  ///< Where its armies break the rules. It can be played all the same.
};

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
