// Correcting what is so of a group, besides its strength and its place.

#include "core/skirmish/corrections/corrections.hpp"
#include "core/skirmish/field/survey.hpp"

namespace adjutant::skirmish {
namespace {

/// They stand in the nearest free place, until that is corrected too.
void split_off(const Step& step, Party party) {
  require(party.men > 0, "Some men must split off.");
  unwind(step);
  const Situation now = step.now();
  const Cell cell = Survey(now).nearest_vacancy(now.side(party.group), now.group(party.group).cell);
  const std::int8_t moved = std::min(now.group(party.group).moved, party.men);
  const GroupId id = detach(step, party);
  step.group(id).cell = cell;
  step.group(id).moved = moved;
  step.emit({.kind = Happening::Corrected,
             .fact = Fact::Split,
             .who = now.who(id),
             .other = now.who(party.group),
             .to = cell,
             .men = party.men});
}

void set_state(const Step& step, GroupId id, Fact fact, int value) {
  if (fact == Fact::Split) return split_off(step, {id, small(value)});
  Group& group = step.group(id);
  const int side = step.now().side(id);
  if (is_acting(step, id) && fact != Fact::Unhorsed && fact != Fact::Fired) unwind(step);
  step.state.fell_back = {};
  step.emit({.kind = Happening::Corrected, .fact = fact, .who = step.now().who(id), .men = small(value)});
  if (fact == Fact::Moved) group.moved = small(value * group.men);
  if (fact == Fact::Fired) group.fired = value == 1;
  if (fact == Fact::Unhorsed) group.unhorsed = small(value);
  if (fact == Fact::Officer) {
    for (Group& other : step.state.groups) other.officer = other.officer && step.setting.bands[other.band].side != side;
    group.officer = value == 1;
    step.state.officer_lost[side] = value == 0;
    step.action().fallen[side == step.state.active() ? 0 : 1] = 0;
  }
  if (fact != Fact::Routed) return;
  // Either way, men may change slots.
  step.state.last_volley = {};
  if (value > 0) {
    rout(step, {id, step.setting.counts_heads() ? small(value) : group.men});
  } else {
    group.routed = false;
    if (step.setting.keeps_place(group.band) && is_acting(step, group.band)) unwind(step);
    rejoin_band(step, id);
  }
}

}  // namespace

std::array<GroupState, 6> group_states(const Situation& now, GroupId id) {
  const Group& group = now.group(id);
  if (group.men == 0) return {};
  const bool heads = now.setting.counts_heads();
  const bool has_officer = !heads && !now.setting.forces[now.side(id)].officer.empty();
  const bool may_split =
      now.on_map() && now.free_slot() != kNone && Survey(now).nearest_vacancy(now.side(id), group.cell) != kNone;
  return {{{Fact::Routed, group.routed, heads && !group.routed ? group.men : 1},
           {Fact::Moved, group.moved > 0, now.on_map()},
           {Fact::Fired, group.fired, !heads && now.range(id) > 0},
           {Fact::Officer, group.officer, has_officer},
           {Fact::Unhorsed, group.unhorsed, now.troop(id).unhorsed == kNone ? 0 : group.men},
           {Fact::Split, 0, may_split ? group.men - 1 : 0}}};
}

void correct_state(const Step& step, GroupId id, const std::string& name, int value) {
  for (const GroupState& state : group_states(step.now(), id)) {
    if (state.most > 0 && name == kFacts[static_cast<int>(state.fact)] && value >= 0 && value <= state.most)
      return set_state(step, id, state.fact, value);
  }
  throw InputError("They have no such state.");
}

}  // namespace adjutant::skirmish
