#include "core/engine/forecast.hpp"

#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {

std::optional<Forecast> Skirmish::forecast(const Setting& /*setting*/, const View& /*view*/,
                                           const Question& /*question*/, const Answer& /*answer*/, int /*depth*/) {
  return std::nullopt;
}

}  // namespace adjutant::skirmish
