// Setting units out on a draft's map, command by command.
#pragma once

#include "core/features/workshop/board.hpp"

namespace adjutant::workshop {

/// Gives a cell to each of a side's pieces that needs one. Its commands stand side by side, `front` rows from its
/// baseline, each with its own leader. `grounds` are the rules'.
void deploy(Board& board, const Node& grounds, int side, int front);

/// Puts every unit that has no place along its own side of the map.
void set_out(Draft& draft);

/// Moves a piece to a cell, and forms the rest of its command round it.
void place_command(Draft& draft, int piece, int cell);

}  // namespace adjutant::workshop
