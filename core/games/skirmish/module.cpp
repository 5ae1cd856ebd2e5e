#include "core/games/skirmish/module.hpp"

#include "core/games/module_of.hpp"
#include "core/games/skirmish/game.hpp"

namespace adjutant::skirmish {

std::unique_ptr<GameModule> module(Manifest manifest) {
  return std::make_unique<ModuleOf<Skirmish>>(std::move(manifest));
}

}  // namespace adjutant::skirmish
