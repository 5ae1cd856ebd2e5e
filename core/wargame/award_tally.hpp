#pragma once

#include <array>
#include <cstdint>

#include "core/base/ids.hpp"

namespace adjutant {

inline constexpr int kMaxAwards = 16;
inline constexpr int kMaxAwardCount = 400;
inline constexpr int kMaxArrivals = 16;

/// How one award stands, by side.
struct AwardTally {
  /// Units that are there, that have left, or that it has destroyed; or a marker's steps.
  std::array<std::int16_t, kSides> count{};
  std::array<std::int16_t, kSides> earned{};  ///< How many times over.

  bool operator==(const AwardTally&) const = default;
};
using AwardTallies = std::array<AwardTally, kMaxAwards>;

}  // namespace adjutant
