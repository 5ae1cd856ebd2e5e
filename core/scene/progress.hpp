#pragma once

#include <array>

#include "core/base/ids.hpp"

namespace adjutant {

/// How far a side has come towards winning.
struct Progress {
  int points = 0;
  int needed = 1;

  [[nodiscard]] double share() const { return static_cast<double>(points) / needed; }
};

using Standing = std::array<Progress, kSides>;

/// The side that has come further; kNone when they are level.
inline int side_ahead(const Standing& standing) {
  const int lead = standing[0].points * standing[1].needed - standing[1].points * standing[0].needed;
  return lead == 0 ? kNone : static_cast<int>(lead < 0);
}

}  // namespace adjutant
