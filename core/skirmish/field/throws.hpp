#pragma once

// The dice that each rule calls for. Play, the words and the odds all take them from here.

#include "core/skirmish/question.hpp"

namespace adjutant::skirmish {

Throw fire_throw(const Rules& rules, int firers, bool from_cover);
/// Hits beyond the men in the group are lost.
inline int saves_due(int hits, int targets) { return std::min(hits, targets); }
Throw save_throw(const Rules& rules, int hits, const Armour& armour, bool in_cover);
Throw melee_throw(const Rules& rules, std::array<int, 2> men, std::array<const Armour*, 2> armours, bool flank);
Throw crossing_throw(const Rules& rules, int men);
Throw crossing_save_throw(const Rules& rules, int men);
Throw officer_throw(int men, int casualties);
Throw aside_throw(const Roll& roll, int men);
inline bool keeps_order(const Rules& rules, int face) { return face >= rules.melee.good_order_on; }

}  // namespace adjutant::skirmish
