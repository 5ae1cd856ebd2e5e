#pragma once

#include "core/engine/question.hpp"
#include "core/games/command_hex/field/throw.hpp"
#include "core/games/command_hex/frames.hpp"
#include "core/wargame/state.hpp"

namespace adjutant::command_hex {

/// What happened, and the fields that say so.
enum class Happening : std::uint8_t {
  TurnBegan,       ///< seat, amount: the turn.
  CardDrawn,       ///< seat, card (secret), deck
  CardExchanged,   ///< seat, card (secret)
  CardGiven,       ///< seat, taker, card (secret), deck
  CardRecovered,   ///< seat, card
  DrawAndKeepOne,  ///< seat, deck, amount: with real cards.
  CardDiscarded,   ///< seat, card
  Reshuffled,      ///< deck
  CardPlayed,      ///< seat, card, amount: 1 for a turn's second.
  CardCopied,      ///< seat, card
  NothingToOrder,
  OrdersRolled,   ///< seat, tally
  RallyRolled,    ///< seat, tally
  TacticPlayed,   ///< seat, card, piece
  LeaderShifted,  ///< seat, card
  Reformed,       ///< piece, amount: blocks regained.
  Placed,         ///< piece, from, to: before the battle, or by a card.
  Rallied,        ///< piece, total: its blocks.
  Relocated,      ///< piece, from, to
  Ordered,        ///< piece
  Moved,          ///< piece, from, to
  SquareLeft,     ///< piece
  Changed,        ///< piece, amount: 1 if it is now mounted.
  SecondMove,     ///< piece: at a table.
  Reloaded,       ///< piece
  Declared,       ///< piece, other, from, to, amount: the range, purpose: if a caracole.
  GunsJoined,     ///< piece, from, to

  Retiring,      ///< piece
  SquareFormed,  ///< piece, card (secret)
  // The working of the roll that follows. Each has piece and amount.
  DiceForBlocks,
  DiceForHalf,       ///< total: the blocks.
  DiceForHalfMoved,  ///< The same, when it is for having moved.
  DiceForPikes,      ///< total: the blocks.
  DiceForMuskets,    ///< The same.
  DiceForMarkers,
  DiceForRatio,  ///< total: blocks less markers.
  DiceHalved,
  DiceRaisedToNone,
  DiceForPistols,
  DiceForType,
  DiceForGuns,   ///< total: the range.
  DiceForRule,   ///< modifier, ground, card
  DiceForSmoke,  ///< card
  DiceForCorrection,
  DiceForSquare,
  Rolled,           ///< seat, piece, purpose, total: the dice, tally, faces, counting
  NoDice,           ///< piece, other, purpose
  Clashed,          ///< piece, amount: hits, total: flags. They take effect once both have rolled.
  HitTurned,        ///< piece: by a cuirass.
  Struck,           ///< piece, other: the striker, from, purpose, amount: blocks lost, total: flags.
  Destroyed,        ///< piece, seat: of the side that gains the banner.
  FlagsIgnored,     ///< piece, amount
  Bounced,          ///< piece
  FellBack,         ///< piece, from, to, amount: hexes.
  Blocked,          ///< piece, from, amount: blocks lost.
  SquareHeld,       ///< The same, for a square.
  LeaderSurvived,   ///< piece, other: the unit that he passed, if any.
  LeaderKilled,     ///< piece, from, seat: of the side that gains the banner.
  LeaderFled,       ///< piece, from, to
  LeaderLeftField,  ///< piece
  MayAdvance,       ///< piece: at a table.
  Advanced,         ///< piece, from, to
  MayWithdraw,      ///< piece: at a table.
  Reined,           ///< piece, amount: 1 if it is held.
  Unloaded,         ///< piece
  SparkPassed,      ///< piece
  Exploded,         ///< piece
  Blasted,          ///< piece, from, purpose, amount: blocks lost, total: sabres at the battery, or a neighbour's flag.
  ObjectiveHeld,    ///< piece, from, amount: the objective.
  ObjectiveLost,    ///< The same.
  RaisingRolled,    ///< seat, tally, amount: sabres.
  Strengthened,     ///< piece
  Raised,           ///< piece, to
  Dug,              ///< piece
  CardPledged,      ///< seat, card, amount: its orders.
  FirstMoveRolled,  ///< seat, amount: sabres.
  MovesFirst,       ///< seat
  CounterTaken,     ///< seat
  BannerTaken,      ///< seat
  GuerrillasSent,   ///< seat
  CardSaved,        ///< seat, card
  CardCancelled,    ///< seat, card
  CardForfeited,    ///< seat, card
  IronWillSpent,    ///< piece, amount
  Backfired,        ///< piece, from, amount: blocks lost.
  GarrisonLeft,     ///< piece, other: the unit that left it.
  GarrisonRelieved,  ///< piece
  Deserted,          ///< piece
  Stationed,         ///< piece, amount: the award, total: 1 if it is there.
  CombatAbandoned,
  Won,  ///< seat: of the winning side.
  Drawn,

  Common,
  // Corrections that hold a secret, and so have no line of their own in the log.
  CardCorrected,  ///< seat, deck, former and card (secret); with no card, the former is dropped.
  CardTaken,      ///< seat, former and card: for another seat's correction. Even that it happened is secret.
  // Apart, and with no words: what a private deck needs to follow the battle.
  PrivateDrawn,  ///< seat, deck
  PrivateKept,   ///< seat, deck: one of those that were drawn.
  PrivateFreed,  ///< seat, piece: the card that was tied to its square.
};
/// As in a save: "card-drawn".
std::string_view happening_id(Happening kind);

struct Event {
  Happening kind = Happening::TurnBegan;
  SeatId seat = kNobody;
  SeatId taker = kNobody;
  PieceId piece = kNone;
  PieceId other = kNone;
  Hex from = kNone;
  Hex to = kNone;
  CardId card = kNone;
  Deck deck = Deck::Command;
  bool secret = false;  ///< Only the seat and the taker know the card.
  Purpose purpose = Purpose::None;
  std::int16_t modifier = kNone;
  GroundId ground = kNone;
  std::int32_t amount = 0;
  std::int16_t total = 0;
  Tally tally{};
  Faces faces{};
  SymbolSet counting = 0;
  CardId former = kNone;
  CommonEvent common;

  /// Its amount is the blocks that its piece lost.
  [[nodiscard]] bool is_loss() const {
    return kind == Happening::Struck || kind == Happening::Blasted || kind == Happening::Blocked ||
           kind == Happening::SquareHeld || kind == Happening::Backfired;
  }
  bool operator==(const Event&) const = default;
};

}  // namespace adjutant::command_hex
