#pragma once

#include "core/games/skirmish/field/situation.hpp"

namespace adjutant::skirmish {

/// Why men cannot end a move somewhere, however near it is.
enum class Bar : std::uint8_t { None, Impassable, Enemy, Routed, Unlike, Full };

/// Hidden: in range, but for the weather.
enum class ShotBar : std::uint8_t { None, NoWeapon, OutOfRange, Hidden, Blocked };

/// The map with its men on it. It is good until somebody moves.
class Survey {
 public:
  explicit Survey(const Situation& situation);

  [[nodiscard]] const Situation& now() const { return now_; }
  [[nodiscard]] GroupId at(Cell cell) const { return occupants_[cell]; }
  [[nodiscard]] bool has_enemy_of(int side, Cell cell) const {
    return at(cell) != kNone && now_.side(at(cell)) != side;
  }
  [[nodiscard]] Bar bar(Party party, Cell cell) const;
  [[nodiscard]] bool is_vacant(Cell cell) const { return at(cell) == kNone && !now_.setting.ground(cell).impassable; }
  /// For men of that side who come onto the field, so never at their goal. kNone on a map with no room.
  [[nodiscard]] Cell nearest_vacancy(int side, Cell wanted) const;
  /// The neighbour, unless it is off the map or impassable, or lies diagonally between two obstacles.
  [[nodiscard]] Cell step(int side, Cell from, int direction) const;

  /// What blocks the line; empty when it is clear. A line along an edge needs only one of its sides clear.
  [[nodiscard]] Grid::Line blockers(Cell from, Cell to) const;
  [[nodiscard]] ShotBar shot_bar(GroupId firer, GroupId target) const;

 private:
  Situation now_;
  std::array<GroupId, kMaxCells> occupants_{};
};

}  // namespace adjutant::skirmish
