#pragma once

#include "core/napoleonic/field/position.hpp"

namespace adjutant::napoleonic {

/// Whether combat empties its muskets.
inline bool needs_loading(const Setting& setting, PieceId unit) {
  const Member& member = setting.members[unit];
  return setting.rules.switches.reloading && setting.is_pike_and_shot(unit) && member.pikes < member.blocks;
}

/// Whether a unit will reload in this turn if it gets no order. At a table, as far as the app knows.
bool waits_to_reload(const Situation& now, PieceId unit);

}  // namespace adjutant::napoleonic
