#include "core/games/ancients/module.hpp"

#include "core/games/ancients/game.hpp"
#include "core/games/module_of.hpp"

namespace adjutant::ancients {

std::unique_ptr<GameModule> module(Manifest manifest) {
  return std::make_unique<ModuleOf<Ancients>>(std::move(manifest));
}

}  // namespace adjutant::ancients
