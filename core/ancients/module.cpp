#include "core/ancients/module.hpp"

#include "core/ancients/game.hpp"
#include "core/engine/module_of.hpp"

namespace adjutant::ancients {

const GameModule& module() {
  static const ModuleOf<Ancients> game;
  return game;
}

}  // namespace adjutant::ancients
