// Every change to the number of men in a group.

#include "core/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

void set_men(const Step& step, GroupId id, int men) {
  Group& group = step.group(id);
  group.men = small(men);
  group.unhorsed = std::min(group.unhorsed, group.men);
  group.moved = std::min(group.moved, group.men);
  if (men > 0) return;
  const bool keeps_place = !step.setting.on_map() && id < std::ssize(step.setting.bands);
  group = keeps_place ? Group{.band = id} : Group{};
}

void shrink_to_fit(Party& party, GroupId id, int men) {
  if (party.group == id) party.men = std::min(party.men, small(men));
}

}  // namespace

void remove_men(const Step& step, GroupId id, int men) { set_men(step, id, step.group(id).men - men); }

void lose(const Step& step, int party, int men, int horses) {
  Party& losers = step.action().parties[party];
  Group& group = step.group(losers.group);
  // The dead are riders while there are any, so the horses that fall are those of the riders left.
  horses = std::clamp(group.men - group.unhorsed - men, 0, horses);
  if (men == 0 && horses == 0) return;
  const Who who = step.now().who(losers.group);
  step.emit({.kind = Happening::Lost,
             .who = who,
             .from = group.cell,
             .men = small(men),
             .horses = small(horses),
             .total = static_cast<std::int16_t>(group.men - men)});
  if (group.officer && step.switches().officers && step.now().is_whole(losers)) {
    step.action().fallen[party] = small(men);
    if (men == group.men) step.emit({.kind = Happening::Officer, .who = who, .tally = {1}});
  }
  group.unhorsed = small(group.unhorsed + horses);
  losers.men = small(losers.men - men);
  remove_men(step, losers.group, men);
}

void transfer(const Step& step, Party party, GroupId host) {
  Group& from = step.group(party.group);
  Group& to = step.group(host);
  const int unhorsed = step.now().unhorsed(party);
  to.men = small(to.men + party.men);
  to.unhorsed = small(to.unhorsed + unhorsed);
  to.fired = to.fired || from.fired;
  to.officer = to.officer || (from.officer && step.now().is_whole(party));
  from.unhorsed = small(from.unhorsed - unhorsed);
  remove_men(step, party.group, party.men);
}

GroupId detach(const Step& step, Party party) {
  if (step.now().is_whole(party)) return party.group;
  const GroupId id = step.now().free_slot();
  if (id == kNone) return kNone;
  Group fresh{.band = step.group(party.group).band, .part = 1, .cell = step.group(party.group).cell};
  const auto same_name = [&](const Group& other) { return other.band == fresh.band && other.part == fresh.part; };
  while (std::ranges::any_of(step.state.groups, same_name)) ++fresh.part;
  step.group(id) = fresh;
  transfer(step, party, id);
  return id;
}

void bring_home(const Step& step, Party party) {
  std::int16_t& home = step.state.home[step.now().side(party.group)];
  home = static_cast<std::int16_t>(home + party.men);
  step.emit({.kind = Happening::CameHome, .who = step.now().who(party.group), .men = party.men, .total = home});
  remove_men(step, party.group, party.men);
}

void correct_strength(const Step& step, int piece, int strength) {
  State& state = step.state;
  require(state.ending == Ending::None, "The battle is over. Undo its end first");
  const int charge = piece - step.setting.slots;
  require(piece >= 0 && charge < state.charges.size() && (charge >= 0 || state.groups[piece].band != kNone),
          "There is no group ", piece + 1);
  const GroupId id = small(piece);
  const int most = charge >= 0 ? 1 : step.now().band(id).most;
  require(strength >= 0 && strength <= most, "That strength must be from 0 to ", most);
  if (charge >= 0) {
    state.charges[charge].lost = strength == 0;
    return step.emit({.kind = Happening::Corrected, .men = small(strength), .charge = small(charge)});
  }
  step.emit({.kind = Happening::Corrected, .who = step.now().who(id), .men = small(strength)});
  Action& action = state.action;
  // Men who are added join a fight that all of their group was in, but not a move that has been measured.
  const bool fighting = action.stage == Topic::Hits || action.stage == Topic::Melee;
  for (Party& party : action.parties) {
    if (party.group == id && fighting && !step.setting.counts_heads() && step.now().is_whole(party))
      party.men = kMaxParty;
    shrink_to_fit(party, id, strength);
  }
  shrink_to_fit(state.fell_back, id, strength);
  set_men(step, id, strength);
}

}  // namespace adjutant::skirmish
