#pragma once

// What the log and the scene hand to other files to say.

#include "core/ancients/question.hpp"

namespace adjutant::ancients {

inline std::string_view bound_word(const Setting& setting) { return setting.options.story ? "turn" : "bound"; }

// corrections.cpp
/// Empty for an event that is no correction.
std::string correction_sentence(const Setting& setting, const Event& event);

// story.cpp
/// Nothing where the usual sentence is plain enough; empty where the event goes untold.
std::optional<std::string> story_sentence(const Setting& setting, const Event& event);
std::vector<std::string> story_facts(const Setting& setting, StandId id);

}  // namespace adjutant::ancients
