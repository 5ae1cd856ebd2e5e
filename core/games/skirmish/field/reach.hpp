#pragma once

#include "core/games/skirmish/field/survey.hpp"

namespace adjutant::skirmish {

/// Where one move can take a party. It passes through friends, so some of these places may have no room for it.
class Reach {
 public:
  enum class Way : std::uint8_t { None, Dry, Crossing };

  Reach(const Survey& survey, Party party);

  /// Its own comes first.
  [[nodiscard]] const FixedVector<Cell, kMaxCells>& cells() const { return cells_; }
  [[nodiscard]] Way way_to(Cell cell) const { return way(cell, kStand); }
  /// To that cell, with enough of the move left to enter the enemy's in that direction.
  [[nodiscard]] Way way_against(Cell cell, int direction) const { return way(cell, 1U << direction); }
  [[nodiscard]] bool meets_enemy(Cell cell) const { return ((dry_[cell] | wet_[cell]) & (kStand - 1)) != 0; }
  /// Whether the move is long enough to carry it over its own baseline.
  [[nodiscard]] bool leaves_field() const { return leaves_field_; }

 private:
  /// The path's bonus and the bog's halving apply to a whole move, so each is searched by itself.
  enum class MoveKind : std::uint8_t { Plain, Path, Bog };
  static constexpr unsigned kStand = 1U << SquareBoard::kDirections;

  [[nodiscard]] Way way(Cell cell, unsigned bit) const {
    if ((dry_[cell] & bit) != 0) return Way::Dry;
    return (wet_[cell] & bit) != 0 ? Way::Crossing : Way::None;
  }
  void note(Cell cell, unsigned bit, bool wet);
  void spread(MoveKind kind, int allowance, bool wet);

  const Survey& survey_;
  int side_;
  Cell start_;
  GroundSet avoided_;
  FixedVector<Cell, kMaxCells> cells_;
  /// A bit for each direction of attack and one for standing there: without a crossing to roll for, and with one.
  std::array<std::uint16_t, kMaxCells> dry_{};
  std::array<std::uint16_t, kMaxCells> wet_{};
  bool met_bog_ = false;
  bool met_crossing_ = false;
  bool leaves_field_ = false;
};

}  // namespace adjutant::skirmish
