#pragma once

// Where a piece can go on the map: moving, retreating, and a leader's flight.

#include "core/games/command_hex/field/position.hpp"

namespace adjutant::command_hex {

/// How far a piece may go this turn.
struct Allowance {
  int move = 0;
  int move_and_battle = 0;
  bool skirmish = false;     ///< Through friends, and never stopped by ground.
  bool keeps_clear = false;  ///< Beyond move_and_battle, only by hexes that are not next to an enemy unit.
  int by_road = 0;           ///< How far it may go if it keeps to a road, where that is further.
  bool relieves = false;     ///< It may end with a friendly garrison, in its place.
};

struct Destination {
  Hex hex = kNone;
  std::int8_t steps = 0;
  bool halted = false;
};

inline constexpr int kMaxDestinations = 3 * kMaxMove * (kMaxMove + 1);

/// Why a piece cannot move, or not to some hex.
enum class MoveBar : std::uint8_t { None, NotOrdered, Square, Spent, Border, Ground, Taken, TooFar, NearEnemy, NoWay };

/// Why a piece may not step into a hex. `led` is whether a unit takes a leader along.
MoveBar entry_bar(const Situation& now, PieceId piece, bool led, Hex hex);
inline bool may_enter(const Situation& now, PieceId piece, bool led, Hex hex) {
  return entry_bar(now, piece, led, hex) == MoveBar::None;
}
/// Whether stepping over an edge ends the move.
bool halts(const Situation& now, PieceId piece, Hex from, int edge);

using Destinations = FixedVector<Destination, kMaxDestinations>;

/// From the piece's own hex, unless another `start` is given.
Destinations destinations(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex start = kNone);
/// Whether every way there that leaves it able to battle goes through ground that spoils a charge.
bool must_cross(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex hex);
/// The awards by whose exits it could leave the field in this move.
FixedVector<std::int8_t, kMaxAwards> exits_within(const Situation& now, PieceId piece, bool led, Allowance allowance);
/// Why a hex is not among those.
MoveBar route_bar(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex hex);

/// Where a piece may give ground by one hex, of its own will.
FixedVector<Hex, 2> steps_back(const Situation& now, PieceId piece);

/// Whether a piece could be set down in a hex, however it got there. Its own side's border will do.
bool may_stand(const Situation& now, PieceId piece, Hex hex);
/// For a piece that is off the map: its own hex, or the nearest with room. kNone if there is none.
Hex nearest_room(const Situation& now, PieceId piece);

struct RetreatRoutes {
  int covered = 0;             ///< Stopping with a lone leader counts as the whole way.
  FixedVector<Hex, 128> ends;  ///< Empty when it cannot stir.
};

RetreatRoutes retreat_routes(const Situation& now, PieceId unit, int hexes);

struct FlightRoute {
  Hex to = kNone;  ///< kNone leaves the field.
  FixedVector<PieceId, kMaxLeaderRetreat> gauntlet;
  int dice = 0;  ///< That the gauntlet rolls in all.
};

using FlightRoutes = FixedVector<FlightRoute, 24>;

/// The safest way to each end. Empty when he is trapped.
FlightRoutes flight_routes(const Situation& now, PieceId leader);
/// One of those.
FlightRoute flight_to(const Situation& now, PieceId leader, Hex end);

}  // namespace adjutant::command_hex
