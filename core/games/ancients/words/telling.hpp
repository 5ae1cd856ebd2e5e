#pragma once

// What the log and the scene hand to other files to say.

#include "core/games/ancients/question.hpp"

namespace adjutant::ancients {

// corrections.cpp
/// Empty for an event that is no correction.

// story.cpp
/// Nothing where the usual sentence is plain enough; empty where the event goes untold.
std::optional<std::string> story_sentence(const Setting& setting, const Event& event);
std::vector<std::string> story_facts(const Setting& setting, StandId id);

// motions.cpp
std::vector<Motion> motions_in(std::span<const Event> events);
bool opens_news(const Event& event);

}  // namespace adjutant::ancients
