#pragma once

// What goes on between turns: the weather, reinforcements and the clock.

#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {

/// Drawn before the turn that it is for, so that the turn's snapshot has it.
void ask_weather(const Step& step);
/// As a turn begins: tells the news, and brings on whoever is due.
void announce(const Step& step, int previous_turn, bool weather_changed);
/// As a turn ends: true if it was the last, and the battle is now over.
bool night_falls(const Step& step);

}  // namespace adjutant::napoleonic
