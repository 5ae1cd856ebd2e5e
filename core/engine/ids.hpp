#pragma once

#include <ranges>

namespace adjutant {

/// No piece, cell, seat or side.
inline constexpr int kNone = -1;

/// 0 to count - 1, as a game's own narrow id type. The limits on what is loaded keep the count in range.
template <class Id>
auto ids(auto count) {
  return std::views::iota(Id{0}, static_cast<Id>(count));
}

/// Every wargame has two sides.
constexpr int enemy_of(int side) { return 1 - side; }

}  // namespace adjutant
