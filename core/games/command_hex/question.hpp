#pragma once

#include "core/engine/question.hpp"
#include "core/games/command_hex/field/throw.hpp"
#include "core/games/command_hex/state.hpp"

namespace adjutant::command_hex {

enum class Topic : std::uint8_t {
  None,
  Weather,
  Draw,
  KeepCard,
  Scout,
  RandomCard,
  RaisingDice,
  Raising,
  Pledge,
  FirstMoveDice,
  Guerrillas,
  GuerrillaDice,
  Objectives,
  Setup,
  PlayCard,
  SecondCard,
  Copy,
  TakeCommand,
  TacticDice,
  TacticMove,
  Swap,
  Conference,
  CardDice,
  Section,
  CardUse,
  Rally,
  Relocate,
  RelocateTo,
  Orders,
  Moves,
  Attacks,
  Reload,
  SparkDice,
  BlastDice,
  Caught,
  SplinterDice,
  Declare,
  React,
  ParkCard,
  BreakSquare,
  BattleBack,
  CombatDice,
  LancesDice,
  IgnoreFlags,
  Retreat,
  LeaderDice,
  Flight,
  EscapeDice,
  Withdraw,
  Advance,
  ReinDice,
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
  Fight,        ///< piece: it rolls, as declared.
  CallOff,
  Stand,

  Retire,
  FormSquare,
  IgnoreFlags,  ///< value
  LeaveField,
  PassThrough,  ///< piece: an enemy unit in a leader's way.
  Trapped,
  Exchange,  ///< card, unknown with real cards
  Reshuffle,
  Adjust,
  OrderAll,
  Tactic,       ///< card, and the piece that receives it, if any: a Tactician card, or First Strike.
  ShiftLeader,  ///< card, unknown with real cards; piece, on a map
  Announce,     ///< piece: as Fight, but the defender has a real card to play.
  Give,         ///< card, unknown with real cards; value: its Deck; giver, taker
  Change,       ///< piece: it mounts or dismounts.
  Caracole,
  Rein,        ///< piece: try to hold rash horse.
  Reload,      ///< piece, value: whether it does.
  Caught,      ///< piece: in a blast.
  Weather,     ///< weather; or with none, value: the way that an arrival comes by.
  Strengthen,  ///< piece
  Raise,       ///< piece, hex
  Dig,         ///< piece
  TakeCounter,
  TakeBanner,
  SendGuerrillas,
  IronWill,  ///< value: the flags ignored in all.
  Garrison,  ///< piece, hex: it moves, and leaves one.
  Relieve,   ///< piece: at a table, a garrison.
  Exit,      ///< piece, value: an award.
  Station,   ///< piece, value: at a table, it comes to an award's place, or leaves it.
};

struct Answer {
  Verb verb = Verb::Done;
  PieceId piece = kNone;
  PieceId target = kNone;
  Hex hex = kNone;
  CardId card = kNone;
  SeatId giver = kNone;
  SeatId taker = kNone;
  WeatherId weather = kNone;
  Fact fact;
  std::int16_t value = 0;
  Tally tally{};
  Faces faces{};  ///< All 0 for real dice.

  /// Faces are how an outcome came about, not which outcome it is.
  bool operator==(const Answer& other) const {
    return verb == other.verb && piece == other.piece && target == other.target && hex == other.hex &&
           card == other.card && giver == other.giver && taker == other.taker && weather == other.weather &&
           fact == other.fact && value == other.value && tally == other.tally;
  }
};

struct Question : QuestionOf<Topic, Answer> {
  PieceId subject = kNone;  ///< Who acts, or is asked about.
  PieceId object = kNone;
  Throw dice;
  int added = 0;  ///< To those dice, by a correction.

  void clear() {
    reset();
    subject = object = kNone;
    dice = {};
    added = 0;
  }

  bool operator==(const Question&) const = default;
};

}  // namespace adjutant::command_hex
