#pragma once

#include "core/engine/module.hpp"

namespace adjutant::sebastopol {

std::unique_ptr<GameModule> module(Manifest manifest);

}  // namespace adjutant::sebastopol
