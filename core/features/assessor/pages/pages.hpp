#pragma once

// Whole HTML files, with no script and nothing to fetch. Each throws InputError for a game with no armies.

#include "core/engine/battle.hpp"

namespace adjutant::assessor {

/// The verdict, the story, maps, a chart and the tables.
std::string report_page(const Battle& battle, const std::string& name);
/// Where everything stands now, for setting the figures out again. It shows no hand.
std::string position_page(const Battle& battle, const std::string& name);

}  // namespace adjutant::assessor
