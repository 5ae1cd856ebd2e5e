#pragma once

#include "core/engine/module.hpp"

namespace adjutant::command_hex {

std::unique_ptr<GameModule> module(Manifest manifest);

}  // namespace adjutant::command_hex
