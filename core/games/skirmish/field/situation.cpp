#include "core/games/skirmish/field/situation.hpp"

#include "core/games/skirmish/field/throws.hpp"

namespace adjutant::skirmish {

OrderBar Situation::order_bar(GroupId id) const {
  if (group(id).routed) return OrderBar::Routed;
  if (state.firing()) return group(id).fired ? OrderBar::HasFired : OrderBar::None;
  return movers(id).men == 0 ? OrderBar::HasMoved : OrderBar::None;
}

bool Situation::has_men(int army) const {
  const auto is_due = [&](int unit) { return state.ledger.lines[unit].due && setting.roster[unit].side == army; };
  return std::ranges::any_of(ids<int>(state.ledger.lines.size()), is_due) || men(army) > 0;
}

int Situation::due_in(GroupId id) const {
  int next = kNone;
  for (int unit = 0; unit < state.ledger.lines.size(); ++unit) {
    if (!state.ledger.lines[unit].due || setting.roster[unit].band != id) continue;
    if (next == kNone || setting.roster[unit].arrives < setting.roster[next].arrives) next = unit;
  }
  return next;
}

GroupId Situation::group_at(Cell cell) const {
  return GroupId(index_where(state.groups, [cell](const Group& each) { return each.men > 0 && each.cell == cell; }));
}

GroupId Situation::free_slot() const {
  const auto is_free = [&](GroupId id) { return group(id).men == 0 && !setting.keeps_place(id) && !is_awaited(id); };
  return GroupId(index_where(slots(), is_free));
}

int Situation::unhorsed(Party party) const {
  return std::max(0, party.men - (group(party.group).men - group(party.group).unhorsed));
}

const Armour& Situation::armour(GroupId id) const {
  const bool afoot = troop(id).unhorsed != kNone && group(id).unhorsed == group(id).men;
  return rules().armours[(afoot ? rules().troops[troop(id).unhorsed] : troop(id)).armour];
}

bool Situation::carries(Party party, int charge) const {
  const Charge& held = state.charges[charge];
  const Group& holder = group(party.group);
  return on_map() && !held.lost && held.cell == holder.cell && !holder.routed && is_whole(party);
}

int Situation::pace(Party party) const {
  const Troop& own = troop(party.group);
  const Troop& slowest = own.unhorsed != kNone && unhorsed(party) > 0 ? rules().troops[own.unhorsed] : own;
  int hexes = party.men >= rules().crowd ? slowest.move_in_crowd : slowest.move;
  for (int charge = 0; charge < state.charges.size(); ++charge) {
    if (carries(party, charge)) hexes = std::min(hexes, setting.scenario.charges[charge].move);
  }
  return weather().slowed(hexes);
}

bool Situation::outflanks(GroupId attacker, GroupId target) const {
  return std::ranges::any_of(groups_of(1 - side(target)), [&](GroupId id) {
    return id != attacker && !group(id).routed && setting.board.distance(group(id).cell, group(target).cell) == 1;
  });
}

KnownFacts<int, 2> Situation::counts() const {
  KnownFacts<int, 2> facts;
  for (int party = 0; party < (state.firing() ? 1 : 2) && !setting.counts_heads(); ++party) {
    if (group(state.action.parties[party].group).men > 1) facts.set(party, state.action.parties[party].men);
  }
  return facts;
}

Modifiers Situation::modifiers(int men) const {
  Modifiers found;
  if (state.firing()) found.weather_dice = small(dice_added(men, weather().fire));
  if (found.weather_dice != 0) found.weather = state.weather;
  found.handicap = small(handicap_of(rules(), setting.options, state.active()));
  found.extra_dice = small(dice_added(men + found.weather_dice, state.extra_dice));
  return found;
}

Throw Situation::volley(int firers, bool from_cover) const {
  return fire_throw(rules(), firers, from_cover, modifiers(firers));
}

Throw Situation::melee(Party attackers, Party defenders, bool flank) const {
  return melee_throw(rules(), {attackers.men, defenders.men}, {&armour(attackers.group), &armour(defenders.group)},
                     flank, modifiers(attackers.men));
}

}  // namespace adjutant::skirmish
