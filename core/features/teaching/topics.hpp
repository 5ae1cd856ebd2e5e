#pragma once

#include "core/features/teaching/handbook.hpp"

namespace adjutant::teaching {

/// The idea of the game, then each rule in force, and last how to use the app.
std::vector<Topic> topics_of(const Battle& battle);

}  // namespace adjutant::teaching
