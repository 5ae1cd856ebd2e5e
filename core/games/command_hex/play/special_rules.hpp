// What the turn asks of the national rules and of a scenario's own.
#pragma once

#include <functional>

#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {

// objectives.cpp

/// `starting` is the side whose turn begins, or kNone.
void judge_awards(const Step& step, int starting);
/// The awards whose places include a hex.
std::uint16_t stations_at(const Situation& now, PieceId unit, Hex hex);
/// At a table, after every other option.
void offer_stations(const Step& step);
void change_station(const Step& step, PieceId unit, int award);
void leave_by_exit(const Step& step, PieceId unit, int award, bool led);

// garrisons.cpp

/// At a table, asking for one vouches for the place.
bool may_leave_garrison(const Situation& now, PieceId unit);
/// As the unit moves out. The garrison keeps its objective.
void leave_garrison(const Step& step, PieceId unit, const std::function<void()>& move_out);
void relieve(const Step& step, PieceId garrison);

// raising.cpp

/// The first seat from this one on that rolls before the battle, or kNone.
SeatId next_to_raise(const Setting& setting, int from);

// first_move.cpp

/// As printed, with the hand's size for a card that has no figure.
int orders_on(const Card& card, int command);

// guerrillas.cpp

/// An enemy of the active seat who has a counter, or kNone.
SeatId guerrilla_seat(const Situation& now);
void ask_scout(const Step& step, const DrawFrame& frame);
void take_scout(const Step& step, DrawFrame& frame, const Answer& answer);

// attrition.cpp

/// True if a card must first be taken from the active seat's hand.
bool shrinks_hand(const Step& step);
/// As its cards are made good.
void grow_hand(const Step& step);
/// True if any have just left.
bool deserters_leave(const Step& step);

}  // namespace adjutant::command_hex
