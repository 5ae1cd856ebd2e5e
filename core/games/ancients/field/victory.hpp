#pragma once

// What a side still needs for its target, and the chance that a challenge brings it.

#include "core/games/ancients/state.hpp"
#include "core/scene/history.hpp"

namespace adjutant::ancients {

/// The enemy's stands of one type.
struct EnemyKind {
  TypeId type = 0;
  int value = 1;
  int left = 0;         ///< Not yet destroyed.
  int needed = 0;       ///< Still to be destroyed, because the target names them.
  bool counts = false;  ///< Any more count among the target's others.
};

struct Needs {
  FixedVector<EnemyKind, kMaxArmy> kinds;
  int others = 0;

  /// Stands still to be destroyed.
  [[nodiscard]] int count() const;
};

/// The side's target must have been set.
Needs needs_of(const Setting& setting, const State& state, int side);
/// Its camp is held, and it has no stand on the field or ready.
bool is_overrun(const Setting& setting, const State& state, int side);
/// The stands of its target that each side has destroyed.
Standing standing_of(const Setting& setting, const State& state);
/// A side, or kNone. After nightfall that is a draw.
int find_winner(const Setting& setting, const State& state);

int markers_in(const Split& split);
int tries_against(const Split& split, TypeId type);

/// The chance of each number of stands, the last being that many or more.
using Spread = std::array<double, kMaxTarget + 1>;

Spread certainly(int stands);
/// `kills` after one more try.
Spread with_try(const Spread& kills, int markers, int value);
/// `wanted` is the chance of each number of others still being wanted, with every named stand so far destroyed. This
/// is the same after the kills against one more kind.
Spread after_kills(const Spread& wanted, const EnemyKind& kind, const Spread& kills);
/// Tries that have been rolled count as they fell. Exactly 1 when the win is certain.
double victory_chance(const Needs& needs, const Split& split);

}  // namespace adjutant::ancients
