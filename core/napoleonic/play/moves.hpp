#pragma once

#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {

/// Whether a unit's leader goes where it goes. One who has an order of his own stays behind to use it.
bool takes_leader(const Situation& now, PieceId unit);

/// A legal move, and whether it is too long to battle after.
struct March {
  Destination end;
  bool too_far = false;
};

March march_to(const Situation& now, PieceId piece, Hex hex);

void leave_square(const Step& step, PieceId unit);

}  // namespace adjutant::napoleonic
