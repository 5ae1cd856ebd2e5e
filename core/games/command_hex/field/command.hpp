#pragma once

// What the cards in play let each piece do. A play is named by its index in State::plays.

#include "core/games/command_hex/field/routes.hpp"

namespace adjutant::command_hex {

/// A bit for each kind of Play::slots that could order the piece; 0 when the card cannot. At a table, whatever depends
/// on position is taken on trust.
unsigned slots_for(const Situation& now, int play, PieceId piece);

/// The orders that one card has given so far. A piece on a section line fills whichever section has room, so the test
/// is a matching.
class OrderPool {
 public:
  OrderPool(const Situation& now, int play);

  void add(unsigned slots) {
    ++taken_[slots];
    wanted_ |= slots;
  }
  [[nodiscard]] bool fits() const;
  [[nodiscard]] bool has_room_for(unsigned slots) const;

 private:
  std::array<std::int16_t, Play::kSlotKinds> room_;
  std::array<std::int16_t, 1U << unsigned{Play::kSlotKinds}> taken_{};
  unsigned wanted_ = 0;  ///< The slots that some piece could fill. No others can run short.
};

/// At a table: the plays that could have ordered a unit, when it is not known and would change how the unit fights.
FixedVector<std::int8_t, kMaxPlays> plays_in_doubt(const Situation& now, PieceId unit);
/// The play that ordered a piece, or at a table the one that is taken to have; else kExtraOrder or kNone.
std::int8_t order_of(const Situation& now, PieceId piece);
/// Whether the piece has an order, or could still be given one.
bool within_orders(const Situation& now, PieceId piece);

/// What a Counter-Attack could be played as: the enemy's last cards, with left and right exchanged.
FixedVector<CardId, kMaxSeats * kMaxPlays> cards_to_copy(const Situation& now);

/// The Command card whose benefits and limits a piece has this turn, or kNone.
CardId card_for(const Situation& now, PieceId piece);
Combat combat_allowed(const Situation& now, PieceId unit);
Allowance allowance(const Situation& now, PieceId piece, bool led);
/// The same, if this Command card had ordered it.
Allowance allowance_under(const Situation& now, CardId card, PieceId piece, bool led);

}  // namespace adjutant::command_hex
