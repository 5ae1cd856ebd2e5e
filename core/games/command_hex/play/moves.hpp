#pragma once

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/cards.hpp"

namespace adjutant::command_hex {

/// Whether a unit's leader goes where it goes. One who was given an order of his own stays behind to use it.
bool takes_leader(const Situation& now, PieceId unit);
/// On a map: why a piece cannot move at all.
MoveBar mover_bar(const Situation& now, PieceId id);
/// A square's leader can be ordered away only if the square has an order, and is free to break up.
bool is_held_by_square(const Situation& now, PieceId piece);

/// A legal move, and whether it is too long to battle after.
struct March {
  Destination end;
  bool too_far = false;
};

March march_to(const Situation& now, PieceId piece, Hex hex);

void leave_square(const Step& step, PieceId unit);
/// Mounting and dismounting, for a unit that has an order.
bool may_change(const Situation& now, PieceId unit);
void change(const Step& step, PieceId unit);
/// Bold Dragoons, once they have fired.
void grant_second_move(const Step& step, PieceId unit);

/// The Tactician cards that are played before a piece moves. A table has them on its one screen for the turn.
void offer_move_tactics(const Situation& now, CardOffers& offers);
void take_move_tactic(const Step& step, const Answer& answer);

}  // namespace adjutant::command_hex
