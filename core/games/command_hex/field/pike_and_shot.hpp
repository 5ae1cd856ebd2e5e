#pragma once

// The dice of foot that mixes muskets and pikes, by each of the three ways to count its losses.

#include "core/games/command_hex/field/dice_count.hpp"

namespace adjutant::command_hex {

/// The row of the ratio table that a unit uses. Null under other rules, and for foot that is not mixed.
const Ratio* ratio_row(const Setting& setting, PieceId unit);
bool has_muskets(const Situation& now, PieceId unit);
/// Before marks, cards and ground.
FixedVector<Term, 3> pike_and_shot_dice(const Situation& now, PieceId unit, bool melee);

}  // namespace adjutant::command_hex
