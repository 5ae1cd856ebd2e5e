// One fight with no set-up: a form about the two parties, and the dice, working and odds that follow from it.
#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/files/switches.hpp"
#include "core/scene/report.hpp"

namespace adjutant {

struct Fight {
  enum class Part : std::uint8_t { Attacker, Target, Both };

  /// Values' ids, by Row::key. One that does not fit the present form is passed over, and kept for when it fits again.
  using Answers = std::map<std::string, std::string>;

  struct Row {
    Part part = Part::Both;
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

  std::vector<Row> rows;
  std::string refusal;  ///< Why it cannot be fought as described. There are then no odds and no result.
  std::vector<std::string> working;
  std::vector<Chart> odds;
  /// The odds for a program, under the game's own names, such as "dice" and "hits".
  std::vector<std::pair<std::string, std::variant<int, double, std::vector<int>, std::vector<double>>>> figures;
  /// The chance of each value of something, such as "target.hits".
  std::vector<std::pair<std::string, std::map<int, double>>> outcomes;
  int samples = 0;             ///< If those are not exact.
  std::vector<Report> result;  ///< Empty unless it was rolled.
};

struct HouseRules {
  std::string id;
  std::string name;
  std::string toml;
};

}  // namespace adjutant
