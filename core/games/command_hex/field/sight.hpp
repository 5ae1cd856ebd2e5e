#pragma once

#include "core/games/command_hex/field/position.hpp"

namespace adjutant::command_hex {

enum class Shot : std::uint8_t {
  Alone,         ///< Guns on a hill may fire over a friend next to them.
  CombinedArms,  ///< They may not, nor in a grand battery.
};

struct Sight {
  bool clear = true;
  FixedVector<Hex, 2> obstacles;  ///< The first on each of the two lines; kNone for the edge of the board.
};

/// From a unit to a hex at most HexBoard::kMaxSight away. From its own hex, unless another is given.
Sight sight(const Situation& now, PieceId firer, Hex target, Shot shot, Hex from = kNone);

}  // namespace adjutant::command_hex
