#pragma once

#include "core/games/rulebook/question.hpp"
#include "core/scene/history.hpp"

namespace adjutant::rulebook {

/// Every action, factor, conditional step, trigger, heading of a table and type of unit, and whether these events show
/// it.
std::vector<History::Rule> rules_used(const Setting& setting, std::span<const Event> events);

}  // namespace adjutant::rulebook
