#include "core/engine/forecast.hpp"

#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

std::optional<Forecast> Napoleonic::forecast(const Setting& /*setting*/, const View& /*view*/,
                                             const Question& /*question*/, const Answer& /*answer*/, int /*depth*/) {
  return std::nullopt;
}

}  // namespace adjutant::napoleonic
