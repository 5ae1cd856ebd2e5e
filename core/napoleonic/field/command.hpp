#pragma once

// What the card in play lets each piece do.

#include "core/napoleonic/field/routes.hpp"

namespace adjutant::napoleonic {

/// A bit for each kind of Play::slots that could order the piece; 0 when the card cannot. At a table, whatever depends
/// on position is taken on trust.
unsigned slots_for(const Situation& now, PieceId piece);

/// The orders given so far. A piece on a section line fills whichever section has room, so the test is a matching.
class OrderPool {
 public:
  explicit OrderPool(const Situation& now);

  void add(unsigned slots) { ++taken_[slots]; }
  [[nodiscard]] bool fits() const;
  [[nodiscard]] bool has_room_for(unsigned slots) const;

 private:
  static constexpr unsigned kSets = 1U << static_cast<unsigned>(Play::kSlotKinds);

  std::array<std::int16_t, Play::kSlotKinds> room_;
  std::array<std::int16_t, kSets> taken_{};
};

/// Whether the piece has an order, or could still be given one.
bool within_orders(const Situation& now, PieceId piece);

/// The card whose benefits and limits a piece has this turn, or kNone.
CardId card_for(const Situation& now, PieceId piece);
Combat combat_allowed(const Situation& now, PieceId unit);
Allowance allowance(const Situation& now, PieceId piece, bool led);

}  // namespace adjutant::napoleonic
