#pragma once

#include "core/games/command_hex/field/targets.hpp"

namespace adjutant::command_hex {

/// The enemy's batteries, in the order that The Devil's Match tries them.
Pieces batteries_at_risk(const Situation& now);

}  // namespace adjutant::command_hex
