#include "core/wargame/extras.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace adjutant {
namespace {

/// In whole numbers, so that it is the same anywhere.
long long squared_distance(const SceneCell& one, const SceneCell& other) {
  constexpr float kScale = 64;
  const long long across = std::llround((one.centre.x - other.centre.x) * kScale);
  const long long down = std::llround((one.centre.y - other.centre.y) * kScale);
  return across * across + down * down;
}

Arrival::Way way_by(MapEdge edge, const WrittenArrival& written, const std::vector<int>& members,
                    const ExtrasContext& context) {
  Arrival::Way way{edge};
  if (context.board.empty() || (edge == MapEdge::None && written.at.empty())) return way;
  const int given = written.at.empty() ? kNone : context.cell_named(written.at, written.command);
  std::vector<int> cells = edge == MapEdge::None ? std::vector{given} : cells_on_edge(context.board, edge);
  const SceneCell& middle = context.board[given == kNone ? cells[cells.size() / 2] : given];
  std::ranges::stable_sort(cells, {}, [&](int cell) { return squared_distance(middle, context.board[cell]); });
  std::array<std::size_t, 2> placed{};
  for (const int member : members)
    way.cells[member] = cells[placed[context.roster[member]->leader ? 1 : 0]++ % cells.size()];
  return way;
}

std::string arrival_rule(const WrittenArrival& written, const ExtrasContext& context) {
  const auto edges =
      collected(written.edges, [](MapEdge edge) { return std::string(kMapEdgeNames[static_cast<int>(edge)]); });
  const bool certain = written.roll == 1 && written.when.empty();
  return joined(
      {written.turn > 2 || certain ? format_either(certain, "on {} {}", "from {} {}", context.turn, written.turn) : "",
       written.when.empty() ? "" : fmt::format("once {} is gained", written.when),
       written.roll == 1
           ? ""
           : format_either(written.roll == Arrival::kDie, "on a roll of {}", "on a roll of {} or more", written.roll),
       edges.empty() ? "" : fmt::format("by the {} edge", listed(edges, "or")),
       written.at.empty() ? "" : "near " + upper_case(written.at)});
}

Arrival read_arrival(int id, const Awards& awards, const ExtrasContext& context) {
  const WrittenArrival& written = context.scenario->arrivals[id];
  require(!written.command.empty(), "An arrival needs the `command`, or the unit, that it brings.");
  require(!std::ranges::contains(written.edges, MapEdge::None), "An edge of {} has no name.", written.command);
  Arrival arrival{.name = written.command,
                  .side = std::max(context.side_named(written.side, written.command), 0),
                  .turn = written.turn,
                  .roll = written.roll,
                  .secret = written.secret,
                  .rule = arrival_rule(written, context)};
  std::vector<int> members;
  for (int member = 0; member < std::ssize(context.roster); ++member) {
    if (context.roster[member]->arrival != id) continue;
    require(members.empty() || context.roster[member]->side == arrival.side,
            "Both sides have a {}, so its arrival needs a `side`.", written.command);
    arrival.side = int{context.roster[member]->side};
    members.push_back(member);
  }
  require(!members.empty() || context.sequel, R"(No command or unit is called "{}", or an earlier arrival brings it.)",
          written.command);
  if (!written.when.empty()) {
    arrival.when =
        index_where(awards, [&](const Award& award) { return lower_case(award.name) == lower_case(written.when); });
    require(arrival.when != kNone,
            R"({} come when "{}" is gained, but no objective with a `needs` or a `kind` has that name.)",
            written.command, written.when);
  }
  if (members.empty()) return arrival;
  for (const MapEdge edge : written.edges.empty() ? std::vector{MapEdge::None} : written.edges)
    arrival.ways.push_back(way_by(edge, written, members, context));
  for (const auto& [member, cell] : arrival.ways[0].cells)
    context.roster[member]->start = static_cast<std::int16_t>(cell);
  return arrival;
}

std::vector<int> read_road(const WrittenRoad& written, const ExtrasContext& context) {
  require(!context.board.empty(), "A road needs a map.");
  require(written.through.size() >= 2, "A road must go `through` two places or more.");
  const auto cell_of = [&](const std::string& name) {
    return within({.cell = name}, [&] { return context.cell_named(name, "a road"); });
  };
  return cells_through(context.board, collected(written.through, cell_of));
}

/// Unless the scenario says how many, all that it could earn.
int points_to_win(const Awards& awards, int side, const ExtrasContext& context) {
  int all = 0;
  for (const Award& award : awards) all += award.is_for(side) ? award.points * award.most_times() : 0;
  return all == 0 || context.scenario->points_to_win == 0 ? all : context.scenario->points_to_win;
}

}  // namespace

