#pragma once

#include "core/games/skirmish/field/situation.hpp"
#include "core/scene/history.hpp"

namespace adjutant::skirmish {

/// The sides' aims are unlike, so each is measured in the same number of steps. Only a win takes the last.
inline constexpr int kStepsToVictory = 10;

/// By whichever of its ways to win each side has taken furthest, once so many turns have been played out.
Standing standing_after(const Situation& now, int turns);

}  // namespace adjutant::skirmish
