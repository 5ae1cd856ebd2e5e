#pragma once

// One fight with no set-up: a form about the two parties, and the dice, working and odds that follow from it.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/engine/switches.hpp"
#include "core/scene/prompt.hpp"
#include "core/scene/report.hpp"

namespace adjutant::quick {

enum class Part : std::uint8_t { Attacker, Target, Fight };

/// Values' ids, by Row::key. One that does not fit the present form is passed over, and kept for when it fits again.
using Answers = std::map<std::string, std::string>;

struct Row {
  Part part = Part::Fight;
  std::string key;
  std::string label;
  std::vector<SwitchInfo::Value> values;
  int chosen = 0;
};

struct Chart {
  struct Bar {
    std::string label;
    double chance = 0;
  };

  std::string title;
  std::vector<Bar> bars;
};

struct Fight {
  std::vector<Row> rows;
  std::string refusal;  ///< Why it cannot be fought as described. There are then no odds and no result.
  std::vector<std::string> working;
  std::vector<Chart> odds;
  std::vector<Report> result;  ///< Empty unless it was rolled.
};

struct HouseRules {
  std::string id;
  std::string name;
  std::string toml;
};

struct GameName {
  std::string id;
  std::string name;
};

/// Those that have a quick combat.
std::vector<GameName> games();
/// Rolls the dice if there is a seed. `sets` are the players' own for this game. Throws InputError for any other game.
Fight fight(const std::string& game, const Answers& answers, std::optional<std::uint32_t> seed = {},
            std::span<const HouseRules> sets = {});
/// With the attacker as the target, and the target attacking.
Answers swapped(const Answers& answers);

}  // namespace adjutant::quick
