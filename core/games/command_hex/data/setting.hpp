#pragma once

#include "core/games/command_hex/data/rules.hpp"
#include "core/games/command_hex/data/scenario.hpp"
#include "core/wargame/boards/hex_board.hpp"

namespace adjutant::command_hex {

using PieceId = Id<struct PieceTag, std::int16_t>;  ///< A place in Setting::roster.
using SeatId = Id<struct SeatTag, std::int8_t>;

enum Section : std::uint8_t { Left, Centre, Right };
inline constexpr int kSections = 3;
inline constexpr std::array<std::string_view, kSections> kSectionNames{"left", "centre", "right"};

/// What never changes about a piece.
struct Member : RosterEntry {
  TypeId type = kLeaderType;  ///< As the battle begins.
  std::int8_t pikes = 0;      ///< Of its blocks.
  std::bitset<kMaxMarks> marks;
  int nation = kNone;
  bool in_square = false;  ///< As the battle begins.
  bool garrison = false;
  bool no_banner = false;
  bool deserts = false;
};

struct Tile {
  GroundId ground = kNone;
  std::uint8_t works = 0;                       ///< A bit for each protected edge.
  Hex hill = kNone;                             ///< The same for all hexes of one connected hill.
  std::array<std::uint8_t, kSides> sections{};  ///< A bit for each Section, as each side sees them.
};

/// Everything that stays the same through a battle.
struct Setting : WargameSetting<Rules, Scenario, HexBoard, Member> {
  std::vector<Tile> tiles;
  std::vector<GroundId> table_grounds;  ///< What a Table player may be asked to choose from.
  bool works_have_gaps = false;         ///< Some earthworks protect only some edges.
  bool has_brooks = false;              ///< Some ground spoils a charge.
  bool has_garrisons = false;
  int ties_to = kNone;          ///< The side that moves first when nothing else settles it.
  std::vector<int> shrinks_by;  ///< By seat: an award, or kNone.

  /// Checks that the rules, scenario and options fit together. Throws InputError.
  void resolve();

  [[nodiscard]] SeatId first_seat_of(int side) const {
    return static_cast<SeatId>(std::ranges::find(seat_sides, side) - seat_sides.begin());
  }
  [[nodiscard]] bool is_leader(PieceId piece) const { return roster[piece].leader; }
  [[nodiscard]] bool is_pike_and_shot(PieceId piece) const {
    return !is_leader(piece) && rules.units[roster[piece].type].pike_and_shot;
  }
  /// Whether a hit adds a casualty marker to it, in place of taking a block away.
  [[nodiscard]] bool takes_markers(PieceId piece) const {
    return is_pike_and_shot(piece) && rules.switches.losses != Losses::Blocks;
  }
  [[nodiscard]] bool has_mark(PieceId piece, auto wanted) const {
    return std::ranges::any_of(ids<int>(rules.marks.size()),
                               [&](int mark) { return roster[piece].marks[mark] && wanted(mark); });
  }
  [[nodiscard]] int side(PieceId piece) const { return roster[piece].side; }
  [[nodiscard]] SeatId seat(PieceId piece) const { return SeatId(roster[piece].seat); }
  [[nodiscard]] Hex start(PieceId piece) const { return Hex(roster[piece].start); }
  [[nodiscard]] auto card_ids() const { return ids<CardId>(rules.cards.size()); }
  [[nodiscard]] auto seat_ids() const { return ids<SeatId>(seats()); }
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

// special_rules.cpp

/// Checks them, and adds to the roster the units that they may raise. Throws InputError.
void prepare_special_rules(Setting& setting);
/// Sorts the objectives into the game's own, a banner for each hex, and awards. Throws InputError.
void resolve_objectives(Setting& setting);

// warnings.cpp
/// Where the armies break the rules for making them. Players may know better, so none of these stops a battle.
std::vector<std::string> army_warnings(const Setting& setting);

}  // namespace adjutant::command_hex
