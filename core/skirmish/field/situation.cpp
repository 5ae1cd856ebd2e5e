#include "core/skirmish/field/situation.hpp"

namespace adjutant::skirmish {

int Situation::men(int army) const {
  int total = 0;
  for (const Group& each : state.groups) total += each.men > 0 && setting.bands[each.band].side == army ? each.men : 0;
  return total;
}

GroupId Situation::group_at(Cell cell) const {
  for (const GroupId id : slots()) {
    if (group(id).men > 0 && group(id).cell == cell) return id;
  }
  return kNone;
}

GroupId Situation::free_slot() const {
  for (const GroupId id : slots()) {
    if (group(id).band == kNone) return id;
  }
  return kNone;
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
  return setting.on_map() && !held.lost && held.cell == holder.cell && !holder.routed && is_whole(party);
}

int Situation::pace(Party party) const {
  const Troop& own = troop(party.group);
  const Troop& slowest = own.unhorsed != kNone && unhorsed(party) > 0 ? rules().troops[own.unhorsed] : own;
  int hexes = party.men >= rules().crowd ? slowest.move_in_crowd : slowest.move;
  for (int charge = 0; charge < state.charges.size(); ++charge) {
    if (carries(party, charge)) hexes = std::min(hexes, setting.scenario.charges[charge].move);
  }
  return hexes;
}

bool Situation::outflanks(GroupId attacker, GroupId target) const {
  return std::ranges::any_of(slots(), [&](GroupId id) {
    return id != attacker && fights_for(id, side(attacker)) && !group(id).routed &&
           setting.grid.distance(group(id).cell, group(target).cell) == 1;
  });
}

}  // namespace adjutant::skirmish
