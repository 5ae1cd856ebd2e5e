#pragma once

#include "core/engine/question.hpp"
#include "core/games/rulebook/state.hpp"

namespace adjutant::rulebook {

enum class Verb : std::uint8_t {
  Done,
  Act,      ///< `piece` does the action `item`. `value` is 1 if that is for any time.
  Attack,   ///< The same, at `target`.
  Tell,     ///< The fact `item` is `value`.
  Go,       ///< The form is right.
  Roll,     ///< `value` is what counts.
  Draw,     ///< `value` is a card, or a token's side.
  Choose,   ///< `value` is the place of a choice.
  Pick,     ///< `piece` is, or is no longer, among those meant.
  Hold,     ///< The objective `item` is held by the side `value`.
  Weather,  ///< To `weather`.
  Move,     ///< `piece` goes to `cell`. `value` is 1 if it goes with a group.
  Face,     ///< `piece` turns to the edge `value`.
  Again,    ///< Last turn's actions that repeat are all done again.
};

struct Answer {
  Verb verb = Verb::Done;
  HolderId piece = kNone;
  HolderId target = kNone;
  std::int16_t item = kNone;
  WeatherId weather = kNone;
  Cell cell = kNone;
  int value = 0;
  /// The app's dice can be thrown again from this. It is no part of the answer's identity.
  std::uint32_t seed = 0;

  bool operator==(const Answer& that) const {
    return verb == that.verb && piece == that.piece && target == that.target && item == that.item &&
           weather == that.weather && cell == that.cell && value == that.value;
  }
};

/// Some dice, and how they are read.
struct Throw {
  enum class Reading : std::uint8_t { Total, Highest, Lowest, Scores, Counted };

  struct Face {
    int shows = 0;
    int value = 0;  ///< What it is worth.
    bool scores = false;
    bool counted = false;
    bool again = false;  ///< It is thrown once more.

    bool operator==(const Face&) const = default;
  };

  Reading reading = Reading::Total;
  int dice = 0;
  int scored = 0;  ///< When they are counted: how many are known to have scored.
  FixedVector<Face, kMaxFaces> faces;

  bool operator==(const Throw&) const = default;
};

struct Question : QuestionOf<Stage, Answer> {
  Throw thrown;  ///< For a roll.
  int work = 0;  ///< What it took to list, which counts once it is answered. It is no part of the question's identity.

  void reset() {
    QuestionOf::reset();
    thrown.reading = {};
    work = thrown.dice = thrown.scored = 0;
    thrown.faces.clear();
  }

  bool operator==(const Question& that) const { return QuestionOf::operator==(that) && thrown == that.thrown; }
};

enum class Happening : std::uint8_t {
  TurnBegan,
  GoEnded,  ///< By a player's Done.
  Began,    ///< `who` does an action, at `other`. `value` is 1 if it is one of several that are done again.
  Finished,
  TokenDrawn,  ///< `who`
  CardDrawn,   ///< `who`; `value` is its word.
  Gap,         ///< `value` fills the gap `part` of the next sentence.
  Factor,      ///< The factor `part` made the Adjustment `extra`, by `value`.
  Die,         ///< `value` is its face; `extra` is 1 if it counts.
  Rolled,      ///< `extra` dice gave `value`, against `need`.
  Counted,
  Valued,    ///< `extra` became `value`.
  Chose,     ///< `value` is the place of a choice, or a landmark.
  Changed,   ///< The track `part` of `who` went from `extra` to `value`.
  Marked,    ///< The state `part` of `who` is `value`.
  Weakened,  ///< `who` lost the strength `value`, to `other`. Less than 0 is a gain.
  Removed,   ///< `who`; `value` is 1 for a capture.
  Said,
  GoesFirst,
  Held,   ///< The objective `part` is held by the side `value`, and was by `extra`.
  Moved,  ///< `who` went `from` one cell to `cell`, in the Step::Way `part`, and faces `value`. `extra` is 1 if it was
          ///< carried.
  Aimed,  ///< On a map: the action `at` is done `from` one cell, at `cell`.
  LookedUp,  ///< The table `part` gave its row `value` and its column `extra`.
  Again,
  CutShort,
  Ended,  ///< `value` is the side that won.
  Common,
};

struct Event {
  Happening kind = Happening::GoEnded;
  int turn = 0;
  StepPlace at;
  HolderId who = kNone;
  HolderId other = kNone;
  int part = 0;
  int value = 0;
  int extra = 0;
  int need = 0;
  Cell from = kNone;
  Cell cell = kNone;
  bool hidden = false;  ///< Not saved. Its numbers have been taken out, or stand only for a band.
  CommonEvent common;

  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::rulebook
