#include "core/games/sebastopol/module.hpp"

#include "core/games/module_of.hpp"
#include "core/games/sebastopol/game.hpp"

namespace adjutant::sebastopol {

std::unique_ptr<GameModule> module(Manifest manifest) {
  return std::make_unique<ModuleOf<Sebastopol>>(std::move(manifest));
}

}  // namespace adjutant::sebastopol
