#include "core/games/rulebook/field/field.hpp"

namespace adjutant::rulebook {

void find_occupants(const Setting& setting, State& state) {
  state.occupants.assign(state.on_map ? setting.board.size() : 0, kNone);
  for (HolderId unit = 0; state.on_map && unit < setting.units(); ++unit) {
    const Holder& holder = state.holders[unit];
    if (holder.on_field() && holder.cell != kNone && !setting.profiles[unit].officer)
      state.occupants[holder.cell] = unit;
  }
}

Placing Field::after_move(HolderId unit, Cell to, HolderId towards) const {
  Placing placed = placing(unit);
  placed.moved =
      static_cast<std::int16_t>(std::min(placed.moved + setting_.terrain.distance(placed.cell, to), kMostValue));
  placed.cell = to;
  if (!setting_.profiles[unit].faces) return placed;
  if (towards == kNone) towards = nearest_enemy(to, setting_.side(unit));
  if (towards != kNone)
    placed.facing = static_cast<std::int8_t>(
        setting_.terrain.edge_towards(setting_.terrain.offset(to, cell(towards)), placed.facing));
  return placed;
}

Arc Field::arc(HolderId of, HolderId other) const {
  if (!setting_.profiles[of].faces) return Arc::Front;
  const Placing own = placing(of);
  return setting_.terrain.arc(own.facing, setting_.terrain.offset(own.cell, cell(other)));
}

Field::Sight Field::sight(HolderId from, HolderId to) const {
  const Cell start = cell(from);
  const Cell end = cell(to);
  if (setting_.terrain.distance(start, end) <= 1) return {};
  const bool high = setting_.ground(start).hill || setting_.ground(end).hill;
  const bool over_units = high || setting_.rules.grid.see_through_units;
  Sight seen;
  // A line that runs along an edge, or through a corner, may pass on either side of it.
  for (const Grid::Nudge nudge : {Grid::Nudge::Left, Grid::Nudge::Right}) {
    Sight along;
    for (const Cell between : setting_.board.between<Grid::LongLine>(start, end, nudge)) {
      if (between == kNone) continue;
      const Ground& ground = setting_.ground(between);
      along.obscured = along.obscured || ground.obscures;
      if (ground.blocks_sight || (ground.hill && !high) || (!over_units && occupant(between) != kNone))
        along.blocker = between;
    }
    if (along.blocker == kNone && !along.obscured) return along;
    if (nudge == Grid::Nudge::Left || along.blocker == kNone) seen = along;
  }
  return seen;
}

HolderId Field::nearest_enemy(Cell place, int side) const {
  HolderId nearest = kNone;
  int least = kMostValue;
  for (const HolderId enemy : setting_.profiles[setting_.army(enemy_of(side))].units) {
    if (!state_.holders[enemy].on_field()) continue;
    const int apart = setting_.terrain.touch(place, cell(enemy)) ? 0 : setting_.terrain.distance(place, cell(enemy));
    if (apart < least) {
      least = apart;
      nearest = enemy;
    }
  }
  return nearest;
}

}  // namespace adjutant::rulebook
