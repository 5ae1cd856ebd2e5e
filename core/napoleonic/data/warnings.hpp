#pragma once

#include "core/napoleonic/data/setting.hpp"

namespace adjutant::napoleonic {

/// Where the armies break the rules for making them. Players may know better, so none of these stops a battle.
std::vector<std::string> army_warnings(const Setting& setting);

}  // namespace adjutant::napoleonic
