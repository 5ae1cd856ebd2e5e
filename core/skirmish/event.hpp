#pragma once

#include "core/skirmish/state.hpp"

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
  Corrected,
  Ended,
  Weather,
  Dusk,  ///< The last turn of daylight begins.
  Arrived,
};

/// What a correction put right.
enum class Fact : std::uint8_t {
  Strength,
  Loss,
  Position,
  Routed,
  Moved,
  Fired,
  Officer,
  Unhorsed,
  Split,
  First,
  Score,
  Dice,
  Step,  ///< It was skipped; and likewise the roll.
  Roll,
  Turn,
  Mode,
  Weather,
  Ending,  ///< The battle is not over after all.
};

/// As saves have them, and as Correction::name does.
inline constexpr auto kFacts =
    std::to_array<std::string_view>({"", "loss", "position", "routed", "moved", "fired", "officer", "unhorsed", "split",
                                     "first", "score", "dice", "step", "roll", "turn", "mode", "weather", "ending"});
static_assert(kFacts.size() == static_cast<std::size_t>(Fact::Ending) + 1);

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
  std::int32_t turn = 0;
  std::int8_t side = kNone;
  Who who;
  Who other;
  Cell from = kNone;
  Cell to = kNone;
  std::int8_t men = 0;
  std::int8_t horses = 0;
  /// Men left, men home, hexes run, a carried charge's place among the pieces, or the strength before a correction.
  std::int16_t total = 0;
  std::int8_t unit = kNone;  ///< That has arrived.
  WeatherId weather = kNone;
  std::int8_t charge = kNone;
  std::int8_t roll = kNone;
  bool cover = false;
  bool flank = false;
  bool officer = false;  ///< He was lost with the last of them, or is with them again.
  Ending ending = Ending::None;
  std::optional<Scale> scale;  ///< Where a distance at the table is spoken of.
  Throw dice;
  Modifiers modifiers;
  Tally tally{};
  Faces faces;

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::skirmish
