// The computer's picture of a table, and its orders there.
#pragma once

#include "core/games/command_hex/game.hpp"
#include "core/opponent/table/table_command.hpp"

namespace adjutant::command_hex {

/// An order's action is a Verb, or this and the award that the unit leaves by.
inline constexpr int kExitAction = 64;

/// With all that has happened since its last notes.
TableCommand table_command(const Setting& setting, const State& view, int seat,
                           const Consultation<Event>& consultation);

/// The same battle on a map, with every piece where it is thought to be.
State as_pictured(const Setting& setting, const State& view, const Picture& picture);

/// For the question of attacks.
Drill drill_for(const Setting& setting, const State& view, const Question& question, const Briefing& briefing);

// table_advance.cpp
/// After a melee that it has won: whether it takes the ground, and whom it attacks again. Empty if there is no such
/// choice, or no picture to make it on.
std::optional<Counsel> follow_melee(const Setting& setting, const State& view, const Question& question,
                                    const Consultation<Event>& consultation);

}  // namespace adjutant::command_hex
