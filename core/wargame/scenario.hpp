// What a scenario of any wargame may have besides its armies and its ground, as it is written.
// docs/objectives-and-arrivals.md explains each field.
#pragma once

#include <string>
#include <vector>

#include "core/engine/setting.hpp"

namespace adjutant {

enum class MapEdge : std::uint8_t { None, Top, Bottom, Left, Right };
inline constexpr std::array<std::string_view, 5> kMapEdgeNames{"", "top", "bottom", "left", "right"};

enum class ObjectiveKind : std::uint8_t { Hold, Exit, Destroy, Marker };

struct WrittenObjective {
  static constexpr int kUnsaid = -1;

  std::string name;
  ObjectiveKind kind = ObjectiveKind::Hold;
  std::string side;
  std::vector<std::string> cells;
  MapEdge edge = MapEdge::None;
  int places = 0;  ///< Without a map, in place of cells.
  std::string needs;
  int points = kUnsaid;
  bool at_once = false;
  bool permanent = false;
  bool at_start = false;
  bool wins = false;
  std::vector<std::string> units;
  int after = 0;
  int per = 1;
  int most = 0;
  int steps = 0;
  std::vector<std::string> cards;
  std::string held_by;

  /// It says nothing of how or when it is earned, so a game that has objectives of its own may take it for one.
  [[nodiscard]] bool is_plain() const {
    return kind == ObjectiveKind::Hold && edge == MapEdge::None && places == 0 && !at_once && !permanent && !at_start &&
           !wins && units.empty() && after == 0 && per == 1 && most == 0;
  }
};

struct WrittenArrival {
  std::string command;  ///< Or one unit.
  std::string side;
  int turn = 2;
  int roll = 1;
  std::string when;
  std::vector<MapEdge> edges;
  std::string at;
  bool secret = false;
};

struct WrittenRoad {
  std::vector<std::string> through;
};

/// Which keys a game's scenarios have.
struct ScenarioKeys {
  std::string_view cells = "cells";
  std::string_view points = "points";
  bool points_to_win = false;
  bool cards = false;
  bool held_by = false;
};

struct WargameScenario : ScenarioHeading {
  std::vector<WrittenObjective> objectives;
  std::vector<WrittenArrival> arrivals;
  std::vector<WrittenRoad> roads;
  int turn_limit = 0;
  std::string wins_on_time;  ///< A side.
  int points_to_win = 0;

  void extra_fields(Archive& archive, const ScenarioKeys& keys);
};

}  // namespace adjutant
