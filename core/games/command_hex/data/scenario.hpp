#pragma once

// A scenario as it is written: names, not ids. Setting resolves it. docs/files.md explains each field.

#include <optional>
#include <string>
#include <vector>

#include "core/files/archive.hpp"
#include "core/wargame/setting.hpp"

namespace adjutant::command_hex {

inline constexpr int kMaxSeats = 6;
inline constexpr int kMaxPieces = 400;
inline constexpr int kMaxHand = 15;
inline constexpr int kMaxPlays = 2;

inline constexpr int kMaxObjectiveHexes = 40;

struct Scenario : ScenarioHeading {
  enum class Baseline : std::uint8_t { Bottom, Top };

  struct Side {
    std::string id;
    std::string name;
    Baseline baseline = Baseline::Bottom;
    int banners = 0;
  };
  struct Piece {
    static constexpr int kUsualPikes = -1;
    std::string name;
    std::string type;
    std::string hex;
    std::string command;
    int blocks = 0;  ///< 0 for the type's own.
    int pikes = kUsualPikes;
    std::vector<std::string> marks;
    int arrives = 0;  ///< The turn, if reinforcements are switched on; 0 for one that is there from the start.
  };
  struct Seat {
    std::string id;
    std::string name;
    std::string side;
    std::string colour;
    int hand = 0;
    int tactics = 0;
    int cards_per_turn = 1;
    bool conference = false;  ///< Its side may share out its cards afresh once this seat has drawn.
    std::vector<Piece> pieces;
  };
  struct Patch {
    std::string id;  ///< The ground's.
    std::vector<std::string> hexes;
  };
  struct WorksEdges {
    std::string hex;
    std::vector<int> edges;
  };
  struct Place {
    std::string name;
    std::string hex;
  };
  struct Map {
    int columns = 13;
    int rows = 9;
    bool border = false;
    std::vector<int> section_lines;
    std::vector<Patch> ground;
    std::vector<WorksEdges> works;
    std::vector<Place> places;
  };
  struct Objective {
    std::string name;
    std::string side;
    std::vector<std::string> hexes;
    int banners = 0;  ///< Without a map, in place of hexes: how many units can hold it at once.
  };

  bool exchange = false;
  bool reshuffle_by_agreement = false;
  bool separate_leaders = false;
  int conference_keeps = 2;  ///< Command cards that a giver must be left with.
  int adjust_start = 0;      ///< Hexes that each piece may be moved before the first turn.
  std::vector<Side> sides;
  std::vector<Seat> seats;  ///< In the order of their turns.
  std::optional<Map> map;
  std::vector<std::string> grounds;  ///< On the table, besides those of the map.
  std::vector<Objective> objectives;

  void fields(Archive& archive);
};

}  // namespace adjutant::command_hex
