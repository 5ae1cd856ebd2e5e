#pragma once

// A plain player with a purpose, for measuring battles as people might play them.

#include "core/games/ancients/game.hpp"

namespace adjutant::ancients::test {

/// Advances the line while the armies are apart, then moves each stand once, to attack or to get nearer. Keeps the
/// general still, never reacts, makes every attack, and saves markers until the best split has `nerve`'s chance to win.
Answer captains_answer(const Setting& setting, const State& state, const Question& question, double nerve);

}  // namespace adjutant::ancients::test
