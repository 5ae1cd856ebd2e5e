#include "core/games/command_hex/module.hpp"

#include "core/games/command_hex/game.hpp"
#include "core/games/module_of.hpp"

namespace adjutant::command_hex {

std::unique_ptr<GameModule> module(Manifest manifest) {
  return std::make_unique<ModuleOf<CommandHex>>(std::move(manifest));
}

}  // namespace adjutant::command_hex
