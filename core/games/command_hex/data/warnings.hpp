#pragma once

#include "core/games/command_hex/data/setting.hpp"

namespace adjutant::command_hex {

/// Where the armies break the rules for making them. Players may know better, so none of these stops a battle.
std::vector<std::string> army_warnings(const Setting& setting);

}  // namespace adjutant::command_hex
