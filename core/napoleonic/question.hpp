#pragma once

#include "core/engine/question.hpp"
#include "core/napoleonic/state.hpp"
#include "core/napoleonic/throw.hpp"

namespace adjutant::napoleonic {

enum class Topic : std::uint8_t {
  None,
  Draw,
  KeepCard,
  Objectives,
  PlayCard,
  CardDice,
  Section,
  CardUse,
  Rally,
  Relocate,
  RelocateTo,
  Orders,
  Moves,
  Attacks,
  Declare,
  React,
  ParkCard,
  CombatDice,
  LancesDice,
  IgnoreFlags,
  Retreat,
  LeaderDice,
  Flight,
  EscapeDice,
  Advance,
  BonusAttack,
  Fact,
};

/// What an answer does, and the fields that it uses.
enum class Verb : std::uint8_t {
  Done,         ///< Go on, or do no more.
  Card,         ///< card: draw, keep, play or park it.
  Roll,         ///< tally, and faces for the app's dice
  Tell,         ///< fact, value
  Hold,         ///< piece, value: an objective.
  Vacate,       ///< piece: no longer on its objective.
  Section,      ///< value
  OneUnit,      ///< Order any one unit in place of the card's effect.
  Rally,        ///< piece
  Relocate,     ///< piece
  Order,        ///< piece
  Move,         ///< piece, hex: also a retreat, an advance or a relocation. At a table it has no hex.
  LeaveSquare,  ///< piece
  Attack,       ///< piece, target
  JoinGuns,     ///< piece
  Fight,        ///< piece: the attack goes ahead as declared.
  CallOff,
  Stand,
  FirstStrike,  ///< card
  Retire,
  FormSquare,
  IgnoreFlags,  ///< value
  LeaveField,
  PassThrough,  ///< piece: an enemy unit in a leader's way.
  Trapped,
};

struct Answer {
  Verb verb = Verb::Done;
  PieceId piece = kNone;
  PieceId target = kNone;
  Hex hex = kNone;
  CardId card = kNone;
  Fact fact;
  std::int16_t value = 0;
  Tally tally{};
  Faces faces{};

  /// Faces are how an outcome came about, not which outcome it is.
  bool operator==(const Answer& other) const {
    return verb == other.verb && piece == other.piece && target == other.target && hex == other.hex &&
           card == other.card && fact == other.fact && value == other.value && tally == other.tally;
  }
};

struct Question : QuestionOf<Topic, Answer> {
  PieceId subject = kNone;  ///< Who acts, or is asked about.
  PieceId object = kNone;
  Throw dice;

  void clear() {
    reset();
    subject = object = kNone;
    dice = {};
  }

  bool operator==(const Question&) const = default;
};

}  // namespace adjutant::napoleonic
