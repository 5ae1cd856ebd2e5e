#pragma once

// What a unit type or a ground does, put into words from the live rules, so that it can never disagree with play.

#include "core/napoleonic/data/setting.hpp"

namespace adjutant::napoleonic {

std::vector<std::string> type_facts(const Rules& rules, TypeId type);
std::string ground_effects(const Rules& rules, GroundId ground);

}  // namespace adjutant::napoleonic
