#pragma once

#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {

/// Hands over to the next seat, or to the one whose turn it is after those that were missed.
void pass_turn(const Step& step, TurnFrame& frame);

}  // namespace adjutant::napoleonic
