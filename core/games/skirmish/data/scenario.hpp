#pragma once

// A scenario as it is written. docs/skirmish.md explains each field.

#include "core/games/skirmish/data/rules.hpp"
#include "core/wargame/setting.hpp"

namespace adjutant::skirmish {

inline constexpr int kMaxMen = 50;    ///< A side.
inline constexpr int kMaxBands = 24;  ///< A side.
inline constexpr int kMaxCharges = 4;
inline constexpr int kMaxTurn = 1'000'000;

/// How a side wins, besides destroying the enemy.
enum class Goal : std::uint8_t { Baseline, LastMan, Escort, Hold, Patrol };

struct Scenario : WargameScenario {
  struct Group {
    std::string name;
    std::string type;
    std::string command;
    int men = 0;
    std::string at;
    std::string officer;
    int arrives = 0;
    int regimental_number = 0;
  };

  struct Side {
    std::string id;
    std::string name;
    std::string colour;
    bool at_bottom = false;  ///< Its baseline.
    Goal goal = Goal::Baseline;
    std::string place;
    std::vector<std::string> cells;
    std::string charge;
    int men = 0;
    int until = 0;
    std::vector<Group> groups;
  };

  /// Someone or something to be escorted.
  struct Charge {
    std::string id;
    std::string name;
    std::string pictogram;
    std::string at;
    int move = kMaxPace;
    std::vector<std::string> avoids;
  };

  struct Place {
    std::string name;
    std::string at;
  };

  struct Map {
    bool squares = false;
    std::vector<std::string> rows;  ///< Empty for a scenario with no map.
    std::vector<Place> places;
  };

  std::vector<Side> sides;
  std::vector<Charge> charges;
  Map map;

  void fields(Archive& archive);
};

}  // namespace adjutant::skirmish
