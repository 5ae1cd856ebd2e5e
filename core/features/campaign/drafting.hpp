#pragma once

// The changes that the workshop makes to a plan. Each leaves one that can be written and read back, or throws
// InputError.

#include "core/features/campaign/plan.hpp"
#include "core/features/workshop/army_list.hpp"

namespace adjutant::campaign {

/// A small one that can be played at once, with the armies of that scenario. `built_in` is its id, if it has one.
Plan first_plan(const std::string& scenario_toml, const std::string& built_in = {});

/// Gives its place among the towns.
int add_town(Plan& plan, int x, int y);
/// Its roads go with it. It is refused while a force begins there.
void remove_town(Plan& plan, int town);
/// From none to a good road, to a bad one, and to none again.
void change_road(Plan& plan, int from, int to);
void add_force(Plan& plan, int side);
/// A leader among them commands the force, if nobody does.
void add_regiments(Plan& plan, int side, int force, const std::vector<workshop::Recruit>& recruits,
                   const workshop::Draft& draft);

/// Why it cannot be played, or nothing. Trying its battles takes longer.
std::string problem_of(const Plan& plan, bool with_battles);

}  // namespace adjutant::campaign
