#include "core/games/command_hex/field/routes.hpp"

#include "core/games/command_hex/field/dice_count.hpp"

namespace adjutant::command_hex {
namespace {

bool protects(const Tile& tile, int edge) { return (tile.works >> static_cast<unsigned>(edge) & 1U) != 0; }

/// Whether a piece may pass through a hex, leaving aside any friendly leader there.
bool passable(const Situation& now, PieceId piece, Hex hex) {
  if (now.closed_to(piece, hex)) return false;
  if (now.is_foe(now.occupant(hex), now.setting.side(piece))) return false;
  return now.setting.is_leader(piece) || now.state.unit_at[hex] == kNone || now.state.unit_at[hex] == piece;
}

Destinations search(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex start) {
  const auto may_cross = [&](Hex hex) {
    if (allowance.keeps_clear && now.next_to_enemy_unit(hex, now.setting.side(piece))) return false;
    if (!allowance.skirmish) return may_enter(now, piece, led, hex);
    return !now.closed_to(piece, hex) && !now.is_foe(now.occupant(hex), now.setting.side(piece));
  };
  Destinations found;
  FixedVector<Destination, kMaxDestinations + 1> open{{.hex = start}};
  std::bitset<HexBoard::kMaxHexes> reached;
  std::bitset<HexBoard::kMaxHexes> opened;
  opened.set(start);
  for (int next = 0; next < open.size() && open[next].steps < allowance.move; ++next) {
    const Destination from = open[next];
    for (int edge = 0; edge < kEdges; ++edge) {
      const Hex hex = now.setting.board.neighbours(from.hex)[edge];
      if (hex == kNone || opened[hex] || !may_cross(hex)) continue;
      const Destination arrival{hex, static_cast<std::int8_t>(from.steps + 1),
                                !allowance.skirmish && halts(now, piece, from.hex, edge)};
      if (!reached[hex]) {
        found.push_back(arrival);
      } else if (!arrival.halted) {
        // A longer way round earthworks is the better one, unless it costs the right to battle.
        Destination& known = *std::ranges::find(found, hex, &Destination::hex);
        if (arrival.steps <= std::max<int>(known.steps, allowance.move_and_battle)) known = arrival;
      }
      reached.set(hex);
      if (arrival.halted) continue;
      opened.set(hex);
      open.push_back(arrival);
    }
  }
  if (now.setting.is_leader(piece)) {
    found.erase_if([&](const Destination& end) { return now.state.leader_at[end.hex] != kNone; });
  } else if (allowance.skirmish) {
    found.erase_if([&](const Destination& end) { return !may_enter(now, piece, led, end.hex); });
  }
  return found;
}

class FlightSearch {
 public:
  FlightSearch(const Situation& now, PieceId leader) : now_(now), leader_(leader), side_(now.setting.side(leader)) {}

  void from(Hex hex, FlightRoute route, int steps_left) {  // NOLINT(misc-no-recursion): kMaxLeaderRetreat deep
    if (steps_left == 0) return;
    const Setting& setting = now_.setting;
    if (setting.board.row(hex) == setting.baseline(side_))
      return keep({.gauntlet = route.gauntlet, .dice = route.dice});
    for (const Edge edge : setting.rearward(side_)) {
      FlightRoute next = route;
      next.to = setting.board.neighbours(hex)[edge];
      if (now_.closed_to(leader_, next.to)) continue;
      const PieceId unit = now_.state.unit_at[next.to];
      if (now_.is_foe(unit, side_)) {
        Battlefield field(now_);
        next.gauntlet.push_back(unit);
        next.dice += count_dice(field, {.striker = unit, .target = leader_, .purpose = Purpose::Escape}).dice;
      } else if (now_.state.leader_at[next.to] == kNone) {
        keep(next);
      }
      from(next.to, next, steps_left - 1);
    }
  }

  FixedVector<FlightRoute, 24> routes;

 private:
  void keep(const FlightRoute& route) {
    FlightRoute* known = std::ranges::find(routes, route.to, &FlightRoute::to);
    if (known == routes.end()) {
      routes.push_back(route);
    } else if (route.dice < known->dice) {
      *known = route;
    }
  }