std::vector<int> cells_between(const std::vector<SceneCell>& board, int from, int to) {
  std::vector<int> cells{from};
  const Point start = board[from].centre;
  const Point end = board[to].centre;
  const auto badness = [&](int cell) {
    constexpr float kScale = 64;
    const bool nearer =
        cell != kNone && squared_distance(board[cell], board[to]) < squared_distance(board[cells.back()], board[to]);
    if (!nearer) return std::pair(1, 0LL);
    const Point at = board[cell].centre;
    const float aside = (at.x - start.x) * (end.y - start.y) - (at.y - start.y) * (end.x - start.x);
    return std::pair(0, cell == to ? -1 : std::llround(std::abs(aside) * kScale));
  };
  while (cells.back() != to) cells.push_back(std::ranges::min(board[cells.back()].neighbours, {}, badness));
  return cells;
}

std::vector<int> cells_through(const std::vector<SceneCell>& board, const std::vector<int>& bends) {
  std::vector<int> cells;
  for (const int bend : bends) {
    if (cells.empty()) cells.push_back(bend);
    cells.append_range(cells_between(board, cells.back(), bend) | std::views::drop(1));
  }
  return cells;
}

std::vector<int> cells_on_edge(const std::vector<SceneCell>& board, MapEdge edge) {
  const auto depth = [&](int cell) {
    const Point at = board[cell].centre;
    return std::array{0.F, at.y, -at.y, at.x, -at.x}[static_cast<int>(edge)];
  };
  auto cells = ids<int>(board.size()) | std::ranges::to<std::vector>();
  std::erase_if(cells, [&](int cell) { return board[cell].border; });
  // A short row of hexes is half a hex in.
  constexpr float kInset = 0.6F;
  std::erase_if(
      cells, [&, least = depth(std::ranges::min(cells, {}, depth))](int cell) { return depth(cell) > least + kInset; });
  return cells;
}

void Roads::add(std::vector<int> cells, const std::vector<SceneCell>& board) {
  edges_.resize(board.size());
  const auto join = [&](int from, int to) {
    edges_[from] |=
        1U << static_cast<unsigned>(std::ranges::find(board[from].neighbours, to) - board[from].neighbours.begin());
  };
  for (std::size_t next = 1; next < cells.size(); ++next) {
    join(cells[next - 1], cells[next]);
    join(cells[next], cells[next - 1]);
  }
  push_back(std::move(cells));
}

int ExtrasContext::side_named(const std::string& id, const std::string& owner) const {
  const int side = index_where(side_ids, [&](const std::string& known) { return lower_case(known) == lower_case(id); });
  require(side != kNone || id.empty(), R"({} has the side "{}", which is not one of the scenario's.)",
          capitalised(owner), id);
  return side;
}

int arrival_of(const WargameScenario& scenario, const RosterEntry& member, const std::string& side_id) {
  return index_where(scenario.arrivals, [&](const WrittenArrival& arrival) {
    const std::string name = lower_case(arrival.command);
    return !name.empty() && (name == lower_case(member.command) || name == lower_case(member.name)) &&
           (arrival.side.empty() || lower_case(arrival.side) == lower_case(side_id));
  });
}

void Extras::resolve_extras(const ExtrasContext& context) {
  const WargameScenario& scenario = *context.scenario;
  const auto each = [](const char* key, const auto& items, auto read) {
    for (int place = 0; place < std::ssize(items); ++place)
      within({{key, fmt::to_string(place)}}, [&] { read(items[place], place); });
  };
  awards.point = context.point;
  each("objectives", scenario.objectives, [&](const WrittenObjective& written, int /*place*/) {
    if (context.is_own && context.is_own(written)) return;
    require(awards.size() < kMaxAwards, "A scenario can have {} objectives of this sort at most.", kMaxAwards);
    awards.push_back(read_award(written, context));
  });
  for (int side = 0; side < kSides && context.scored_apart; ++side)
    awards.to_win[side] = points_to_win(awards, side, context);
  each("arrivals", scenario.arrivals,
       [&](const WrittenArrival& /*written*/, int place) { arrivals.push_back(read_arrival(place, awards, context)); });
  for (int side = 0; side < kSides && !arrivals.empty() && !context.sequel; ++side) {
    const auto starts = [&](const RosterEntry* member) {
      return member->side == side && !member->leader && !member->spare && member->arrival == kNone;
    };
    within({{"arrivals"}}, [&] {
      require(std::ranges::any_of(context.roster, starts), "{} need a unit that is there from the start.",
              context.side_names[side]);
    });
  }
  each("roads", scenario.roads,
       [&](const WrittenRoad& written, int /*place*/) { roads.add(read_road(written, context), context.board); });
  time_winner = within({{"wins_on_time"}}, [&] { return context.side_named(scenario.wins_on_time, "wins_on_time"); });
}

}  // namespace adjutant
