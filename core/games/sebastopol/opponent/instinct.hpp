#pragma once

#include "core/games/sebastopol/state.hpp"

namespace adjutant::sebastopol {

/// What laying a tile does, as far as its player can tell.
struct Aftermath {
  int own_plays = 0;    ///< Of the tiles left in the hand, those that would fit.
  int other_plays = 0;  ///< Of the tiles that it has not seen, likewise.
};

Aftermath aftermath(const Setting& setting, const State& state, const Answer& lay);

int heaviest(const Question& question);
/// The colonel: keep tiles to play, and leave the others few.
int by_instinct(const Setting& setting, const State& state, const Question& question);
std::string reason_for(const Setting& setting, const State& state, const Answer& answer);

}  // namespace adjutant::sebastopol
