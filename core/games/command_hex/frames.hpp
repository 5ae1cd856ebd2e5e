#pragma once

// Where the rules have got to. Frames stack up as one rule calls on another, and the top one asks the question.
// Their names, fields and stages are part of the save format.

#include <variant>

#include "core/games/command_hex/data/setting.hpp"
#include "core/games/command_hex/field/throw.hpp"

namespace adjutant::command_hex {

inline constexpr int kMaxGunsJoining = 8;
inline constexpr int kMaxTurnsMissed = 9;
/// Breakthroughs may be endless; the count that gives each its own dice is not.
inline constexpr int kMaxBonuses = 9999;

struct TurnFrame {
  enum class Stage : std::uint8_t {
    Deal,
    Raising,
    FirstMove,
    Weather,
    Begin,
    Card,
    SecondCard,
    Prepare,
    Orders,
    Moves,
    Attacks,
    Discard,
    Refill,
    Tactics,
    Finish
  };

  Stage stage = Stage::Deal;
  std::int8_t next_play = 0;  ///< In the stages that take the turn's cards one at a time.
  bool tactic_played = false;
  bool reloaded = false;
  bool harassed = false;         ///< Guerrillas have had their chance.
  bool weather_changed = false;  ///< To be announced as the turn begins.
  std::int8_t missed = 0;        ///< In catching up: how many turns end with this one.

  bool operator==(const TurnFrame&) const = default;
};

/// Draws `count` cards and keeps one.
struct DrawFrame {
  SeatId seat = 0;
  Deck deck = Deck::Command;
  std::int8_t count = 1;
  FixedVector<CardId, kMaxDraw> seen;
  bool may_trade = false;  ///< The choice of cards, for a counter or a banner.

  bool operator==(const DrawFrame&) const = default;
};

/// At a table: who holds each objective. The list counts only once it is confirmed.
struct ObjectivesFrame {
  struct Holder {
    PieceId unit = kNone;
    std::int8_t objective = kNone;

    bool operator==(const Holder&) const = default;
  };

  FixedVector<Holder, kMaxObjectiveHexes> holders;

  bool operator==(const ObjectivesFrame&) const = default;
};

/// What a card needs before any order: its dice, its section, or the way that it is used.
struct PrepareFrame {
  std::int8_t play = 0;
  bool operator==(const PrepareFrame&) const = default;
};

struct RallyFrame {
  std::int8_t play = 0;
  std::array<std::int8_t, kMaxArms + 1> blocks{};  ///< Still to be given back, by arm: a roll's Tally.

  bool operator==(const RallyFrame&) const = default;
};

struct RelocateFrame {
  PieceId unit = kNone;

  bool operator==(const RelocateFrame&) const = default;
};

struct OrdersFrame {
  std::int8_t play = 0;
  bool operator==(const OrdersFrame&) const = default;
};

struct MovesFrame {
  PieceId only = kNone;  ///< A unit that has a second move.
  bool operator==(const MovesFrame&) const = default;
};

struct AttacksFrame {
  PieceId victor = kNone;  ///< Infantry that has just taken ground, and so could be inspired to attack again.
  GroundId ground_won = kNone;
  bool closing = false;  ///< A card has been played at the turn's end, so the fighting is over.
  bool operator==(const AttacksFrame&) const = default;
};

/// Why dice are thrown. It is part of a roll's key, so new values go at the end.
enum class Purpose : std::uint8_t {
  None,
  Attack,
  FirstStrike,
  SquareFirst,
  BattleBack,
  Lances,
  LeaderCheck,
  Escape,
  Card,
  Deal,
  Refill,
  Draw,
  ParkCard,
  Countercharge,
  Reform,
  DrawTactic,
  Caracole,
  CaracoleReply,
  Rein,
  Spark,
  Blast,
  Splinters,
  Weather,
  Correction,
  Raising,
  FirstMove,
  Guerrillas,
  RandomCard,
};

/// One roll in a combat, and its hits and flags.
struct StrikeFrame {
  enum class Stage : std::uint8_t { Roll, Lances, Hits, Flags };

  Stage stage = Stage::Roll;
  Purpose purpose = Purpose::Attack;
  PieceId striker = kNone;
  PieceId target = kNone;
  std::int8_t hits = 0;
  std::int8_t flags = 0;
  std::int8_t thrown_again = 0;
  std::int8_t binding = 0;  ///< Of the flags, those that cannot be ignored.

  bool operator==(const StrikeFrame&) const = default;
};

/// One attack, from its declaration to the battle back.
struct CombatFrame {
  enum class Stage : std::uint8_t {
    Declare,
    React,
    ParkCard,
    DefenderFirst,
    BreakSquare,
    Attack,
    Clash,
    Aftermath,
    BattleBack,
    Caracole,
    Withdraw,
    Finish
  };
  enum class Reaction : std::uint8_t { None, FirstStrike, Square, Retire, FallBack, Countercharge, Evade };
  enum class Caracole : std::uint8_t { None, Declared, Told, Failed };

