#pragma once

#include "core/games/ancients/field/victory.hpp"

namespace adjutant::ancients {

/// How the active side spends its markers when it does not gamble on victory. Empty if it saves them all.
///
/// It saves up for the strongest stand that it needs, which leaves the weak ones to be beaten for more markers. While
/// it holds the camp, it goes instead for the stands that still keep the enemy from being overrun.
Split planned_kills(const Setting& setting, const State& state, const Needs& needs);

}  // namespace adjutant::ancients
