#pragma once

#include <limits>

#include "core/boards/hex_board.hpp"
#include "core/catalogue.hpp"
#include "core/engine/survivors.hpp"
#include "core/napoleonic/data/rules.hpp"
#include "core/napoleonic/data/scenario.hpp"

namespace adjutant::napoleonic {

using PieceId = std::int16_t;  ///< A place in Setting::members.
using SeatId = std::int8_t;

enum class Period : std::uint8_t { Napoleonic, CivilWar };
inline constexpr std::array<std::string_view, 2> kGameIds{"napoleonic", "ecw"};
constexpr std::string_view game_id(Period period) { return kGameIds[static_cast<int>(period)]; }

enum Section : std::uint8_t { Left, Centre, Right };
inline constexpr int kSections = 3;
inline constexpr std::array<std::string_view, kSections> kSectionNames{"left", "centre", "right"};

/// What never changes about a piece.
struct Member {
  std::string name;
  std::string command;
  TypeId type = kLeaderType;  ///< As the battle begins.
  SeatId seat = 0;
  std::int8_t side = 0;
  std::int8_t blocks = 1;
  std::int8_t pikes = 0;    ///< Of those blocks.
  std::int8_t fielded = 1;  ///< The blocks that it begins with: fewer, after an earlier battle.
  std::bitset<kMaxMarks> marks;
  Hex start = kNone;
  int arrives = 0;  ///< The turn that it is due; 0 if it is there from the start.
};

struct Tile {
  GroundId ground = kNone;
  std::uint8_t works = 0;                       ///< A bit for each protected edge.
  std::int16_t hill = kNone;                    ///< The same for all hexes of one connected hill.
  std::array<std::uint8_t, kSides> sections{};  ///< A bit for each Section, as each side sees them.
  std::array<std::int8_t, kSides> objective{kNone, kNone};
};

struct Objective {
  std::string name;
  int side = 0;
  int banners = 0;
};

/// Everything that stays the same through a battle. A save holds the first six members; resolve() gives the rest.
struct Setting {
  Period period = Period::Napoleonic;
  Rules rules;
  Scenario scenario;
  Options options;
  std::string preset_name;
  Survivors survivors;

  HexBoard board;  ///< Empty without a map.
  std::vector<Tile> tiles;
  std::vector<Member> members;
  std::vector<int> seat_sides;
  std::vector<std::uint32_t> seat_colours;
  std::vector<Objective> objectives;
  std::vector<GroundId> table_grounds;  ///< What a Table player may be asked to choose from.
  bool works_have_gaps = false;         ///< Some earthworks protect only some edges.

  /// Checks that the rules, scenario and options fit together. Throws InputError.
  void resolve();

  [[nodiscard]] int seats() const { return static_cast<int>(seat_sides.size()); }
  /// The last before nightfall; with no clock, one that never comes.
  [[nodiscard]] int last_turn() const {
    return rules.switches.background.clock ? rules.background.clock.last_turn(seats())
                                           : std::numeric_limits<int>::max();
  }
  [[nodiscard]] SeatId first_seat_of(int side) const {
    return static_cast<SeatId>(std::ranges::find(seat_sides, side) - seat_sides.begin());
  }
  [[nodiscard]] bool is_leader(PieceId piece) const { return members[piece].type == kLeaderType; }
  [[nodiscard]] bool is_pike_and_shot(PieceId piece) const {
    return !is_leader(piece) && rules.units[members[piece].type].pike_and_shot;
  }
  /// Whether a hit adds a casualty marker to it, in place of taking a block away.
  [[nodiscard]] bool takes_markers(PieceId piece) const {
    return is_pike_and_shot(piece) && rules.switches.losses != Losses::Blocks;
  }
  [[nodiscard]] bool has_mark(PieceId piece, auto wanted) const {
    return std::ranges::any_of(ids<int>(rules.marks.size()),
                               [&](int mark) { return members[piece].marks[mark] && wanted(mark); });
  }
  [[nodiscard]] int side(PieceId piece) const { return members[piece].side; }
  [[nodiscard]] SeatId seat(PieceId piece) const { return members[piece].seat; }
  [[nodiscard]] const Ground& ground(Hex hex) const { return rules.grounds[tiles[hex].ground]; }
  [[nodiscard]] const Card& card(CardId id) const { return rules.cards[id]; }
  /// Whether a leader is attached when he stands with this friendly unit, and supports it when next to it.
  [[nodiscard]] bool serves(PieceId leader, PieceId unit) const {
    return leader != kNone && unit != kNone && (!scenario.separate_leaders || seat(leader) == seat(unit));
  }
  [[nodiscard]] bool at_top(int side) const { return scenario.sides[side].baseline == Scenario::Baseline::Top; }
  [[nodiscard]] int baseline(int side) const { return at_top(side) ? 0 : board.rows() - 1; }
  /// The two edges that lead towards a side's baseline.
  [[nodiscard]] std::array<Edge, 2> rearward(int side) const {
    return at_top(side) ? std::array{NorthWest, NorthEast} : std::array{SouthWest, SouthEast};
  }
};

}  // namespace adjutant::napoleonic
