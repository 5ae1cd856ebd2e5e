#pragma once

#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {

void ask_card(const Step& step, const TurnFrame& frame);
void ask_second_card(const Step& step);
void take_opening(const Step& step, TurnFrame& frame, const Answer& answer);

/// Whether Short Supply can send this unit back.
bool may_relocate(const Situation& now, PieceId unit);

}  // namespace adjutant::command_hex
