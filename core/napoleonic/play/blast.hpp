#pragma once

#include "core/napoleonic/field/targets.hpp"

namespace adjutant::napoleonic {

/// The enemy's batteries, in the order that The Devil's Match tries them.
Pieces batteries_at_risk(const Situation& now);

}  // namespace adjutant::napoleonic
