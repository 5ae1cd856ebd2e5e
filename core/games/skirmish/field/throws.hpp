#pragma once

// The dice that each rule calls for. Play, the words and the odds all take them from here.

#include "core/engine/options.hpp"
#include "core/games/skirmish/question.hpp"
#include "core/wargame/factors.hpp"

namespace adjutant::skirmish {

/// As much of a change as leaves a throw with one die at least, and no more than a fight can hold.
inline int dice_added(int dice, int change) { return change == 0 ? 0 : std::clamp(dice + change, 1, kMaxParty) - dice; }
/// What a side adds to each die when it fires or attacks.
inline int handicap_of(const Rules& rules, const Options& options, int side) {
  return options.handicap == side ? std::min(rules.background.handicap, kFaces) : 0;
}

/// Each row says what it is for: "impetus".
using MeleeBonus = Factors<Factor<std::string_view>, 3>;
/// On each of the attackers' dice.
MeleeBonus melee_bonus(const Rules& rules, bool flank, const Modifiers& modifiers);

enum class DiceChange : std::uint8_t { Weather, Correction };
using DiceChanges = Factors<Factor<DiceChange>, 2>;
/// Dice more or fewer than one for each man.
DiceChanges dice_changes(const Modifiers& modifiers);

inline Throw count_throw(int dice, const Marks& marks) {
  return {.kind = Throw::Kind::Count, .men = {small(dice)}, .marks = {marks}};
}
Throw fire_throw(const Rules& rules, int firers, bool from_cover, const Modifiers& modifiers = {});
/// Hits beyond the men in the group are lost.
inline int saves_due(int hits, int targets) { return std::min(hits, targets); }
Marks save_marks(const Rules& rules, const Armour& armour, bool in_cover);
Throw melee_throw(const Rules& rules, std::array<int, 2> men, std::array<const Armour*, 2> armours, bool flank,
                  const Modifiers& modifiers = {});
Throw crossing_throw(const Rules& rules, int men);
Throw crossing_save_throw(const Rules& rules, int men);
Throw officer_throw(int men, int casualties);
Throw aside_throw(const Roll& roll, int men);
/// Of each number of men that a volley may fell. `save` is that of a man who is hit.
std::vector<double> chances_of_losses(const Throw& volley, const Marks& save, int targets);
/// That the attackers in a melee lose fewer men than the defenders.
double chance_of_the_upper_hand(const Throw& melee);
inline bool keeps_order(const Rules& rules, int face) { return face >= rules.melee.good_order_on; }

}  // namespace adjutant::skirmish
