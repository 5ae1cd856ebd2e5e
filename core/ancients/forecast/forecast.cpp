#include "core/engine/forecast.hpp"

#include "core/ancients/game.hpp"

namespace adjutant::ancients {

std::optional<Forecast> Ancients::forecast(const Setting& /*setting*/, const View& /*view*/,
                                           const Question& /*question*/, const Answer& /*answer*/, int /*depth*/) {
  return std::nullopt;
}

}  // namespace adjutant::ancients
