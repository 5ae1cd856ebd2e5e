#pragma once

// Story mode: the same battle in words for a child, with no dice and no sums.

#include "core/games/skirmish/words/asking.hpp"

namespace adjutant::skirmish {

// story_prompts.cpp
void simplify(const Asking& asking, Prompt& prompt);
void simplify(const Asking& asking, Choice& choice);
std::string story_ground(const Rules& rules, const Ground& ground);

// story_reports.cpp
/// Nothing where the usual words will do, and empty for an event that goes untold.
std::optional<std::string> story_text(const Setting& setting, const Event& event);

}  // namespace adjutant::skirmish
