#pragma once

#include <numeric>

#include "core/base/chance.hpp"
#include "core/games/command_hex/frames.hpp"
#include "core/wargame/state.hpp"
#include "core/wargame/table_facts.hpp"

namespace adjutant::command_hex {

/// A card that is there but not known: another seat's, a real one, or one of a private deck.
inline constexpr CardId kUnknownCard = kMaxCardKinds;

/// Cards as a multiset. With no order, there is none to leak.
struct Pile {
  std::array<std::uint8_t, kMaxCardKinds + 1> counts{};

  std::uint8_t& operator[](CardId card) { return counts[card]; }
  std::uint8_t operator[](CardId card) const { return counts[card]; }
  [[nodiscard]] int size() const { return std::accumulate(counts.begin(), counts.end(), 0); }
  void take_all(Pile& other) {
    for (std::size_t card = 0; card < counts.size(); ++card) counts[card] += other.counts[card];
    other = {};
  }
  CardId take_at_random(Generator& generator) {
    int left = generator.below(size());
    int card = 0;
    while (left >= counts[card]) left -= counts[card++];
    --counts[card];
    return CardId(card);
  }

  bool operator==(const Pile&) const = default;
};

/// Where the cards of one deck are. With real cards, only the hands are kept, as counts of unknown cards. Apart,
/// the Tactician cards that were played face up are kept too.
struct Cards {
  Pile deck;
  Pile discards;
  std::array<Pile, kMaxSeats> hands;
  std::array<std::int8_t, kMaxSeats> owed{};  ///< To be drawn at the turn's end, besides those for the cards played.

  bool operator==(const Cards&) const = default;
};

/// A spare is a unit that a rule may yet raise.
enum class Status : std::uint8_t { InPlay, Lost, LeftField, Awaited, Spare };

/// In place of an index into State::plays: the order came from a Tactician card.
inline constexpr std::int8_t kExtraOrder = kMaxPlays;

/// What a piece has been told and has done in this turn.
struct Activity {
  bool ordered = false;
  std::int8_t order = kNone;  ///< The play that ordered it. At a table, kNone when none could have.
  bool with_leader = false;   ///< It has its order only while its leader stays.
  CardId tactic = kNone;      ///< The one Tactician card that it has received.
  bool tactic_spent = false;
  bool resupplying = false;
  Hex start = kNone;        ///< Where a skirmisher may return to.
  std::int8_t moved = 0;    ///< Hexes.
  bool move_spent = false;  ///< It has moved, or a leader has joined it.
  bool halted = false;      ///< Ground or a lone leader stopped it, so it cannot advance after melee.
  bool too_far = false;     ///< To battle.
  bool battled = false;
  bool called_off = false;        ///< At a table: an attack of its had no dice, or was barred.
  bool changed = false;           ///< It has mounted or dismounted in this move.
  bool second_move = false;       ///< It has fired, and its card lets it move again.
  bool reload_overruled = false;  ///< At a table: the app guessed wrongly whether it reloads.
  bool crossed = false;           ///< Its move went through ground that spoils a charge.
  bool stationed = false;         ///< At a table: it has been said to be on an award's place.

  bool operator==(const Activity&) const = default;
};

struct Piece {
  Status status = Status::InPlay;
  std::int8_t blocks = 0;
  Hex hex = kNone;  ///< Where it stands or last stood; kNone at a table.
  bool square = false;
  bool unloaded = false;
  bool changed = false;           ///< It is now of the type that its first one becomes.
  CardId parked = kNone;          ///< The card tied to its square; a hasty square has none.
  std::int8_t objective = kNone;  ///< The one that it is earning a banner for.
  GroundId ground = kNone;        ///< At a table: where it was last said to be.
  std::int32_t last_fought = 0;   ///< At a table: the number of that combat, to offer recent units first.
  std::uint16_t stations = 0;     ///< At a table: a bit for each award whose place it is on.
  std::int8_t blocks_gone = 0;    ///< That it had as it left the field.
  bool extra_block = false;
  bool has_squared = false;  ///< Noted only where few units may.
  Activity turn;

  [[nodiscard]] bool in_play() const { return status == Status::InPlay; }
  [[nodiscard]] bool is_stationed(int award) const { return (stations >> static_cast<unsigned>(award) & 1U) != 0; }
  [[nodiscard]] bool holds_ground() const { return objective != kNone || stations != 0; }
  bool operator==(const Piece&) const = default;
};

/// A Command card of the present turn.
struct Play {
  static constexpr int kSlotKinds = kMaxArms + 1;

  CardId played = kNone;  ///< kNone when the turn was given up for an exchange.
  CardId card = kNone;    ///< Whose effect applies: the one played, or the one that it copies.
  std::int8_t command = 0;
  bool plain = false;      ///< Any one unit, with none of the card's benefits.
  bool cancelled = false;  ///< By guerrillas.
  std::int8_t section = kNone;
  PieceId leader = kNone;  ///< Who takes command.
  /// Orders, by section; or for a dice card by arm, and then for any piece; or else all in the first.
  std::array<std::int16_t, kSlotKinds> slots{};

