#include "core/napoleonic/module.hpp"

#include "core/engine/module_of.hpp"
#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

const GameModule& module() {
  static const ModuleOf<Napoleonic> game;
  return game;
}

}  // namespace adjutant::napoleonic
