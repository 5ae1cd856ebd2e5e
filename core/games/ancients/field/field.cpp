#include "core/games/ancients/field/field.hpp"

#include <bitset>

namespace adjutant::ancients {

StandId camp_holder(const Setting& setting, const State& state, int side) {
  if (!state.on_map) return state.sides[side].camp_holder;
  const auto place = [&](StandId id) { return std::pair(state.stands[id].square, 1); };
  return StandId(setting.objectives.holding(side, setting.armies[enemy_of(side)].stands, place).holder);
}

int count_with(const Setting& setting, const State& state, int side, Status status, TypeId type) {
  return static_cast<int>(std::ranges::count_if(setting.armies[side].stands, [&](StandId id) {
    return state.stands[id].status == status && (type == kNone || setting.roster[id].type == type);
  }));
}

int full_points(const Setting& setting, const State& state, StandId stand) {
  const Rules& rules = setting.rules;
  const UnitType& type = setting.type(stand);
  return setting.weather(state.weather)
      .slowed(setting.side(stand) == state.active ? rules.move_points(type) : rules.reaction_points(type));
}

bool is_moving(const Setting& setting, const State& state, StandId stand) {
  if (state.stage == Stage::React) return setting.side(stand) != state.active && setting.type(stand).reaction > 0;
  return state.stage == Stage::Move && setting.side(stand) == state.active;
}

MoveBar move_bar(const Setting& setting, const State& state, StandId id) {
  const Stand& mover = state.stands[id];
  if (!mover.on_field() || mover.points <= 0) return MoveBar::NoPoints;
  const Weather& weather = setting.weather(state.weather);
  const auto is_hidden = [&](StandId enemy) {
    const Square there = state.stands[enemy].square;
    return there == kNone || weather.hides(setting.board.distance(mover.square, there));
  };
  if (state.stage == Stage::React && weather.sight > 0 &&
      std::ranges::all_of(setting.armies[state.active].stands, is_hidden))
    return MoveBar::Blinded;
  return mover.group == kNone || state.pips > 0 ? MoveBar::None : MoveBar::NoPip;
}

Field::Field(const Setting& setting, const State& state) : setting_(setting), state_(state) {
  occupants_.fill(kNone);
  for (StandId id = 0; const Stand& stand : state.stands) {
    if (stand.square != kNone) occupants_[stand.square] = id;
    ++id;
  }
}

int Field::touching(Square square, int side, StandId but) const {
  int count = 0;
  for (int edge = 0; edge < SquareBoard::kSides; ++edge) {
    const StandId other = beside(square, edge);
    if (other != kNone && other != but && setting_.side(other) == side) ++count;
  }
  return count;
}

bool Field::faces(StandId stand, StandId other) const {
  const Stand& own = state_.stands[stand];
  return setting_.type(stand).mounted || beside(own.square, own.facing) == other;
}

AttackBar Field::attack_bar(StandId stand, StandId other) const {
  for (int edge = 0; edge < SquareBoard::kSides; ++edge) {
    if (beside(state_.stands[stand].square, edge) == other)
      return faces(stand, other) ? AttackBar::None : AttackBar::FacesAway;
  }
  return AttackBar::NoSharedEdge;
}

Square Field::nearest_to_camp(int side) const {
  const Army& army = setting_.armies[side];
  for (int away = 0; away < setting_.board.columns(); ++away) {
    for (const int way : {-1, 1}) {
      const Square square = setting_.board.at(setting_.board.column(setting_.camp(side)) + way * away, army.baseline);
      if (is_free(square)) return square;
    }
  }
  return kNone;
}

Field::Strides Field::advance(int most_squares) const {
  const Strides everyone = stride_forward(most_squares, true);
  std::bitset<kMaxStands> waiting;
  for (const Stride& stride : everyone) {
    const StandId group = state_.stands[stride.stand].group;
    if (group != kNone) waiting.set(group);
  }
  // With too few pips to go round, the player must say which groups get them.
  return static_cast<int>(waiting.count()) <= state_.pips ? everyone : stride_forward(most_squares, false);
}

Field::Strides Field::stride_forward(int most_squares, bool with_waiting_groups) const {
  const Army& army = setting_.armies[state_.active];
  Strides strides;
  for (const StandId id : army.stands) {
    const Stand& stand = state_.stands[id];
    if (move_bar(setting_, state_, id) == MoveBar::None && (with_waiting_groups || stand.group == kNone) &&
        (setting_.type(id).mounted || stand.facing == army.forward))
      strides.push_back({.stand = id, .to = stand.square});
  }
  std::sort(strides.begin(), strides.end(),
            [&](const Stride& a, const Stride& b) { return army.baseline == 0 ? a.to > b.to : a.to < b.to; });
  Field after = *this;
  for (Stride& stride : strides) {
    after.occupants_[stride.to] = kNone;
    const int limit = std::min<int>(most_squares, state_.stands[stride.stand].points);
    for (; stride.squares < limit && touching(stride.to, state_.passive()) == 0; ++stride.squares) {
      const Square next = setting_.board.neighbour(stride.to, army.forward);
      if (!after.is_free(next)) break;
      stride.to = next;
    }
    after.occupants_[stride.to] = stride.stand;
  }
  strides.erase_if([](const Stride& stride) { return stride.squares == 0; });
  return strides;
}

Routes::Routes(const Setting& setting, const Field& field, const Stand& stand, bool mounted) {
  // Steps and turns all cost 1, so a search by breadth meets each square first by its cheapest way.
  std::array<Stop, SquareBoard::kMaxSquares * SquareBoard::kSides> queue;
  std::array<std::uint8_t, SquareBoard::kMaxSquares> facings_seen{};
  int queued = 0;
  const auto reach = [&](Square square, int facing, int cost) {
    std::uint8_t& seen = facings_seen[square];
    if ((seen >> facing & 1) != 0) return;
    const Stop stop{static_cast<std::int16_t>(square), static_cast<std::int8_t>(facing),
                    static_cast<std::int8_t>(cost)};
    if (seen == 0 && cost > 0) arrivals_[count_++] = stop;
    seen |= 1 << facing;
    if (cost < stand.points) queue[queued++] = stop;
  };
  reach(stand.square, stand.facing, 0);
  for (int next = 0; next < queued; ++next) {
    const Stop from = queue[next];
    const Square here(from.square);
    for (int way = 0; way < (mounted ? SquareBoard::kDirections : SquareBoard::kSides); ++way) {
      if (!mounted && way != from.facing) {
        reach(here, way, from.cost + 1);
      } else if (const Square ahead = setting.board.neighbour(here, way); field.is_free(ahead)) {
        reach(ahead, from.facing, from.cost + 1);
      }
    }
  }
  if (setting.rules.road_bonus > 0) add_road_stops(setting, field, stand, mounted);
}

void Routes::add_road_stops(const Setting& setting, const Field& field, const Stand& stand, bool mounted) {
  std::bitset<SquareBoard::kMaxSquares> seen;
  seen.set(stand.square);
  FixedVector<Stop, SquareBoard::kMaxSquares> open{{static_cast<std::int16_t>(stand.square), stand.facing, 0}};
  for (int next = 0; next < open.size() && open[next].cost < stand.points + setting.rules.road_bonus; ++next) {
    for (std::int8_t way = 0; way < SquareBoard::kSides; ++way) {
      const Square ahead = setting.board.neighbour(Square(open[next].square), way);
      if (!setting.roads.leave_by(open[next].square, way) || !field.is_free(ahead) || seen[ahead]) continue;
      seen.set(ahead);
      open.push_back({static_cast<std::int16_t>(ahead), mounted ? stand.facing : way,
                      static_cast<std::int8_t>(open[next].cost + 1)});
      if (!std::ranges::contains(*this, ahead, &Stop::square))
        arrivals_[count_++] = {open.back().square, open.back().facing, stand.points};
    }
  }
}

}  // namespace adjutant::ancients
