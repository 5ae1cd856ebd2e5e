#pragma once

// The weather in words.

#include "core/games/ancients/question.hpp"

namespace adjutant::ancients {

/// What the weather does, to follow another sentence: " Fog: each stand has 1 point less." Empty if it does nothing.
std::string weather_cue(const Setting& setting, const State& state);
/// With its full stop, or empty.
std::string weather_effects(const Setting& setting, const Weather& weather);

}  // namespace adjutant::ancients
