#pragma once

#include <array>
#include <string>
#include <vector>

namespace adjutant {

/// The exact chances of a whole combat, from 0 to 1. `G::forecast` works them out from a view.
struct Forecast {
  struct Party {
    std::string name;
    std::vector<double> losses;  ///< Of losing exactly so many.
    double retreat = 0;
    double destroyed = 0;
  };

  std::array<Party, 2> parties;  ///< The attacker, then its target.
  std::vector<std::string> assumptions;
};

}  // namespace adjutant
