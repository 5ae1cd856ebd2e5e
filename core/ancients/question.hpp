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
  Lose,   ///< `stand` is the one destroyed.
  Drift,  ///< To `weather`.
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
  WeatherId weather = kNone;
  /// What the app's die showed. It is no part of the answer's identity: faces with one outcome are one answer.
  std::int8_t face = 0;
  std::int8_t spare = 0;  ///< Likewise, the die of two that was not kept.

  bool operator==(const Answer& that) const {
    return verb == that.verb && stand == that.stand && other == that.other && square == that.square &&
           facing == that.facing && type == that.type && advice == that.advice && row == that.row &&
           value == that.value && weather == that.weather;
  }
};

struct Question : QuestionOf<Stage, Answer> {
  /// For a roll, how many faces of the die give each option, from the lowest up.
  FixedVector<int, kD10> faces;
  Throw thrown = Throw::Single;

  void reset() {
    QuestionOf::reset();
    faces.clear();
    thrown = Throw::Single;
  }

  bool operator==(const Question&) const = default;
};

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
  LostOutright,   ///< With no combat.
  TwoDiceThrown,  ///< `face` was kept, and `count` was not.
  WeatherChanged,
  Arrived,
  LastBound,
  NightFell,
  Won,
  Drawn,
  // The rest are corrections.
  PlaceSet,  ///< `status`, and `to` on the map.
  FacingSet,
  AttackSet,  ///< `count` is 1 if it has attacked.
  PointsSet,
  CampSet,  ///< `count` is 1 if it is in the enemy's.
  MarkersSet,
  TargetChanged,
  ThrowSet,
  WeatherSet,
  Skipped,   ///< `stage`
  CaughtUp,  ///< By `count` bounds.
  SteppedDown,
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
  Status status = Status::OnField;
  Stage stage = Stage::None;
  Throw thrown = Throw::Single;
  WeatherId weather = 0;
  Combat combat;

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::ancients
