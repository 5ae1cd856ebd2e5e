#pragma once

// The clock, the weather and reinforcements in words.

#include "core/ancients/question.hpp"

namespace adjutant::ancients {

/// What the weather does, to follow another sentence: " Fog: each stand has 1 point less." Empty if it does nothing.
std::string weather_cue(const Setting& setting, const State& state);
/// Empty for an event that is not background news.
std::string announcement(const Setting& setting, const Event& event);
std::string background_briefing(const Setting& setting);

}  // namespace adjutant::ancients
