#pragma once

#include "core/engine/module.hpp"

namespace adjutant::napoleonic {

const GameModule& module();

}  // namespace adjutant::napoleonic
