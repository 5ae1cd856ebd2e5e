// What the players may correct.
#pragma once

#include "core/games/skirmish/play/step.hpp"
#include "core/wargame/common_facts.hpp"

namespace adjutant::skirmish {

/// Drops whatever is under way, and goes back to the side's step.
inline void drop_action(const Step& step) {
  step.finish();
  step.state.fell_back = {};
}

// piece.cpp. The piece is a group's slot, or a charge.
void add_piece_facts(const Step& step, EditableFacts& facts);

}  // namespace adjutant::skirmish
