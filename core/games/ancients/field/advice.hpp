#pragma once

// Ways to share out markers.

#include "core/games/ancients/field/victory.hpp"

namespace adjutant::ancients {

/// The cheapest certain win, dearest stand first.
Split certain_win(const Needs& needs);
/// As much of that as the markers pay for in full.
Split sure_kills(const Needs& needs, int markers);
/// The split most likely to win at once, with no marker to spare. When none can win: the sure kills, or failing those
/// the likeliest try at a stand that is needed.
Split best_split(const Needs& needs, int markers);
Split advised_split(const Needs& needs, int markers, Advice advice);

}  // namespace adjutant::ancients
