#pragma once

// What may be corrected at present. The menus offer, and the corrections accept, what these allow.

#include "core/engine/correction.hpp"
#include "core/skirmish/play/step.hpp"

namespace adjutant::skirmish {

/// A state of a group: its value, and the most that it can be. One whose `most` is 0 does not apply.
struct GroupState {
  Fact fact = Fact::Routed;
  int value = 0;
  int most = 0;
};

inline bool is_acting(const Step& step, GroupId id) { return step.ours().group == id || step.theirs().group == id; }

// states.cpp
std::array<GroupState, 6> group_states(const Situation& now, GroupId id);
/// `name` is one of kFacts. Throws InputError.
void correct_state(const Step& step, GroupId id, const std::string& name, int value);

// piece.cpp
/// Every other cell where the piece may stand; none at a table.
std::vector<Cell> places_for(const Situation& now, int piece);
/// The most that its strength can be set to.
int greatest_strength(const Situation& now, int piece);
/// Throws InputError for a piece that is not in the scene.
void check_piece(const Situation& now, int piece);
void correct_piece(const Step& step, const Correction& correction);

// battle.cpp
/// Whether the pending or next roll can have so many dice more.
bool may_change_dice(const State& state, const Question& question, int change);
bool may_skip_roll(const State& state, const Question& question);
/// Past the Initiative, and not over.
bool is_in_a_step(const State& state);
/// How many turns may have ended unseen.
int turns_to_catch_up(const Situation& now);
/// Whether it ended on a player's word, which no other correction can take back.
bool was_claimed(const Situation& now);
/// Drops whatever is under way, and goes back to the side's step.
void unwind(const Step& step);

}  // namespace adjutant::skirmish
