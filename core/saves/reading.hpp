#pragma once

// What files and storage share when they read a battle.

#include <memory>

#include "core/engine/archive.hpp"
#include "core/engine/module.hpp"
#include "core/engine/text.hpp"
#include "core/saves/envelope.hpp"

namespace adjutant {

/// Reads what Battle::write_setting wrote.
inline std::unique_ptr<BattleLoader> read_setting(Archive& archive) {
  std::string game;
  archive.text("game", game);
  return game_module(game).loader(archive);
}

/// Words any fault that `read` finds as damage.
template <class Read>
auto reporting_damage(Read read) {
  try {
    return read();
  } catch (const ForeignFile&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError(cat("This battle is damaged and cannot be opened. ", error.what()));
  }
}

}  // namespace adjutant
