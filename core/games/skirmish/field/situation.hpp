#pragma once

#include "core/base/ids.hpp"
#include "core/games/skirmish/event.hpp"
#include "core/wargame/table_facts.hpp"

namespace adjutant::skirmish {

/// Why a group may not move, or fire, in the present step.
enum class OrderBar : std::uint8_t { None, Routed, HasFired, HasMoved };

/// A state, read with its setting.
struct Situation {
  const Setting& setting;
  const State& state;

  [[nodiscard]] const Rules& rules() const { return setting.rules; }
  [[nodiscard]] bool on_map() const { return state.on_map; }
  [[nodiscard]] const Weather& weather() const { return setting.weather(state.weather); }
  [[nodiscard]] auto slots() const { return ids<GroupId>(state.groups.size()); }
  [[nodiscard]] const Group& group(GroupId id) const { return state.groups[id]; }
  [[nodiscard]] const Band& band(GroupId id) const { return setting.bands[group(id).band]; }
  [[nodiscard]] int side(GroupId id) const { return band(id).side; }
  [[nodiscard]] bool fights_for(GroupId id, int army) const { return group(id).men > 0 && side(id) == army; }
  /// Those that have men.
  [[nodiscard]] auto groups_of(int army) const {
    return slots() | std::views::filter([now = *this, army](GroupId id) { return now.fights_for(id, army); });
  }
  [[nodiscard]] const Troop& troop(GroupId id) const { return rules().troops[band(id).troop]; }
  /// As far as the weather lets them see.
  [[nodiscard]] int range(const Troop& kind) const {
    return weather().hides(rules().range(kind)) ? weather().sight : rules().range(kind);
  }
  [[nodiscard]] int range(GroupId id) const { return range(troop(id)); }
  /// Men that it can hold.
  [[nodiscard]] int most(GroupId id) const { return on_map() ? rules().group_limit : band(id).most; }
  /// All of it, or as many as one fight can hold.
  [[nodiscard]] Party whole(GroupId id) const { return {id, small(std::min<int>(group(id).men, kMaxParty))}; }
  /// Its men who may still move this turn.
  [[nodiscard]] Party movers(GroupId id) const {
    return {id, small(group(id).routed ? 0 : group(id).men - group(id).moved)};
  }
  /// Those whom a move is about: the men being split off, or else all of the group that may move.
  [[nodiscard]] Party moving(GroupId id) const {
    return state.action.stage == Topic::Detach ? state.action.parties[0] : movers(id);
  }
  /// On the map.
  [[nodiscard]] bool in_cover(GroupId id) const { return setting.ground(group(id).cell).cover; }
  [[nodiscard]] bool is_whole(Party party) const { return party.men == group(party.group).men; }
  [[nodiscard]] Who who(GroupId id) const { return id == kNone ? Who{} : Who{id, group(id).band, group(id).part}; }

  [[nodiscard]] OrderBar order_bar(GroupId id) const;
  [[nodiscard]] int men(int army, auto counts) const {
    int total = 0;
    for (const GroupId id : groups_of(army)) total += counts(id) ? group(id).men : 0;
    return total;
  }
  [[nodiscard]] int men(int army) const {
    return men(army, [](GroupId /*id*/) { return true; });
  }
  [[nodiscard]] Holding at_goal(int army, int whose) const {
    return setting.objectives.holding(whose, groups_of(army),
                                      [&](GroupId id) { return std::pair(group(id).cell, group(id).men); });
  }
  [[nodiscard]] bool has_enough_home(int army) const {
    return setting.forces[army].needed_home > 0 && state.home[army] >= setting.forces[army].needed_home;
  }

  /// Whether it has men on the field, or still to come.
  [[nodiscard]] bool has_men(int army) const;
  /// The next unit that is due to arrive in that slot; kNone if there is none.
  [[nodiscard]] int due_in(GroupId id) const;
  /// The first of the scenario's groups whose name it bears.
  [[nodiscard]] int member_of(GroupId id) const {
    return index_where(setting.roster, [&](const Unit& unit) { return unit.band == group(id).band; });
  }
  [[nodiscard]] bool is_awaited(GroupId id) const { return group(id).men == 0 && due_in(id) != kNone; }
  [[nodiscard]] GroupId group_at(Cell cell) const;
  /// kNone when every slot is taken.
  [[nodiscard]] GroupId free_slot() const;
  /// Riders go before men on foot when a group splits.
  [[nodiscard]] int unhorsed(Party party) const;
  /// A group saves as cavalry until its last horse is lost.
  [[nodiscard]] const Armour& armour(GroupId id) const;
  /// A charge goes with a whole group in good order, and stays with those who stay.
  [[nodiscard]] bool carries(Party party, int charge) const;
  /// Where the party cannot go, because it carries that charge.
  [[nodiscard]] GroundSet barred_by(Party party, int charge) const {
    return carries(party, charge) ? setting.charges[charge].avoids : GroundSet{};
  }
  /// Hexes a move, over open ground.
  [[nodiscard]] int pace(Party party) const;
  /// Whether a group of its enemy, in good order and other than the attacker, stands next to the target.
  [[nodiscard]] bool outflanks(GroupId attacker, GroupId target) const;

  /// The parties to the present fight, by index, whose numbers a table may change. A head-count has asked for them.
  [[nodiscard]] KnownFacts<int, 2> counts() const;
  /// For the next volley or melee of the side whose step it is.
  [[nodiscard]] Modifiers modifiers(int men) const;
  [[nodiscard]] Throw volley(int firers, bool from_cover) const;
  [[nodiscard]] Throw melee(Party attackers, Party defenders, bool flank) const;
};

}  // namespace adjutant::skirmish
