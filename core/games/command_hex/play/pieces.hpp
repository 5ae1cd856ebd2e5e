#pragma once

// The changes to pieces that many rules share. Each keeps the map, the objectives and the verdict in step.

#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {

/// Puts a piece in another hex, which is kNone at a table. A unit takes its leader along if `led`.
void displace(const Step& step, PieceId piece, Hex to, bool led);
/// The same, with its event.
void travel(const Step& step, Happening how, PieceId piece, Hex to, bool led, int hexes = 0);
/// A move that is not an order's. An attached leader goes along.
void place(const Step& step, PieceId piece, Hex to, Happening how = Happening::Placed);
/// In place of any that it held. It may be kNone.
void hold_objective(const Step& step, PieceId unit, std::int8_t objective);
inline void vacate_objective(const Step& step, PieceId unit) { hold_objective(step, unit, kNone); }

void order(const Step& step, PieceId piece, std::int8_t play);
/// At a table, a unit is known to have been ordered only once it acts.
void commit_order(const Step& step, PieceId unit);

/// Returns the square's card to its owner's hand.
void end_square(const Step& step, PieceId unit);
void take_off(const Step& step, PieceId piece, Status status);
/// The hex is kNone at a table.
void bring_on(const Step& step, PieceId piece, Hex hex, int blocks);

/// Call after the event that says why. A piece with no block left is lost, and the enemy gains its banner.
void lose_blocks(const Step& step, PieceId piece, int blocks);
/// Judges the awards first.
void check_victory(const Step& step);

/// The enemy of a piece who rolls against it: the one that it is fighting, if any.
SeatId opponent_of(const Step& step, PieceId piece);

}  // namespace adjutant::command_hex
