#pragma once

// From a meeting to a battle of the campaign's game, and from that battle back to an outcome.

#include "core/engine/battle.hpp"
#include "core/features/campaign/answer.hpp"
#include "core/saves/notebook.hpp"

namespace adjutant::campaign {

/// What tells the battle that is waiting from any other. No two meetings have the same.
struct BattleKey {
  std::string title;
  std::uint32_t seed = 0;  ///< That it begins with. It is also its BattleInfo::meeting.

  bool operator==(const BattleKey&) const = default;
};

// Each of these is for a state that waits for a battle.
BattleKey key_of(const Situation& now);
/// The regiments that take the field, side by side.
std::vector<int> fielded(const Situation& now);
/// Throws InputError.
std::string scenario_for(const Situation& now);
/// With its seed and its players. The rest may be changed.
Options battle_options(const Situation& now, Mode mode);
/// With no loss and no winner.
Outcome blank_outcome(const Situation& now);
/// As the battle stands, which is at a halt if it is not over, and with its story as the notebook has changed it.
/// Throws InputError for any other battle.
Outcome outcome_of(const Situation& now, const Battle& battle, const Notebook& notebook = {});
Outcome settled_by_computers(const Situation& now);

/// An outcome's field as the armies were drawn up. Throws InputError.
std::unique_ptr<Battle> field_of(const Setting& setting, const Outcome& outcome);
/// Sets out the whole of both armies in one battle. Throws InputError if the game will not have them.
void check_battles(const Setting& setting);
/// The id of the game that a plan's battles are of.
std::string game_of(const Plan& plan);

}  // namespace adjutant::campaign