  Situation now_;
  PieceId leader_;
  int side_;
};

}  // namespace

bool may_enter(const Situation& now, PieceId piece, bool led, Hex hex) {
  if (!passable(now, piece, hex)) return false;
  return now.setting.is_leader(piece) || !led || now.state.leader_at[hex] == kNone || hex == now.hex(piece);
}

bool halts(const Situation& now, PieceId piece, Hex from, int edge) {
  const Setting& setting = now.setting;
  const Hex to = setting.board.neighbours(from)[edge];
  const bool joins_leader = !setting.is_leader(piece) && now.state.leader_at[to] != kNone && to != now.hex(piece);
  return joins_leader || setting.ground(to).stops || protects(setting.tiles[from], edge) ||
         protects(setting.tiles[to], opposite(edge));
}

Destinations destinations(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex start) {
  if (start == kNone) start = now.hex(piece);
  if (!allowance.keeps_clear) return search(now, piece, led, allowance, start);
  Destinations found = search(now, piece, led, {allowance.move_and_battle, allowance.move_and_battle}, start);
  for (const Destination& end : search(now, piece, led, allowance, start)) {
    if (!std::ranges::contains(found, end.hex, &Destination::hex)) found.push_back(end);
  }
  return found;
}

FixedVector<Hex, 2> steps_back(const Situation& now, PieceId piece) {
  FixedVector<Hex, 2> hexes;
  for (const Edge edge : now.setting.rearward(now.setting.side(piece))) {
    const Hex hex = now.setting.board.neighbours(now.hex(piece))[edge];
    const bool led = now.setting.is_leader(piece) || now.leader_with(piece) != kNone;
    if (passable(now, piece, hex) && (!led || now.state.leader_at[hex] == kNone)) hexes.push_back(hex);
  }
  return hexes;
}

bool may_stand(const Situation& now, PieceId piece, Hex hex) {
  const Setting& setting = now.setting;
  const int side = setting.side(piece);
  if ((setting.is_leader(piece) ? now.state.leader_at : now.state.unit_at)[hex] != kNone) return false;
  if (setting.board.on_border(hex) && (setting.board.row(hex) < 0) != setting.at_top(side)) return false;
  return !now.is_foe(now.occupant(hex), side) && !setting.ground(hex).bars(now.type_id(piece));
}

Hex nearest_room(const Situation& now, PieceId piece) {
  const HexBoard& board = now.setting.board;
  const Hex own = now.hex(piece);
  Hex best = kNone;
  for (const Hex hex : ids<Hex>(board.size())) {
    if (!may_stand(now, piece, hex) || (hex != own && board.on_border(hex))) continue;
    if (best == kNone || board.distance(own, hex) < board.distance(own, best)) best = hex;
  }
  return best;
}

RetreatRoutes retreat_routes(const Situation& now, PieceId unit, int hexes) {
  using Row = FixedVector<Hex, HexBoard::kMaxColumns>;
  const bool led = now.leader_with(unit) != kNone;
  RetreatRoutes farthest;
  RetreatRoutes with_leader{.covered = hexes};
  Row row{now.hex(unit)};
  for (int depth = 1; depth <= hexes && !row.empty(); ++depth) {
    Row next;
    RetreatRoutes here{.covered = depth};
    for (const Hex from : row) {
      for (const Edge edge : now.setting.rearward(now.setting.side(unit))) {
        const Hex hex = now.setting.board.neighbours(from)[edge];
        if (!passable(now, unit, hex) || next.contains(hex) || with_leader.ends.contains(hex)) continue;
        const PieceId leader = now.state.leader_at[hex];
        const bool rallies_on_him = !led && now.setting.serves(leader, unit);
        if (leader == kNone || (!led && !rallies_on_him)) here.ends.push_back(hex);
        if (!rallies_on_him) {
          next.push_back(hex);
        } else if (with_leader.ends.size() < with_leader.ends.kCapacity - Row::kCapacity) {
          with_leader.ends.push_back(hex);
        }
      }
    }
    if (!here.ends.empty()) farthest = here;
    row = next;
  }
  if (with_leader.ends.empty()) return farthest;
  if (farthest.covered == hexes) {
    for (const Hex hex : farthest.ends) with_leader.ends.push_back(hex);
  }
  return with_leader;
}

FixedVector<FlightRoute, 24> flight_routes(const Situation& now, PieceId leader) {
  FlightSearch search(now, leader);
  search.from(now.hex(leader), {}, now.setting.rules.switches.leader_retreat);
  return search.routes;
}

}  // namespace adjutant::command_hex
