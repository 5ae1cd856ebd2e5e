#pragma once

#include <string>

#include "core/napoleonic/event.hpp"

namespace adjutant::napoleonic {

/// One event as a line of the log.
std::string sentence(const Setting& setting, const Event& event);

// The kinds that have files of their own.
std::string announcement_sentence(const Setting& setting, const Event& event);
std::string correction_sentence(const Setting& setting, const Event& event);

/// "in square", "holding the town"
std::string trait_phrase(const Setting& setting, Trait trait, int value);
/// What skipping a frame leaves out: "the moves".
std::string_view skipped_phrase(std::size_t frame);

}  // namespace adjutant::napoleonic
