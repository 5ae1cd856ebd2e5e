#pragma once

#include "core/engine/question.hpp"
#include "core/games/skirmish/data/grid.hpp"
#include "core/games/skirmish/field/dice.hpp"
#include "core/scene/report.hpp"

namespace adjutant::skirmish {

using GroupId = Id<struct GroupTag, std::int8_t>;  ///< A slot.

/// What is being asked. From Detach on, each is also a stage of an action.
enum class Topic : std::uint8_t {
  None,
  Initiative,
  Moves,
  Fire,
  Detach,         ///< Where the men who split off go.
  Attackers,      ///< At a table: how many.
  Targets,        ///< At a table: how many.
  Circumstances,  ///< At a table: cover, or a flank.
  Crossing,
  CrossingSaves,
  Arrival,  ///< Never asked: the move is carried out.
  Hits,
  Saves,
  Melee,
  Officer,
  Morale,
  Order,
  Rally,
  Running,  ///< At a table: whether routers are still on it.
  WhichRoll,
  AsideDice,
  Report,
  Scale,
  Weather,
};

enum class Verb : std::uint8_t {
  Done,
  Roll,
  Move,
  Attack,
  Split,
  Fire,
  Again,
  SetOurs,
  SetTheirs,
  Fight,
  NoRoom,
  Stay,
  Leave,
  OpenRolls,
  Ask,
  OpenReport,
  Home,
  Cross,
  Regroup,
  Claim,
  OpenScale,
  Inches,
  Centimetres,
  Weather,
};

struct Answer {
  Verb verb = Verb::Done;
  GroupId piece = kNone;
  GroupId target = kNone;
  std::int8_t men = 0;
  std::int8_t roll = kNone;  ///< Ask: one of the rules' rolls.
  std::int8_t side = kNone;  ///< Claim: the side whose objective is met.
  bool crosses = false;      ///< The way lies over a bridge or ford that must be rolled for.
  bool flank = false;
  std::array<bool, 2> cover{};  ///< The firers' and the target's.
  WeatherId weather = kNone;
  Cell cell = kNone;
  std::int16_t tenths = 0;  ///< Of the base distance.
  Tally tally{};
  /// Seeds the app's throw, from which the event takes its faces. 0 for real dice. No part of the answer's identity.
  std::uint32_t cast = 0;

  bool operator==(const Answer& other) const {
    return verb == other.verb && piece == other.piece && target == other.target && men == other.men &&
           roll == other.roll && side == other.side && crosses == other.crosses && flank == other.flank &&
           cover == other.cover && weather == other.weather && cell == other.cell && tenths == other.tenths &&
           tally == other.tally;
  }
};

/// What has altered a throw, besides the men and their cover.
struct Modifiers {
  WeatherId weather = kNone;     ///< The reason for `weather_dice`.
  std::int8_t weather_dice = 0;  ///< Added to a volley.
  std::int8_t handicap = 0;      ///< Added to each of the attackers' dice.
  std::int8_t extra_dice = 0;    ///< By a correction.

  bool operator==(const Modifiers&) const = default;
};

struct Question : QuestionOf<Topic, Answer> {
  Throw dice;
  Modifiers modifiers;
  bool by_defender = false;  ///< A melee's dice are in the hands of the side that is attacked.

  bool operator==(const Question&) const = default;
};

/// For the counts that a state keeps in a byte, all of which the limits on a scenario bound.
constexpr std::int8_t small(int count) { return static_cast<std::int8_t>(count); }

}  // namespace adjutant::skirmish
