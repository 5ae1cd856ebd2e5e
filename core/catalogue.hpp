#pragma once

// The games and built-in scenarios, and the way to start a battle from one.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/engine/battle.hpp"

namespace adjutant {

struct PresetInfo {
  std::string id;
  std::string name;
  std::string about;  ///< One line.
};

struct ScenarioInfo {
  std::string id;
  std::string game;
  std::string title;
  std::string summary;  ///< One or two sentences.
  int minutes = 0;
  int units = 0;
  std::vector<std::string> seats;
  std::vector<PresetInfo> presets;  ///< The scenario's own comes first.
};

/// Shortest first.
const std::vector<ScenarioInfo>& built_in_scenarios();

/// The TOML of a built-in scenario. Throws InputError, naming those that exist.
std::string_view built_in_scenario(std::string_view id);

/// Starts a battle from a scenario's TOML, at its first question. Throws InputError.
std::unique_ptr<Battle> start_battle(std::string_view scenario_toml, const Options& options);

}  // namespace adjutant
