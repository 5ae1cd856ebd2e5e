#pragma once

#include "core/napoleonic/field/position.hpp"

namespace adjutant::napoleonic {

/// Whether a unit will reload in this turn if it gets no order. At a table, as far as the app knows.
bool waits_to_reload(const Situation& now, PieceId unit);

}  // namespace adjutant::napoleonic
