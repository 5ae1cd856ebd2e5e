#pragma once

#include "core/games/rulebook/field/evaluator.hpp"

namespace adjutant::rulebook {

/// The values of the landmarks that a step lets that side choose among.
std::vector<int> landmarks_for(const Setting& setting, const State& state, const Step& step, const Roles& roles);

/// Where a phase's `keeps_to` lets one unit end a move.
class Bounds {
 public:
  Bounds(Evaluator& evaluator, const Phase& phase, HolderId unit);

  [[nodiscard]] bool allows(Cell cell) const { return is_within(cell) || way_from(cell) < start_; }
  [[nodiscard]] bool is_within(Cell cell) const { return way_from(cell) <= std::max(within_, 0); }
  /// In cells.
  [[nodiscard]] int way_from(Cell cell) const;

  const Landmark* landmark = nullptr;

 private:
  const Terrain& terrain_;
  std::vector<Cell> cells_;  ///< Empty if the unit is free.
  int within_ = 0;
  int start_ = 0;
};

}  // namespace adjutant::rulebook
