#pragma once

#include "core/features/workshop/draft.hpp"

namespace adjutant::workshop {

/// Gives a scenario the unit types and grounds of some house rules that it lacks, with whatever they need. No rule
/// changes for anything that it has already. One step for undo. Throws InputError if there is nothing to take.
void adopt_types(Draft& scenario, const Draft& house_rules);

}  // namespace adjutant::workshop
