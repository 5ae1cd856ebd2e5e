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

inline constexpr int kMaxCounters = 99;

struct Scenario : WargameScenario {
  enum class FirstMove : std::uint8_t { AsListed, Cards, Dice };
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
    int arrives = 0;     ///< The turn, if reinforcements are switched on; 0 for one that is there from the start.
    std::string nation;  ///< If it is not its type's.
    bool square = false;
    int regimental_number = 0;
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

    // Its special rules.
    int iron_will = 0;
    int guerrillas = kNone;  ///< The counters that it begins with.
    bool mother_russia = false;
    std::vector<std::string> voids;  ///< Symbols that do nothing in that roll.
    bool time_pressure = false;
    int shrinks_to = 0;
    std::string shrinks_by;  ///< An objective, in place of the enemy's banners.
    int grows_to = 0;
    int square_units = 0;
    std::vector<std::string> caught_by;
    std::vector<std::string> deserters;
    int desert_after = 2;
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
  bool exchange = false;
  bool reshuffle_by_agreement = false;
  bool separate_leaders = false;
  int conference_keeps = 2;  ///< Command cards that a giver must be left with.
  int adjust_start = 0;      ///< Hexes that each piece may be moved before the first turn.
  std::vector<Side> sides;
  std::vector<Seat> seats;  ///< In the order of their turns.
  std::optional<Map> map;
  std::vector<std::string> grounds;  ///< On the table, besides those of the map.
  FirstMove first_move = FirstMove::AsListed;
  std::string ties_to;  ///< A side.

  void fields(Archive& archive);
};

}  // namespace adjutant::command_hex
