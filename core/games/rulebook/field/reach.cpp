#include "core/games/rulebook/field/reach.hpp"

namespace adjutant::rulebook {
namespace {

Offset heading(const Setting& setting, const Field& field, HolderId unit, Step::Way way, HolderId other) {
  const Placing own = field.placing(unit);
  const int edges = setting.board.edges();
  if (way == Step::Way::Home) return Offset{} - setting.terrain.across(setting.profiles[unit].facing);
  if (way >= Step::Way::Ahead) {
    const int turn = way == Step::Way::Ahead ? 0 : (way == Step::Way::Right ? 1 : edges - 1);
    return setting.terrain.across((own.facing + turn) % edges);
  }
  if (other == kNone) return {};
  const Offset towards = setting.terrain.offset(own.cell, field.cell(other));
  return way == Step::Way::Nearer ? towards : Offset{} - towards;
}

}  // namespace

bool may_enter(Evaluator& evaluator, HolderId unit, const Ground& ground) {
  return evaluator.holds(ground.allows, {evaluator.setting.roles_of(unit)});
}

bool may_leave(Evaluator& evaluator, HolderId unit) {
  const Setting& setting = evaluator.setting;
  const Formula& allowed = setting.rules.grid.may_leave;
  return !allowed || !evaluator.field.is_engaged(evaluator.field.cell(unit), setting.side(unit)) ||
         evaluator.holds(allowed, {setting.roles_of(unit)});
}

Going::Going(Evaluator& evaluator, HolderId unit)
    : may_contact(!evaluator.setting.profiles[unit].officer &&
                  evaluator.holds(evaluator.setting.rules.grid.may_contact, {evaluator.setting.roles_of(unit)})),
      evaluator_(evaluator),
      unit_(unit),
      side_(evaluator.setting.side(unit)),
      officer_(evaluator.setting.profiles[unit].officer),
      passes_friends_(officer_ || evaluator.number(evaluator.setting.rules.grid.passes_friends,
                                                   {evaluator.setting.roles_of(unit)}) != 0) {}

int Going::cost_of(const Ground& ground) {
  constexpr int kDearest = 20;
  if (!may_enter(evaluator_, unit_, ground)) return kBarred;
  return std::clamp(evaluator_.number(ground.cost, {evaluator_.setting.roles_of(unit_)}, 1), 1, kDearest);
}

bool Going::is_in_the_way(Cell cell) const {
  const HolderId there = evaluator_.field.occupant(cell);
  return there != kNone && there != unit_ && (!passes_friends_ || evaluator_.setting.side(there) != side_);
}

bool Going::may_step(Cell from, int direction) {
  const Grid& board = evaluator_.setting.board;
  const Field& field = evaluator_.field;
  const Cell to = board.neighbour(from, direction);
  if (to == kNone || cost(to, direction) == kBarred || is_in_the_way(to)) return false;
  if (!may_contact && field.is_engaged(to, side_) && (!officer_ || field.occupant(to) == kNone)) return false;
  // Nobody slips through the corner between two squares that he could not enter.
  const auto is_shut = [&](int edge) {
    const Cell beside = board.neighbour(from, edge % board.edges());
    return cost(beside, 0) == kBarred || field.holds_enemy(beside, side_);
  };
  return direction < board.edges() || !is_shut(direction) || !is_shut(direction + 1);
}

bool Going::may_stop(Cell cell) const { return officer_ || evaluator_.field.occupant(cell) == kNone; }

void Reach::search(Going& going, HolderId unit, int cells, bool by_road) {
  constexpr std::int16_t kUnreached = INT16_MAX;
  const Setting& setting = evaluator_.setting;
  const Cell start = found_[0];
  // Half a cell is let off.
  const int most = 2 * std::min(cells, kMaxCells) + 1;
  std::array<std::int16_t, kMaxCells> spent;  // NOLINT(*-member-init): only as many as the map has
  std::fill_n(spent.begin(), setting.board.size(), kUnreached);
  std::array<std::int16_t, kMaxCells> queue;  // NOLINT(*-member-init): a ring, which holds each cell once at most
  std::bitset<kMaxCells> waiting;
  spent[start] = 0;
  queue[0] = static_cast<std::int16_t>(start);
  for (int next = 0, end = 1; next < end && !evaluator_.exhausted(); ++next) {
    const Cell from(queue[next % kMaxCells]);
    waiting.reset(from);
    if (from != start && evaluator_.field.is_engaged(from, setting.side(unit))) continue;
    evaluator_.charge(setting.board.directions());
    for (int direction = 0; direction < setting.board.directions(); ++direction) {
      const Cell to = setting.board.neighbour(from, direction);
      if (to == kNone || spent[to] <= spent[from] + 2 || (by_road && !setting.is_road(to))) continue;
      const int total = spent[from] + going.cost(to, direction);
      // Whatever the ground costs, a unit can always go one cell.
      if (total >= spent[to] || (total > most && from != start) || !going.may_step(from, direction)) continue;
      spent[to] = static_cast<std::int16_t>(total);
      if (!listed_[to] && going.may_stop(to)) {
        listed_.set(to);
        found_.push_back(to);
      }
      if (total + 2 > most || waiting[to]) continue;
      waiting.set(to);
      queue[end++ % kMaxCells] = static_cast<std::int16_t>(to);
    }
  }
}

std::span<const Cell> Reach::find(HolderId unit, int distance) {
  const Setting& setting = evaluator_.setting;
  const GridRules& grid = setting.rules.grid;
  const Scope scope{setting.roles_of(unit)};
  const Cell start = evaluator_.field.cell(unit);
  found_.clear();
  found_.push_back(start);
  listed_.reset();
  if (distance <= 0 || !may_leave(evaluator_, unit)) return found_;
  Going going(evaluator_, unit);
  search(going, unit, grid.cells_in(distance), false);
  if (const int bonus = setting.is_road(start) ? evaluator_.number(grid.road_bonus, scope) : 0; bonus > 0)
    search(going, unit, grid.cells_in(bounded(std::int64_t{distance} + bonus)), true);
  return found_;
}

Cell end_of_forced_move(Evaluator& evaluator, HolderId unit, Step::Way way, int cells, HolderId other,
                        int near_enough) {
  const Setting& setting = evaluator.setting;
  const Field& field = evaluator.field;
  const int side = setting.side(unit);
  Cell at = field.cell(unit);
  if (other == kNone) other = field.nearest_enemy(at, side);
  Offset wanted = heading(setting, field, unit, way, other);
  Going going(evaluator, unit);
  Cell end = at;
  for (int step = 0; step < std::min(cells, kMaxColumns) && wanted != Offset{}; ++step) {
    if (!Step::falls_back(way) && field.is_engaged(at, side)) break;
    int best = kNone;
    for (int direction = 0; direction < setting.board.directions(); ++direction) {
      const Offset across = setting.terrain.across(direction);
      if (!setting.terrain.is_roughly(across, wanted) || !going.may_step(at, direction)) continue;
      const Cell to = setting.board.neighbour(at, direction);
      if ((Step::falls_back(way) && field.is_engaged(to, side)) || (step + 1 == cells && !going.may_stop(to))) continue;
      if (best == kNone ||
          setting.terrain.agreement(across, wanted) > setting.terrain.agreement(setting.terrain.across(best), wanted))
        best = direction;
    }
    evaluator.charge(setting.board.directions());
    if (best == kNone) break;
    at = setting.board.neighbour(at, best);
    if (going.may_stop(at)) end = at;
    if (way != Step::Way::Nearer) continue;
    if (at == end && setting.terrain.distance(at, field.cell(other)) <= near_enough) break;
    wanted = setting.terrain.offset(at, field.cell(other));
  }
  return end;
}

}  // namespace adjutant::rulebook
