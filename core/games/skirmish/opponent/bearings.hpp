#pragma once

// Where each side wants to be, from the scenario's goals.

#include "core/games/skirmish/field/survey.hpp"

namespace adjutant::skirmish {

/// What it costs to walk from each cell to the nearest of some others, with nobody in the way.
using Costs = std::array<std::uint8_t, kMaxCells>;

/// What draws a group on.
enum class Aim : std::uint8_t { Enemy, Home, Deliver, Fetch, Escort, Hold, Storm };

class Bearings {
 public:
  explicit Bearings(const Setting& setting);

  [[nodiscard]] Aim of(const Situation& now, Party party) const;
  /// How far a cell is from that aim, which is not Aim::Enemy.
  int way(const Situation& now, int side, Aim aim, Cell cell);
  int way_between(Cell from, Cell to);
  /// The charge that the side escorts, or else the enemy's; kNone if there is none.
  [[nodiscard]] int charge_sought(const Situation& now, int side) const;

 private:
  const Setting& setting_;
  std::array<Costs, kSides> to_goal_{};
  std::array<Costs, kSides> with_charge_{};
  std::vector<std::optional<Costs>> to_cell_;
};

}  // namespace adjutant::skirmish
