#pragma once

#include "core/games/skirmish/data/setting.hpp"
#include "core/games/skirmish/state.hpp"
#include "core/scene/history.hpp"

namespace adjutant::skirmish {

/// The muster lists the units, and then the officers. kNone for a side that has none.
int officer_in_muster(const Setting& setting, int side);
/// The scene shows groups as they now stand, so the units' strengths come from the ledger.
void complete_muster(const Setting& setting, const State& state, History& history);

}  // namespace adjutant::skirmish
