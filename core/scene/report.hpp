#pragma once

// What has happened, as a person sees it.

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/ids.hpp"

namespace adjutant {

/// A throw as it fell. Real dice are entered as totals, so they have no faces.
struct SceneDie {
  std::string face;  ///< infantry, cavalry, artillery, flag or sabres; or the number, for a die with `sides`.
  bool counts = false;
  int sides = 0;  ///< 6, 10 or 100.
};

/// A paragraph of the log: the result first, then how it came about.
struct Report {
  int turn = 0;
  int side = kNone;           ///< Whose doing it was.
  bool heading = false;       ///< It opens a turn.
  bool announcement = false;  ///< Background news, such as a change of weather, which nobody is watching for.
  bool confidential = false;  ///< Nobody but the viewer knows that it happened.
  bool grave = false;         ///< It tells of the end of a unit or a leader.
  std::string text;
  std::string working;
  std::vector<SceneDie> dice;
};

/// Something to animate. The scene already shows the outcome.
struct Motion {
  enum class Kind : std::uint8_t { Move, Retreat, Fire, Melee, Loss };

  Kind kind = Kind::Move;
  int piece = kNone;
  int from = kNone;  ///< Cells; for Fire and Melee, the attacker's and the target's; for Loss, both the piece's.
  int to = kNone;
  int amount = 0;  ///< Blocks lost.
};

}  // namespace adjutant
