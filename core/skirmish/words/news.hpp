#pragma once

// The lines of the log that tell of no move or fight.

#include "core/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

/// "Correction: Scouts have 2 men."
std::string correction_text(const Setting& setting, const Event& event);
/// For the weather, dusk and arrivals.
std::string announcement_text(const Setting& setting, const Event& event);

}  // namespace adjutant::skirmish
