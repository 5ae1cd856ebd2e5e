#pragma once

#include "core/wargame/boards/grid.hpp"

namespace adjutant::skirmish {

inline constexpr int kMaxColumns = 20;
inline constexpr int kMaxRows = 16;
/// Squares that are laid on hexes take one more column.
inline constexpr int kMaxCells = (kMaxColumns + 1) * kMaxRows;

}  // namespace adjutant::skirmish
