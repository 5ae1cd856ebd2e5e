#include "core/sebastopol/module.hpp"

#include "core/engine/module_of.hpp"
#include "core/sebastopol/game.hpp"

namespace adjutant::sebastopol {

const GameModule& module() {
  static const ModuleOf<Sebastopol> game;
  return game;
}

}  // namespace adjutant::sebastopol
