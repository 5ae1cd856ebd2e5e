#pragma once

#include "core/engine/module.hpp"

namespace adjutant::ecw {

const GameModule& module();

}  // namespace adjutant::ecw
