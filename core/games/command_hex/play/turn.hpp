#pragma once

#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {

/// Hands over to the next seat, or to the one whose turn it is after those that were missed.
void pass_turn(const Step& step, TurnFrame& frame);

}  // namespace adjutant::command_hex
