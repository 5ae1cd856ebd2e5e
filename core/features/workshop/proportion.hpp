// The banners and minutes that suit a scenario's armies.
#pragma once

#include "core/features/workshop/schema.hpp"

namespace adjutant::workshop {

int banners_against(int units);
/// For the units of both sides.
int minutes_for(const Schema& schema, int units);

/// Changes each of those that still suited the armies as they were. One that the player has set stays.
void follow_armies(const Schema& schema, const Node& before, Node& battle);

}  // namespace adjutant::workshop
