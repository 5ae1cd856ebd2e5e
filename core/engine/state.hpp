#pragma once

#include <cstdint>

#include "core/base/ids.hpp"

namespace adjutant {

/// What the engine reads of any game's state.
struct GameState {
  std::int32_t turn = 1;
  std::int8_t winner = kNone;  ///< A side.
  bool drawn = false;
  bool on_map = true;  ///< Otherwise the app cannot see the figures, and asks.

  [[nodiscard]] bool over() const { return winner != kNone || drawn; }
  bool operator==(const GameState&) const = default;
};

}  // namespace adjutant
