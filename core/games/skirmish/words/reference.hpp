#pragma once

// The rules as a player may look them up: what ground does, how a group moves and fights, and how a side wins.

#include "core/games/skirmish/words/phrases.hpp"

namespace adjutant::skirmish {

std::string ground_effects(const Rules& rules, const Ground& ground);
/// "move 3 hexes, or 2 hexes in a group of 4 or more"
std::string move_phrase(const Situation& now, const Troop& troop);
/// For a table: what ground and charges do to a move.
std::string going_reminder(const Situation& now);
/// What the weather does to a move, or to fire, with a space after it. Empty if it does nothing.
std::string weather_reminder(const Situation& now, bool firing);
/// Empty for a side that has none.
std::string handicap_phrase(const Setting& setting, int side);
std::vector<std::string> group_facts(const Situation& now, GroupId id);
std::vector<std::string> charge_facts(const Situation& now, int charge);
std::string goal_sentence(const Setting& setting, int side);
/// "Redcoats win: 6 men have reached the enemy's baseline."
std::string verdict_sentence(const Setting& setting, Ending ending, int winner);

}  // namespace adjutant::skirmish
