#pragma once

#include "core/games/skirmish/field/ledger.hpp"
#include "core/games/skirmish/question.hpp"
#include "core/wargame/state.hpp"

namespace adjutant::skirmish {

/// Men who stand together. One with no men keeps its name, place and officer, for when it arrives or a correction
/// brings it back.
struct Group {
  std::int8_t band = kNone;
  std::int8_t part = 0;  ///< Tells apart the groups of one band.
  std::int8_t men = 0;
  std::int8_t unhorsed = 0;  ///< Of those men.
  std::int8_t moved = 0;     ///< Likewise, this turn.
  bool fired = false;
  bool routed = false;
  bool tested = false;  ///< It has rolled for its order this turn.
  bool officer = false;
  Cell cell = kNone;

  bool operator==(const Group&) const = default;
};

/// A charge is held by whichever group stands with it.
struct Charge {
  Cell cell = kNone;
  bool lost = false;

  bool operator==(const Charge&) const = default;
};

/// Some or all of a group's men. Firers who are only a head-count have no group.
struct Party {
  GroupId group = kNone;
  std::int8_t men = 0;

  bool operator==(const Party&) const = default;
};

/// The move, volley, melee or roll that is under way.
struct Action {
  Topic stage = Topic::None;
  Topic after = Topic::None;       ///< The stage that follows the rolls for officers.
  std::array<Party, 2> parties{};  ///< Those who act, and their target.
  std::array<bool, 2> cover{};
  bool flank = false;
  Cell destination = kNone;
  GroupId origin = kNone;               ///< The group that the attackers set out from, which keys their dice.
  std::int8_t dice = 0;                 ///< Saves to roll, or the men of an aside.
  std::array<std::int8_t, 2> fallen{};  ///< By party: losses that may yet prove to include the officer.
  std::int8_t loser = 0;                ///< The party that lost the roll for morale.
  std::int8_t roll = kNone;

  bool operator==(const Action&) const = default;
};

enum class Phase : std::uint8_t { Initiative, FirstMoves, FirstFires, SecondMoves, SecondFires };
enum class Ending : std::uint8_t { None, Destroyed, Home, Delivered, Taken, Outlasted, Drawn, Nightfall, Objectives };

struct State : WargameState {
  Phase phase = Phase::Initiative;
  std::int8_t first = 0;  ///< The side that rolled higher.
  FixedVector<Group, kMaxGroups> groups;
  FixedVector<Charge, kMaxCharges> charges;
  std::array<std::int16_t, kSides> home{};
  std::array<bool, kSides> officer_lost{};
  Ledger ledger;
  Action action;

  std::int8_t extra_dice = 0;  ///< For the next roll of a die a man, by a correction.

  // At a table.
  Scale scale;
  Action last_volley;      ///< Of this phase, for Again.
  Party fell_back;         ///< In good order, just now: the table may yet say that they had no room.
  std::int16_t shots = 0;  ///< Men who have fired in this phase.

  /// This turn's actions with dice by each slot, and lastly by no group; and its uses of each roll. They key the dice.
  std::array<std::uint8_t, kMaxGroups + 1> actions{};
  std::array<std::uint8_t, kMaxRolls> asides{};

  Ending ending = Ending::None;

  [[nodiscard]] bool firing() const { return phase == Phase::FirstFires || phase == Phase::SecondFires; }
  [[nodiscard]] int active() const { return phase >= Phase::SecondMoves ? 1 - first : first; }

  bool operator==(const State&) const = default;
};

}  // namespace adjutant::skirmish
