#pragma once

#include "core/engine/question.hpp"
#include "core/games/ancients/state.hpp"

namespace adjutant::ancients {

enum class Verb : std::uint8_t {
  Done,
  Roll,       ///< `value` is the outcome: a target, pips, casualties, a d10, or 1 for success.
  Place,      ///< `piece` returns on `square`.
  PlaceAll,   ///< Every ready stand returns, as near the camp as it can.
  Move,       ///< `piece` goes to `square`, ends with `facing`, and pays `value`.
  Turn,       ///< `piece` turns to `facing`.
  Advance,    ///< The line goes `value` squares.
  Attack,     ///< `piece` attacks `target`.
  EnterCamp,  ///< At a table, `piece` is in the camp of the side `row`.
  LeaveCamp,
  Flankers,   ///< The party `row` has `value` of them.
  FacesAway,  ///< `value` is 1 if the defending pikes do.
  Fight,
  AddTry,   ///< Against `type`.
  Share,    ///< The try `row` gets `value` markers.
  Suggest,  ///< `advice` fills in the form.
  Challenge,
  Lose,     ///< `piece` is the one destroyed.
  Weather,  ///< To `weather`.
};

struct Answer {
  Verb verb = Verb::Done;
  StandId piece = 0;
  StandId target = 0;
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
    return verb == that.verb && piece == that.piece && target == that.target && square == that.square &&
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

  TwoDiceThrown,  ///< `face` was kept, and `count` was not.

  Won,
  Drawn,
  Common,
};
/// As in a save: "camp-entered".
std::string_view happening_id(Happening kind);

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
  int count = 0;
  std::int8_t face = 0;

  Throw thrown = Throw::Single;
  Combat combat;
  CommonEvent common;

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::ancients
