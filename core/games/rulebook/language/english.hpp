#pragma once

#include <string>
#include "core/games/rulebook/data/rules.hpp"

namespace adjutant::rulebook {

/// A formula in words: "the unit's range is more than 0 and the target is not cavalry".
std::string in_english(const Rules& rules, int term);

/// The same for a condition, or for its opposite.
std::string condition_in_english(const Rules& rules, int term, bool holds = true);

/// With each gap in words.
std::string in_english(const Rules& rules, const Sentence& sentence);

}  // namespace adjutant::rulebook
