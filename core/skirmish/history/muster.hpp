#pragma once

#include "core/skirmish/data/setting.hpp"

namespace adjutant::skirmish {

/// The muster lists the units, and then the officers. kNone for a side that has none.
int officer_in_muster(const Setting& setting, int side);

}  // namespace adjutant::skirmish
