#pragma once

#include "core/engine/module.hpp"

namespace adjutant::ancients {

std::unique_ptr<GameModule> module(Manifest manifest);

}  // namespace adjutant::ancients
