#include "core/games/command_hex/field/routes.hpp"

#include "core/games/command_hex/field/dice_count.hpp"

namespace adjutant::command_hex {
namespace {

bool protects(const Tile& tile, int edge) { return (tile.works >> static_cast<unsigned>(edge) & 1U) != 0; }

/// Why a move may not end in a hex. A leader may ride through another's.
MoveBar end_bar(const Situation& now, PieceId piece, bool led, Hex hex) {
  const MoveBar bar = entry_bar(now, piece, led, hex);
  if (bar != MoveBar::None || !now.setting.is_leader(piece)) return bar;
  return now.state.leader_at[hex] != kNone || now.is_garrison(now.state.unit_at[hex]) ? MoveBar::Taken : bar;
}

bool relieves(const Situation& now, PieceId piece, const Allowance& allowance, Hex hex) {
  return allowance.relieves && now.is_garrison(now.state.unit_at[hex]) && !now.closed_to(piece, hex) &&
         !now.is_foe(now.state.unit_at[hex], now.setting.side(piece)) && now.state.leader_at[hex] == kNone;
}

enum class Way : std::uint8_t { Any, Road, Dry };

/// A road leads through ground that would end a move.
bool ends_move(const Situation& now, PieceId piece, Way way, Hex from, int edge) {
  if (way != Way::Road) return halts(now, piece, from, edge);
  return !now.setting.is_leader(piece) && now.state.leader_at[now.setting.board.neighbours(from)[edge]] != kNone;
}

Destinations search(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex start, Way way = Way::Any) {
  const auto may_cross = [&](Hex hex) {
    if (way == Way::Dry && now.setting.ground(hex).spoils_charge) return false;
    if (relieves(now, piece, allowance, hex)) return true;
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
      if (hex == kNone || opened[hex] || (way == Way::Road && !now.setting.roads.leave_by(from.hex, edge)) ||
          !may_cross(hex))
        continue;
      const Destination arrival{
          hex, static_cast<std::int8_t>(from.steps + 1),
          relieves(now, piece, allowance, hex) || (!allowance.skirmish && ends_move(now, piece, way, from.hex, edge))};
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
  if (now.setting.is_leader(piece) || allowance.skirmish)
    found.erase_if([&](const Destination& end) { return end_bar(now, piece, led, end.hex) != MoveBar::None; });
  return found;
}

void keep_if_safest(FlightRoutes& routes, const FlightRoute& route) {
  FlightRoute* known = std::ranges::find(routes, route.to, &FlightRoute::to);
  if (known == routes.end()) return routes.push_back(route);
  if (route.dice < known->dice) *known = route;
}

// NOLINTNEXTLINE(misc-no-recursion): kMaxLeaderRetreat deep
void flee(const Situation& now, PieceId leader, const FlightRoute& route, int steps_left, FlightRoutes& routes) {
  if (steps_left == 0) return;
  const Setting& setting = now.setting;
  const int side = setting.side(leader);
  if (setting.board.row(route.to) == setting.baseline(side))
    return keep_if_safest(routes, {.gauntlet = route.gauntlet, .dice = route.dice});
  for (const Edge edge : setting.rearward(side)) {
    FlightRoute next = route;
    next.to = setting.board.neighbours(route.to)[edge];
    if (now.closed_to(leader, next.to)) continue;
    const PieceId unit = now.state.unit_at[next.to];
    if (now.is_foe(unit, side)) {
      next.gauntlet.push_back(unit);
      next.dice += count_dice(now, {.striker = unit, .target = leader, .purpose = Purpose::Escape}).dice();
    } else if (now.state.leader_at[next.to] == kNone && !now.is_garrison(unit)) {
      keep_if_safest(routes, next);
    }
    flee(now, leader, next, steps_left - 1, routes);
  }
}

}  // namespace

MoveBar entry_bar(const Situation& now, PieceId piece, bool led, Hex hex) {
  if (now.closed_to(piece, hex))
    return hex == kNone || now.setting.board.on_border(hex) ? MoveBar::Border : MoveBar::Ground;
  if (now.is_foe(now.occupant(hex), now.setting.side(piece))) return MoveBar::Taken;
  if (now.setting.is_leader(piece) || now.state.unit_at[hex] == piece) return MoveBar::None;
  const bool second_leader = led && now.state.leader_at[hex] != kNone && hex != now.hex(piece);
  return now.state.unit_at[hex] != kNone || second_leader ? MoveBar::Taken : MoveBar::None;
}

bool halts(const Situation& now, PieceId piece, Hex from, int edge) {
  const Setting& setting = now.setting;
  const Hex to = setting.board.neighbours(from)[edge];
  const bool joins_leader = !setting.is_leader(piece) && now.state.leader_at[to] != kNone && to != now.hex(piece);
  return joins_leader || setting.ground(to).halts(now.type_id(piece)) || protects(now.tile(from), edge) ||
         protects(now.tile(to), opposite(edge));
}

Destinations destinations(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex start) {
  if (start == kNone) start = now.hex(piece);
  const Allowance fighting{
      .move = allowance.move_and_battle, .move_and_battle = allowance.move_and_battle, .relieves = allowance.relieves};
  Destinations found = search(now, piece, led, allowance.keeps_clear ? fighting : allowance, start);
  const auto add_further = [&](Way way) {
    for (const Destination& end : search(now, piece, led, allowance, start, way)) {
      if (!std::ranges::contains(found, end.hex, &Destination::hex)) found.push_back(end);
    }
  };
  if (allowance.keeps_clear) add_further(Way::Any);
  if (allowance.by_road == 0 || !now.setting.roads.cross(start)) return found;
  allowance.move = allowance.by_road;
  add_further(Way::Road);
  return found;
}

bool must_cross(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex hex) {
  allowance.move = allowance.move_and_battle;
  return now.setting.has_brooks &&
         !std::ranges::contains(search(now, piece, led, allowance, now.hex(piece), Way::Dry), hex, &Destination::hex);
}

FixedVector<std::int8_t, kMaxAwards> exits_within(const Situation& now, PieceId piece, bool led, Allowance allowance) {
  FixedVector<std::int8_t, kMaxAwards> exits;
  for (const std::int8_t id : ids<std::int8_t>(now.setting.awards.size())) {
    const Award& award = now.setting.awards[id];
    if (!now.may_leave_by(piece, id) || award.steps_to[now.hex(piece)] >= allowance.move) continue;
    const auto leads_off = [&](const Destination& end) {
      return award.covers(end.hex) && !end.halted && end.steps < allowance.move;
    };
    if (award.covers(now.hex(piece)) || std::ranges::any_of(destinations(now, piece, led, allowance), leads_off))
      exits.push_back(id);
  }
  return exits;
}

MoveBar route_bar(const Situation& now, PieceId piece, bool led, Allowance allowance, Hex hex) {
  const auto reaches = [&] {
    return std::ranges::contains(destinations(now, piece, led, allowance), hex, &Destination::hex);
  };
  if (reaches()) return MoveBar::None;
  if (const MoveBar bar = end_bar(now, piece, led, hex); bar != MoveBar::None) return bar;
  if (now.setting.board.distance(now.hex(piece), hex) > allowance.move) return MoveBar::TooFar;
  return std::exchange(allowance.keeps_clear, false) && reaches() ? MoveBar::NearEnemy : MoveBar::NoWay;
}

FixedVector<Hex, 2> steps_back(const Situation& now, PieceId piece) {
  FixedVector<Hex, 2> hexes;
  if (now.is_garrison(piece)) return hexes;
  for (const Edge edge : now.setting.rearward(now.setting.side(piece))) {
    const Hex hex = now.setting.board.neighbours(now.hex(piece))[edge];
    const bool led = now.leader_with(piece) != kNone;
    if (end_bar(now, piece, led, hex) == MoveBar::None) hexes.push_back(hex);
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
        // A friendly leader there is dealt with below.
        if (!may_enter(now, unit, false, hex) || next.contains(hex) || with_leader.ends.contains(hex)) continue;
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

FlightRoutes flight_routes(const Situation& now, PieceId leader) {
  FlightRoutes routes;
  flee(now, leader, {.to = now.hex(leader)}, now.setting.rules.switches.leader_retreat, routes);
  return routes;
}

FlightRoute flight_to(const Situation& now, PieceId leader, Hex end) {
  const FlightRoutes routes = flight_routes(now, leader);
  return *std::ranges::find(routes, end, &FlightRoute::to);
}

}  // namespace adjutant::command_hex
