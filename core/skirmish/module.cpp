#include "core/skirmish/module.hpp"

#include "core/engine/module_of.hpp"
#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {

const GameModule& module() {
  static const ModuleOf<Skirmish> game;
  return game;
}

}  // namespace adjutant::skirmish
