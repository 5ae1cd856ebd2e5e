#pragma once

// What files and storage share when they read a battle.

#include <memory>

#include "core/engine/module.hpp"
#include "core/files/archive.hpp"
#include "core/saves/envelope.hpp"
#include "core/saves/save_file.hpp"

namespace adjutant {

/// Reads what Battle::write_setting wrote.
inline std::unique_ptr<BattleLoader> read_setting(Archive& archive) {
  std::string game;
  archive.text("game", game);
  return game_module(game).loader(archive);
}

inline void seats_field(Archive& archive, std::vector<int>& seats) {
  constexpr int kMaxSeats = 16;
  archive.list("seats", seats, kMaxSeats, [&](int& seat) { archive.number("", seat, 0, kMaxSeats - 1); });
}

/// Throws InputError if the battle has no such seats.
inline void check_seats(const NamedBattle& named) {
  if (named.seats.empty()) return;
  named.battle->take_seats(named.seats);
  named.battle->take_seats({});
}

/// Words any fault that `read` finds as damage.
template <class Read>
auto reporting_damage(Read read) {
  try {
    return read();
  } catch (const ForeignFile&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError(fmt::format("This battle is damaged and cannot be opened. {}", error.what()));
  }
}

}  // namespace adjutant
