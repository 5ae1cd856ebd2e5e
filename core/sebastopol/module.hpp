#pragma once

#include "core/engine/module.hpp"

namespace adjutant::sebastopol {

const GameModule& module();

}  // namespace adjutant::sebastopol
