#pragma once

#include "core/games/rulebook/data/setting.hpp"
#include "core/scene/reference.hpp"

namespace adjutant::rulebook {

/// The whole rulebook, in English.
Reference reference_of(const Setting& setting);

std::string victory_in_brief(const Setting& setting);

/// What a step does, in sentences. Its factors are not among them.
std::string step_in_english(const Rules& rules, const Step& step, bool with_condition = true);
std::string factor_in_english(const Rules& rules, const Factor& factor);

}  // namespace adjutant::rulebook
