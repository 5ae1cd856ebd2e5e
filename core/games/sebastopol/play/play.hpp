#pragma once

// What a position allows.

#include "core/games/sebastopol/state.hpp"

namespace adjutant::sebastopol {

/// The tiles that the player to move could lay.
inline Tiles fitting(const Setting& setting, const State& state) {
  const Tiles tried = state.stage == Stage::Drawn ? only(state.drawn_tile) : state.hands[state.seat];
  return tried & state.table.playable(setting.closed());
}

/// For a player who cannot play.
inline bool may_draw(const State& state) { return state.stage == Stage::Play && state.face_down() != 0; }

/// A player who can only pass is not asked, unless hands are secret: then being asked would show that he can play.
inline bool passes_unasked(const Setting& setting, const State& state) {
  const bool his_move = state.stage == Stage::Lead || state.stage == Stage::Play || state.stage == Stage::Drawn;
  return his_move && !setting.options.secret_hands && !may_draw(state) && fitting(setting, state) == 0;
}

/// Whether one more pass completes the round: it blocks the game, or before the lead calls for a new deal.
inline bool is_last_to_pass(const Setting& setting, const State& state) {
  return state.passes + 1 == setting.players();
}

void ask(const Setting& setting, const State& state, Question& question);

/// Of a game that has ended: who is out, or else who alone has the fewest spots. kNone for a draw.
SeatId judge(const Setting& setting, const State& state);

}  // namespace adjutant::sebastopol
