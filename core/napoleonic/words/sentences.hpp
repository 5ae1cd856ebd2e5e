#pragma once

#include <string>

#include "core/napoleonic/event.hpp"

namespace adjutant::napoleonic {

/// One event as a line of the log.
std::string sentence(const Setting& setting, const Event& event);

}  // namespace adjutant::napoleonic
