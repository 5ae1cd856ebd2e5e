#pragma once

#include "core/games/command_hex/field/battlefield.hpp"

namespace adjutant::command_hex {

/// The flags that a unit may ignore, by their source.
struct Steadiness {
  int type = 0;
  int ground = 0;
  int leader = 0;
  int support = 0;

  [[nodiscard]] int total() const { return type + ground + leader + support; }
};

/// Stops looking once it has found enough, so a table is asked no more than matters.
inline Steadiness steadiness(Battlefield& field, const StrikeFrame& strike) {
  const Setting& setting = field.now.setting;
  const PieceId unit = strike.target;
  Steadiness found{.type = field.now.type(unit).ignores};
  const auto wanting = [&] { return found.total() < strike.flags - strike.binding; };
  if (wanting()) {
    const Ground& ground = field.ground(unit);
    const bool shelters = ground.ignores > 0 && ground.shelters.admits(field.now.type_id(unit));
    if (shelters && field.ground_faces(unit, strike.striker)) found.ground = ground.ignores;
  }
  if (wanting() && setting.serves(field.leader_with(unit), unit)) found.leader = 1;
  if (wanting() && !field.now.piece(unit).square && field.supported(unit)) found.support = 1;
  return found;
}

}  // namespace adjutant::command_hex