  [[nodiscard]] bool gives_orders() const { return slots != decltype(slots){}; }
  bool operator==(const Play&) const = default;
};

/// Something that a map would know and a table must be asked.
struct Fact {
  enum class Kind : std::uint8_t {
    None,
    Range,        ///< From piece to other.
    Ground,       ///< A GroundId.
    WorksFace,    ///< The piece's earthworks protect it on the side of other.
    Moved,        ///< This turn.
    LeaderWith,   ///< A PieceId, or kNone.
    Supported,    ///< Enough friends are next to it.
    RetreatRoom,  ///< How many of `hexes` it can fall back.
    OrderedBy,    ///< Which of two plays.
    Continuing,   ///< It and other fought in these same hexes, in this turn or the last.
    Crossed,      ///< Its move went through ground that spoils a charge.
  };

  Kind kind = Kind::None;
  PieceId piece = kNone;
  PieceId other = kNone;
  std::int16_t hexes = 0;

  bool operator==(const Fact&) const = default;
};

using KnownFact = Known<Fact>;
inline constexpr int kMaxFacts = 80;
using TableFacts = KnownFacts<Fact, kMaxFacts>;

/// A melee of this turn or the last, with the hexes that it was fought in.
struct Engagement {
  std::array<PieceId, 2> units{kNone, kNone};
  std::array<Hex, 2> hexes{kNone, kNone};
  bool last_turn = false;
  bool parted = false;  ///< One of the two has since left its hex, as far as the app knows.

  [[nodiscard]] bool has(PieceId unit) const { return units[0] == unit || units[1] == unit; }
  bool operator==(const Engagement&) const = default;
};

inline constexpr int kMaxEngagements = 96;

/// What the players have put right that nothing else in the state can hold.
struct Adjustments {
  std::array<std::int16_t, kSides> banners{};
  std::array<std::int16_t, kMaxSeats> hands{};  ///< Command cards, beside the scenario's hand.
  std::int8_t attack_dice = 0;                  ///< For the next attack of this turn.
  std::int8_t roll_dice = 0;                    ///< For the very next roll, whoever makes it.

  bool operator==(const Adjustments&) const = default;
};

/// What a seat has under its scenario's special rules.
struct Counters {
  std::int8_t iron_will = 0;
  std::int8_t guerrillas = 0;
  std::int8_t banners = 0;      ///< Taken under time pressure.
  std::int8_t hand_change = 0;  ///< As its hand has grown or shrunk.
  CardId pledged = kNone;       ///< Shown to decide the first move, and so its first to play.

  bool operator==(const Counters&) const = default;
};

struct DugWorks {
  Hex hex = kNone;
  std::uint8_t edges = 0;

  bool operator==(const DugWorks&) const = default;
};

/// The turn is 0 during the deal, and whatever else comes before the battle.
struct State : WargameState {
  SeatId seat = 0;
  Adjustments adjusted;
  std::array<Counters, kMaxSeats> counters;
  FixedVector<DugWorks, kMaxHand> dug;
  FixedVector<Piece, kMaxPieces> pieces;
  /// By hex. Both follow from the pieces, and are not saved.
  std::array<PieceId, HexBoard::kMaxHexes> unit_at{};
  std::array<PieceId, HexBoard::kMaxHexes> leader_at{};

  Cards command;
  Cards tactician;
  std::array<Pile, kMaxSeats> exchanged;  ///< Command cards that each seat has discarded face down.
  Pile fresh;  ///< Tactician cards that the active seat has gained in this turn, and so cannot play yet.
  /// What Counter-Attack could copy: the cards of each seat's latest turn.
  std::array<FixedVector<CardId, kMaxPlays>, kMaxSeats> last_cards;
  FixedVector<Play, kMaxPlays> plays;                    ///< Of two, a card that is not a section card comes first.
  FixedVector<Engagement, kMaxEngagements> engagements;  ///< Only those that a rule may ask about.

  std::int32_t combats = 0;  ///< At a table: how many there have been.
  TableFacts facts;          ///< At a table: what has been said about this combat.
  FixedVector<Frame, 8> frames;

  Cards& cards(Deck deck) { return deck == Deck::Command ? command : tactician; }
  [[nodiscard]] const Cards& cards(Deck deck) const { return deck == Deck::Command ? command : tactician; }
  [[nodiscard]] auto play_ids() const { return ids<std::int8_t>(plays.size()); }
  [[nodiscard]] auto piece_ids() const { return ids<PieceId>(pieces.size()); }

  /// The frame of this type, if the stack has one.
  template <class Wanted>
  [[nodiscard]] auto* find(this auto& self) {
    auto* frame =
        std::ranges::find_if(self.frames, [](const Frame& each) { return std::holds_alternative<Wanted>(each); });
    return frame == self.frames.end() ? nullptr : std::get_if<Wanted>(frame);
  }

  bool operator==(const State&) const = default;
};

/// What one seat may know: a state whose secrets are unknown cards, and whose deck holds every card that is unseen.
struct View {
  State known;

  bool operator==(const View&) const = default;
};

}  // namespace adjutant::command_hex
