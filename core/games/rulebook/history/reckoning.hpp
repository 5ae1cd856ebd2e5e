#pragma once

#include "core/games/rulebook/state.hpp"
#include "core/scene/history.hpp"

namespace adjutant::rulebook {

/// Works out the rulebook's [afterwards] and [honours], which may tell any secret.
void reckon_up(const Setting& setting, const State& state, History& history);

}  // namespace adjutant::rulebook
