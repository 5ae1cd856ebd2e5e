#include "core/ecw/module.hpp"

#include "core/ecw/game.hpp"
#include "core/engine/module_of.hpp"

namespace adjutant::ecw {

const GameModule& module() {
  static const ModuleOf<napoleonic::Napoleonic, CivilWar> game;
  return game;
}

}  // namespace adjutant::ecw
