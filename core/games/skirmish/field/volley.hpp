#pragma once

// The odds of one volley with no battle round it, from the throws that play uses.

#include "core/games/skirmish/data/rules.hpp"

namespace adjutant::skirmish {

struct Volley {
  int firers = 1;
  int targets = 1;
  bool from_cover = false;
  bool in_cover = false;
  const Armour* armour = nullptr;

  [[nodiscard]] std::vector<std::string> working(const Rules& rules) const;
  /// The chance of each number of men, after their saves.
  [[nodiscard]] std::vector<double> killed(const Rules& rules) const;
};

}  // namespace adjutant::skirmish
