#pragma once

#include <functional>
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

/// Work is counted in parts of formulas, never in time, so the odds are the same on any machine.
struct OddsLimits {
  int work = 30'000'000;
  int samples = 10'000;  ///< If that is not enough to try every roll.
};

/// From a state that waits on an action's form, to the end of that action and all that it sets off. The facts stand as
/// they are, and any other question takes its first answer.
Odds odds_of(const Setting& setting, const State& state, const OddsLimits& limits = {});

/// The same from anywhere in a procedure, for the computer: calls `visit(state, chance)` for each way that it can end.
/// Gives the work that it took.
std::int64_t for_each_end(const Setting& setting, const State& state, const OddsLimits& limits,
                          const std::function<void(State&, double)>& visit);

/// On a map: as it would be at the action's form, once the unit had gone to the nearest place that allows it.
State about_to(const Setting& setting, const State& view, const Answer& attack);

Forecast forecast_of(const Setting& setting, const State& view, const Odds& odds);

}  // namespace adjutant::rulebook
