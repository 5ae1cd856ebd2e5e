#pragma once

#include <cmath>

#include "core/base/text.hpp"

namespace adjutant {

/// A chance from 0 to 1 as "18%", but never 0% or 100% by rounding.
inline std::string percent(double chance) {
  constexpr double kDust = 1e-12;  // What a sum of all the chances may fall short of 1 by.
  const long whole = std::lround(chance * 100);
  if (whole == 0 && chance > 0) return "under 1%";
  return whole == 100 && chance < 1 - kDust ? "over 99%" : fmt::format("{}%", whole);
}

}  // namespace adjutant
