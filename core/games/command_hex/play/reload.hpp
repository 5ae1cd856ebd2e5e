#pragma once

#include "core/games/command_hex/field/position.hpp"

namespace adjutant::command_hex {

/// Whether combat empties its muskets.
inline bool needs_loading(const Setting& setting, PieceId unit) {
  const Member& member = setting.roster[unit];
  return setting.rules.switches.reloading && setting.is_pike_and_shot(unit) && member.pikes < member.strength;
}

/// Whether a unit will reload in this turn if it gets no order. At a table, as far as the app knows.
bool waits_to_reload(const Situation& now, PieceId unit);

}  // namespace adjutant::command_hex
