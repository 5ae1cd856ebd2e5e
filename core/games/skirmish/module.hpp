#pragma once

#include "core/engine/module.hpp"

namespace adjutant::skirmish {

std::unique_ptr<GameModule> module(Manifest manifest);

}  // namespace adjutant::skirmish
