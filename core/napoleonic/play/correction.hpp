#pragma once

#include "core/engine/game.hpp"
#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {

/// Sets a piece's strength, which may remove it or bring it back. Throws InputError, and then changes nothing.
void correct(const Step& step, const Correction& correction);

}  // namespace adjutant::napoleonic
