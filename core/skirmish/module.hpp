#pragma once

#include "core/engine/module.hpp"

namespace adjutant::skirmish {

const GameModule& module();

}  // namespace adjutant::skirmish
