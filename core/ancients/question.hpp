#pragma once

#include "core/ancients/state.hpp"
#include "core/engine/question.hpp"

namespace adjutant::ancients {

enum class Verb : std::uint8_t {
  Done,
  Roll,       ///< `value` is the outcome: a target, pips, casualties, a d10, or 1 for success.
  Place,      ///< `stand` returns on `square`.
  PlaceAll,   ///< Every ready stand returns, as near the camp as it can.
  Move,       ///< `stand` goes to `square`, ends with `facing`, and pays `value`.
  Turn,       ///< `stand` turns to `facing`.
  Advance,    ///< The line goes `value` squares.
  Attack,     ///< `stand` attacks `other`.
  EnterCamp,  ///< At a table, `stand` is in the camp of the side `row`.
  LeaveCamp,
  Flankers,   ///< The party `row` has `value` of them.
  FacesAway,  ///< `value` is 1 if the defending pikes do.
  Fight,
  AddTry,   ///< Against `type`.
  Share,    ///< The try `row` gets `value` markers.
  Suggest,  ///< `advice` fills in the form.
  Challenge,
  Lose,  ///< `stand` is the one destroyed.
};

struct Answer {
  Verb verb = Verb::Done;
  StandId stand = 0;
  StandId other = 0;
  Square square = kNone;
  std::int8_t facing = kNone;
  TypeId type = kNone;
  Advice advice = Advice::None;
  std::int8_t row = 0;
  std::int8_t value = 0;
  /// What the app's die showed. It is no part of the answer's identity: faces with one outcome are one answer.
  std::int8_t face = 0;

  bool operator==(const Answer& that) const {
    return verb == that.verb && stand == that.stand && other == that.other && square == that.square &&
           facing == that.facing && type == that.type && advice == that.advice && row == that.row &&
           value == that.value;
  }
};

/// Every roll is of one die. Its options run from the lowest faces up, and each one's weight is its number of faces.
using Question = QuestionOf<Stage, Answer>;

enum class Happening : std::uint8_t {
  TargetSet,
  BoundBegan,
  StepEnded,  ///< By a player's Done.
  Returned,
  PipsRolled,
  LineAdvanced,  ///< `count` stands; their own events follow.
  MovedInLine,
  Moved,
  Reacted,
  Turned,
  CampEntered,
  CampLeft,
  Attacked,
  Tied,
  Fought,
  CombatAbandoned,
  NoRallyForCamp,
  NoRallyForGeneral,
  Rallied,
  FailedToRally,
  Challenged,  ///< With `count` markers.
  TrySucceeded,
  TryFailed,
  Destroyed,
  StruckOut,
  Restored,
  Won,
};

struct Event {
  Happening kind = Happening::StepEnded;
  int turn = 0;
  int side = 0;  ///< Whose doing it was.
  StandId stand = 0;
  Square from = kNone;
  Square to = kNone;
  std::int8_t facing = kNone;
  TypeId type = kNone;
  std::int8_t target = kNone;
  std::int16_t count = 0;
  std::int8_t face = 0;
  Combat combat;

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::ancients