  Stage stage = Stage::Declare;
  PieceId attacker = kNone;
  PieceId target = kNone;
  bool bonus = false;
  std::int16_t earlier_bonuses = 0;  ///< Bonus attacks that the unit has already made in this turn.
  bool melee = false;
  Caracole caracole = Caracole::None;
  std::int8_t waiting_flags = 0;  ///< From a caracole, for the melee that follows it.
  FixedVector<PieceId, kMaxGunsJoining> guns;
  bool card_announced = false;  ///< With real cards: the defender has said that he will play one.
  Reaction reaction = Reaction::None;
  std::int8_t withdrawal = 0;  ///< Hexes that the defender goes after the roll, whatever it shows.
  /// Charge if Charged: the attacker's and the defender's strikes, which take turns to roll, to hit and to drive back.
  FixedVector<StrikeFrame, 2> clash;
  std::int8_t clash_steps = 0;
  Hex attacker_hex = kNone;
  Hex target_hex = kNone;
  bool attacker_gone = false;  ///< Destroyed, or driven from its hex.
  bool target_gone = false;
  bool backfired = false;  ///< The rockets have yet to lose their block.

  bool operator==(const CombatFrame&) const = default;
};

struct RetreatFrame {
  PieceId unit = kNone;
  std::int16_t hexes = 0;
  bool retiring = false;  ///< Retire and reform, whose room was found beforehand.
  bool leader_checked = false;
  std::int8_t flags = 0;  ///< That Hold the Line Leader could still cancel, as no question has offered it yet.

  bool operator==(const RetreatFrame&) const = default;
};

/// A unit has lost blocks: what becomes of a leader with it.
struct LeaderCheckFrame {
  PieceId unit = kNone;
  bool already_checked = false;

  bool operator==(const LeaderCheckFrame&) const = default;
};

/// A lone leader's retreat.
struct FlightFrame {
  enum class End : std::uint8_t { Undecided, Halts, LeavesField };

  PieceId leader = kNone;
  End end = End::Undecided;
  Hex to = kNone;
  FixedVector<PieceId, kMaxLeaderRetreat> gauntlet;  ///< The enemy units on his way.
  std::int8_t passed = 0;

  bool operator==(const FlightFrame&) const = default;
};

/// Taking ground or breaking through. It takes its combat's place, and a bonus attack takes its own, so nothing nests.
struct AdvanceFrame {
  enum class Stage : std::uint8_t { Advance, Rein, BonusAttack };

  Stage stage = Stage::Advance;
  PieceId unit = kNone;
  Hex into = kNone;
  GroundId ground = kNone;  ///< Of the emptied hex.
  bool breakthrough = false;
  std::int16_t bonuses = 0;  ///< Bonus attacks made so far.
  bool compelled = false;    ///< Rash horse that has not been held.
  bool rein_failed = false;
  bool impetuous = false;

  bool operator==(const AdvanceFrame&) const = default;
};

/// Adjusting the starting positions.
struct SetupFrame {
  bool operator==(const SetupFrame&) const = default;
};

struct ConferenceFrame {
  bool operator==(const ConferenceFrame&) const = default;
};

/// What a Tactician card still needs once it is played: its dice, a hex, or the card to swap it for.
struct TacticFrame {
  CardId card = kNone;  ///< kNone when it was only spent to shift a leader.
  PieceId piece = kNone;

  bool operator==(const TacticFrame&) const = default;
};

/// Foot that got no order loads its muskets.
struct ReloadFrame {
  bool operator==(const ReloadFrame&) const = default;
};

/// The Devil's Match: which battery explodes, what it loses, and who is caught in the blast.
struct BlastFrame {
  enum class Stage : std::uint8_t { Spark, Blast, Neighbours, Splinters, Leader };

  Stage stage = Stage::Spark;
  std::int32_t sparks = 0;  ///< Dice rolled so far to pick the battery.
  PieceId battery = kNone;
  std::int8_t dice = 0;
  FixedVector<PieceId, kEdges> caught;  ///< The last of them is next to roll.

  bool operator==(const BlastFrame&) const = default;
};

/// Mother Russia: the roll before the battle, and what it is spent on.
struct RaisingFrame {
  SeatId seat = 0;
  bool rolled = false;
  Tally left{};  ///< By arm, then flags, then sabres.

  bool operator==(const RaisingFrame&) const = default;
};

struct FirstMoveFrame {
  std::int8_t sabres = kNone;  ///< That the first side has rolled.
  std::int32_t ties = 0;

  bool operator==(const FirstMoveFrame&) const = default;
};

struct GuerrillaFrame {
  SeatId seat = 0;
  bool sent = false;

  bool operator==(const GuerrillaFrame&) const = default;
};

/// A card is taken from a hand by chance: for a square, or else for good.
struct RandomCardFrame {
  SeatId seat = 0;
  PieceId square = kNone;

  bool operator==(const RandomCardFrame&) const = default;
};

using Frame = std::variant<TurnFrame, DrawFrame, ObjectivesFrame, PrepareFrame, RallyFrame, RelocateFrame, OrdersFrame,
                           MovesFrame, AttacksFrame, CombatFrame, StrikeFrame, RetreatFrame, LeaderCheckFrame,
                           FlightFrame, AdvanceFrame, SetupFrame, ConferenceFrame, TacticFrame, ReloadFrame, BlastFrame,
                           RaisingFrame, FirstMoveFrame, GuerrillaFrame, RandomCardFrame>;

inline constexpr std::array<std::string_view, std::variant_size_v<Frame>> kFrameNames{
    "turn",       "draw",   "objectives", "prepare", "rally",        "relocate",   "orders",     "moves",
    "attacks",    "combat", "strike",     "retreat", "leader-check", "flight",     "advance",    "setup",
    "conference", "tactic", "reload",     "blast",   "raising",      "first-move", "guerrillas", "random-card"};

}  // namespace adjutant::command_hex
