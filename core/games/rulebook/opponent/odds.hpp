#pragma once

#include <map>
#include "core/games/rulebook/question.hpp"
#include "core/scene/forecast.hpp"

namespace adjutant::rulebook {

/// What may become of the unit and its target.
struct Odds {
  struct Party {
    std::vector<std::map<int, double>> tracks;
    std::vector<double> states;
    std::map<int, double> losses;  ///< Of strength.
    double removed = 0;
  };

  std::array<Party, 2> parties;
  int samples = 0;  ///< 0 if they are exact.
};

/// From a state that waits on an action's form, to the end of that action and all that it sets off. The facts stand as
/// they are, and any other question takes its first answer.
Odds odds_of(const Setting& setting, const State& state);

Forecast forecast_of(const Setting& setting, const State& view, const Odds& odds);

}  // namespace adjutant::rulebook
