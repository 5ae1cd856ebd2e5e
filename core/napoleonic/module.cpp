#include "core/napoleonic/module.hpp"

#include "core/ecw/game.hpp"
#include "core/ecw/module.hpp"
#include "core/engine/module_of.hpp"
#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

const GameModule& module() {
  static const ModuleOf<Napoleonic> game;
  return game;
}

}  // namespace adjutant::napoleonic

// Here, so that the engine is compiled once for the code that both games share.
const adjutant::GameModule& adjutant::ecw::module() {
  static const ModuleOf<napoleonic::Napoleonic, CivilWar> game;
  return game;
}
