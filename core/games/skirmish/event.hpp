#pragma once

#include "core/games/skirmish/state.hpp"

namespace adjutant::skirmish {

enum class Happening : std::uint8_t {
  TurnBegan,
  Initiative,
  Began,  ///< A player set something going, so the news starts afresh.
  Moved,
  Joined,
  Carried,
  Reached,  ///< A charge that was standing alone.
  Crossed,
  Fired,
  Saved,
  Fought,
  Lost,
  Officer,
  Morale,
  FellBack,
  Cornered,
  Steadied,
  Routed,
  Rallied,
  Ran,
  Fled,
  CameHome,
  Regrouped,
  Aside,
  Rescaled,
  Corrected,  ///< For the history alone.
  Ended,
  Common,
};

/// What a correction put right, of all that the history follows.
enum class Fact : std::uint8_t {
  Strength,
  Loss,
  Position,  ///< Of a charge.
  Officer,
  Score,
  Ending,  ///< The battle is not over after all.
};

/// A group as it was named at the time, since its slot may pass to other men.
struct Who {
  GroupId group = kNone;
  std::int8_t band = kNone;
  std::int8_t part = 0;

  bool operator==(const Who&) const = default;
};

struct Event {
  Happening kind = Happening::Began;
  Fact fact = Fact::Strength;
  int turn = 0;
  int side = kNone;
  Who who;
  Who other;
  Cell from = kNone;
  Cell to = kNone;
  int men = 0;
  int horses = 0;
  /// Men left, men home, hexes run, a carried charge's place among the pieces, or the strength before a correction.
  int total = 0;

  int charge = kNone;
  int roll = kNone;
  bool cover = false;
  bool flank = false;
  bool officer = false;  ///< He was lost with the last of them; or, after a correction, he is with them.
  Ending ending = Ending::None;
  std::optional<Scale> scale;  ///< Where a distance at the table is spoken of.
  Throw dice;
  Modifiers modifiers;
  Tally tally{};
  Faces faces;
  CommonEvent common;

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::skirmish
