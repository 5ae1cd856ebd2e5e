// Every change to the number of men in a group.

#include "core/games/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

/// A group with no men gives up its slot, and waits in the last that is unused.
void vacate(const Step& step, GroupId id) {
  Group* const fallen = &step.group(id);
  for (Group* spare = step.state.groups.end() - 1; spare > fallen && fallen->band != kNone; --spare) {
    if (spare->band == kNone) std::swap(*spare, *fallen);
  }
}

}  // namespace

void set_men(const Step& step, GroupId id, int men) {
  Group& group = step.group(id);
  group.men = small(men);
  group.unhorsed = std::min(group.unhorsed, group.men);
  group.moved = std::min(group.moved, group.men);
  if (men > 0) return;
  // Routers who were only counted apart at a table come back as men of their band.
  const bool remembered = step.setting.starts_on_map() || step.setting.keeps_place(id);
  group = remembered ? Group{.band = group.band, .part = group.part, .officer = group.officer, .cell = group.cell}
                     : Group{};
}

void strike_off(const Step& step, Event loss) {
  const GroupId id = loss.who.group;
  const Group& group = step.group(id);
  loss.officer = group.officer && loss.men == group.men;
  if (loss.officer) step.state.officer_lost[step.now().side(id)] = true;
  step.emit(loss);
  step.state.ledger.amend(step.setting, group.band, -loss.men);
  set_men(step, id, group.men - loss.men);
}

Answer without_extra_losses(const Step& step, Answer roll) {
  roll.tally.front() = std::min(roll.tally.men_lost(), step.ours().men);
  return roll;
}

void lose(const Step& step, int party, int men, int horses) {
  Party& losers = step.action().parties[party];
  Group& group = step.group(losers.group);
  // A throw may have had more dice than they have men.
  men = std::min<int>(men, losers.men);
  // The dead are riders while there are any, so the horses that fall are those of the riders left.
  horses = std::clamp(group.men - group.unhorsed - men, 0, horses);
  if (men == 0 && horses == 0) return;
  const Who who = step.now().who(losers.group);
  const bool at_risk = group.officer && step.switches().officers && step.now().is_whole(losers);
  if (at_risk) step.action().fallen[party] = small(men);
  group.unhorsed = small(group.unhorsed + horses);
  losers.men = small(losers.men - men);
  strike_off(step, {.kind = Happening::Lost,
                    .who = who,
                    .from = group.cell,
                    .men = men,
                    .horses = horses,
                    .total = group.men - men});
  if (at_risk && group.men == 0) step.emit({.kind = Happening::Officer, .who = who, .tally = {1}});
}

void transfer(const Step& step, Party party, GroupId host) {
  Group& from = step.group(party.group);
  Group& to = step.group(host);
  const int unhorsed = step.now().unhorsed(party);
  step.state.ledger.transfer(step.setting, from.band, to.band, party.men);
  to.officer = (to.officer && to.men > 0) || (from.officer && step.now().is_whole(party));
  to.men = small(to.men + party.men);
  to.unhorsed = small(to.unhorsed + unhorsed);
  to.fired = to.fired || from.fired;
  from.unhorsed = small(from.unhorsed - unhorsed);
  set_men(step, party.group, from.men - party.men);
  if (from.men == 0) from = step.setting.keeps_place(party.group) ? Group{.band = from.band} : Group{};
}

GroupId detach(const Step& step, Party party) {
  if (step.now().is_whole(party)) return party.group;
  const GroupId id = step.now().free_slot();
  if (id == kNone) return kNone;
  Group fresh{.band = step.group(party.group).band, .part = 1, .cell = step.group(party.group).cell};
  const auto same_name = [&](const Group& other) { return other.band == fresh.band && other.part == fresh.part; };
  while (std::ranges::any_of(step.state.groups, same_name)) ++fresh.part;
  vacate(step, id);
  step.group(id) = fresh;
  transfer(step, party, id);
  return id;
}

void bring_home(const Step& step, Party party) {
  std::int16_t& home = step.state.home[step.now().side(party.group)];
  home = static_cast<std::int16_t>(home + party.men);
  step.emit({.kind = Happening::CameHome, .who = step.now().who(party.group), .men = party.men, .total = home});
  step.state.ledger.send_home(step.setting, step.group(party.group).band, party.men);
  set_men(step, party.group, step.group(party.group).men - party.men);
}

}  // namespace adjutant::skirmish
