#pragma once

// Story mode, for a child who wants to know what happened.

#include <string>
#include <vector>

#include "core/scene/report.hpp"

namespace adjutant {

/// A chance from 0 to 1 in words: "good chance".
std::string chance_words(double chance);

void hide_dice(std::vector<Report>& reports);

}  // namespace adjutant
