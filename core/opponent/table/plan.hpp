#pragma once

#include "core/opponent/table/picture.hpp"

namespace adjutant {

/// A command; or in an army with fewer than two, its left, its centre or its right as it was set up.
struct Wing {
  std::string name;
  bool named = false;  ///< By the scenario.
  std::vector<int> units;
};

std::vector<Wing> wings_of(const Survey& survey);

/// The place of a unit's wing, or kNone.
int wing_of(const std::vector<Wing>& wings, int unit);

/// Makes the plan, or changes it if the battle has.
void review_plan(Picture& picture, const std::vector<Wing>& wings, Player player, Generator generator);

/// Whether the plan lets a unit go there.
bool plan_allows(const Picture& picture, const std::vector<Wing>& wings, int unit, int to);

/// The name of the objective or the place that a cell is on or beside; empty if there is none.
std::string place_name(const Survey& survey, int cell);

}  // namespace adjutant
