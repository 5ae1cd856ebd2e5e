#pragma once

#include <bitset>

#include "core/games/skirmish/data/grid.hpp"
#include "core/games/skirmish/data/scenario.hpp"

namespace adjutant::skirmish {

/// Enough for every man to stand alone, with one to spare for a split.
inline constexpr int kMaxGroups = kSides * kMaxMen + 1;

using GroundSet = std::bitset<kMaxGrounds>;

/// One of the scenario's groups.
struct Unit : RosterEntry {
  int troop = 0;
  std::int8_t band = 0;
  bool officer = false;

  [[nodiscard]] Cell cell() const { return Cell(start); }
  [[nodiscard]] bool is_kin(int other_side, int other_troop) const {
    return side == other_side && troop == other_troop;
  }
};

/// A name that men fight under, and keep when they split. It is a unit's; but at a table without named groups it is
/// shared by all of a side's men of one kind.
struct Band {
  std::string name;
  int side = 0;
  int troop = 0;
  int most = 0;  ///< That one of its groups can hold at a table.
};

struct Force {
  int men = 0;
  int needed_home = 0;  ///< 0 unless that is its goal.
  int charge = kNone;
  std::string officer;
  int officer_in_muster = kNone;  ///< It lists the units, and then the officers.
};

struct ChargeRules {
  Cell start = kNone;
  GroundSet avoids;
};

/// Everything that stays the same through a battle. Each side has one seat and one objective, with the same index.
struct Setting : WargameSetting<Rules, Scenario, Grid, Unit> {
  std::vector<std::int8_t> tiles;  ///< Each cell's ground.

  std::vector<Band> bands;
  std::array<Force, kSides> forces;
  std::vector<ChargeRules> charges;
  int slots = 0;  ///< For groups. The charges follow them in a scene's pieces.

  /// Checks that the rules, scenario and options fit together. Throws InputError.
  void resolve();

  /// The battle may step down to a table later: see Situation::on_map.
  [[nodiscard]] bool starts_on_map() const { return options.mode == Mode::Map; }
  [[nodiscard]] bool counts_heads() const { return !starts_on_map() && !rules.switches.named_groups; }
  /// On the counter of a group or a charge. Head-counts have no counters to keep theirs.
  [[nodiscard]] int number_of(int piece) const { return counts_heads() ? piece + 1 : counter_number(piece); }
  /// Whether that slot is its band's for the whole battle.
  [[nodiscard]] bool keeps_place(int slot) const { return !starts_on_map() && slot < std::ssize(bands); }
  /// Dusk, or the scenario's own time limit if that comes first.
  [[nodiscard]] int last_turn() const;
  [[nodiscard]] const Ground& ground(Cell cell) const { return rules.grounds[tiles[cell]]; }
  [[nodiscard]] bool is_path(Cell cell) const { return ground(cell).path || roads.cross(cell); }
  [[nodiscard]] const Scenario::Side& side(int index) const { return scenario.sides[index]; }
  [[nodiscard]] bool at_top(int index) const { return !side(index).at_bottom; }
  [[nodiscard]] int rows_from_baseline(int index, Cell cell) const {
    return at_top(index) ? board.row(cell) : board.rows() - 1 - board.row(cell);
  }
  /// Whether that side's men leave the field there, and count towards its goal.
  [[nodiscard]] bool is_home(int index, Cell cell) const {
    return forces[index].needed_home > 0 && objectives.covers(cell, index);
  }
};

}  // namespace adjutant::skirmish
