#pragma once

#include "core/engine/battle.hpp"

namespace adjutant::fuzz {

/// Does what a player might, and then saves and reopens the battle. Anything that it throws is a fault.
void play_on(Battle& battle, std::uint32_t seed);

}  // namespace adjutant::fuzz
