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
  std::int32_t turn = 0;
  std::int8_t side = kNone;
  Who who;
  Who other;
  Cell from = kNone;
  Cell to = kNone;
  std::int8_t men = 0;
  std::int8_t horses = 0;
  std::int16_t total = 0;  ///< Men left, men home, hexes run, or a carried charge's place among the pieces.
  std::int8_t charge = kNone;
  std::int8_t roll = kNone;
  bool cover = false;
  bool flank = false;
  Ending ending = Ending::None;
  std::optional<Scale> scale;  ///< Where a distance at the table is spoken of.
  Throw dice;
  Tally tally{};
  Faces faces;

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::skirmish
