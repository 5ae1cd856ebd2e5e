#pragma once

#include "core/games/rulebook/field/evaluator.hpp"
#include "core/scene/progress.hpp"

namespace adjutant::rulebook {

/// For the assessor: from 1 to its full strength, or 0 once it is lost.
int strength_of(const Setting& setting, const Holder& holder, HolderId unit);
inline int strength_of(const Setting& setting, const State& state, HolderId unit) {
  return strength_of(setting, state.holders[unit], unit);
}

/// Whether a unit that is so still has the strength that its track shows.
inline bool is_whole_off_field(const Rules& rules, Status status) {
  return status == Status::Removed && rules.strength != kNone && rules.tracks[rules.strength].outlasts;
}

/// What the strength track shows for a unit of that strength.
int track_for(const Setting& setting, HolderId unit, int strength);

int points_of(Evaluator& evaluator, int side);
Standing standing_of(Evaluator& evaluator);

enum class Cause : std::uint8_t { None, Declared, Destroyed, Broken, Points };

/// Why the side has won, whether or not the other has too.
Cause cause_to_win(Evaluator& evaluator, int side);

/// The phase that the state is in, as a place among the rules' slots.
int slot_of(const Rules& rules, const State& state);

/// Who the present go belongs to.
inline Roles roles_of_go(const Setting& setting, const State& state) {
  return setting.roles_of(state.command != kNone ? state.command : setting.army(state.active));
}

/// The one for whom a fact is remembered, or kNone.
HolderId keeper_of(const Fact& fact, const Roles& roles);

}  // namespace adjutant::rulebook
