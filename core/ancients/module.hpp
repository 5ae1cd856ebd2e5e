#pragma once

#include "core/engine/module.hpp"

namespace adjutant::ancients {

const GameModule& module();

}  // namespace adjutant::ancients
