#pragma once

#include <string>

#include <span>
#include "core/games/command_hex/event.hpp"
#include "core/scene/report.hpp"

namespace adjutant::command_hex {

/// One event as a line of the log.
std::string sentence(const Setting& setting, const Event& event);

// motions.cpp
std::vector<Motion> motions_in(std::span<const Event> events);

}  // namespace adjutant::command_hex
