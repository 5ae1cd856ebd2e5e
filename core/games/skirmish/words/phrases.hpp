#pragma once

// The small phrases that prompts, reports and scenes share. Those that take an index accept kNone.

#include <span>
#include "core/games/skirmish/field/situation.hpp"
#include "core/scene/report.hpp"

namespace adjutant::skirmish {

std::string men_phrase(int men);
std::string dice_phrase(int dice);
/// "2 men and 1 horse"; empty for none.
std::string losses_phrase(int men, int horses);
std::vector<SceneDie> scene_dice(const Faces& faces);
/// "Grenadiers", and "Grenadiers B" for men who split from them.
std::string name_of(const Setting& setting, const Who& who);
std::string name_of(const Situation& now, GroupId id);
/// "the Scouts", unless the name has its own article.
std::string with_the(const std::string& name);
std::string side_name(const Setting& setting, int side);
std::string officer_name(const Setting& setting, int side);
std::string charge_name(const Setting& setting, int charge);
std::string cell_name(const Setting& setting, Cell cell);
/// "hex" or "square"
std::string cell_word(const Setting& setting);
/// "3 hexes" on the map, and "9 inches" at a table.
std::string distance_phrase(const Situation& now, int hexes);
/// Where a side's goal lies: "the enemy's baseline", "the fort".
std::string goal_place(const Setting& setting, int side);

/// "routed"; for a child, "running away".
std::string routed_word(const Setting& setting);
/// "fire"; for a child, "shoot".
std::string fire_word(const Setting& setting);
/// False in story mode, unless somebody has real dice to roll.
bool shows_dice(const Setting& setting);

/// "; −1 die for rain; +1 to each die as a helping hand", to end a working. Empty if there are none.
std::string modifiers_phrase(const Rules& rules, const Modifiers& modifiers);
/// "6", "5 or 6", "1 to 3"
std::string faces_phrase(const Marks& marks, Mark mark);
/// "5 dice, hitting on 5 or 6 from cover"
std::string fire_working(const Throw& dice, bool from_cover);
/// "4 to 6 saves; a 4 saves the rider but not the horse"
std::string save_phrase(const Marks& marks);
/// "3 dice in cover: 3 to 6 saves"
std::string save_working(const Throw& dice, bool in_cover);
/// "6 pairs, +1 to the attackers for impetus. For the lower man, 4 to 6 saves"
std::string melee_working(const Rules& rules, const Throw& dice, bool flank, const Modifiers& modifiers = {});
/// "4 to 6"
std::string good_order_faces(const Rules& rules);

// motions.cpp
std::vector<Motion> motions_in(std::span<const Event> events);

}  // namespace adjutant::skirmish
