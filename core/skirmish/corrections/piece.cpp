// Correcting the strength or the place of a group or a charge.

#include "core/skirmish/corrections/corrections.hpp"
#include "core/skirmish/field/survey.hpp"

namespace adjutant::skirmish {
namespace {

/// Men who are added join a fight that all of their group was in, but not a move that has been measured.
void refit_parties(const Step& step, GroupId id, int strength) {
  Action& action = step.action();
  const bool fighting = (action.stage == Topic::Hits || action.stage == Topic::Melee) && !step.setting.counts_heads();
  for (Party* party : {&step.ours(), &step.theirs(), &step.state.fell_back}) {
    if (party->group != id) continue;
    party->men = small(std::min(fighting && step.now().is_whole(*party) ? kMaxParty : int{party->men}, strength));
  }
}

void set_strength(const Step& step, GroupId id, int strength) {
  State& state = step.state;
  Group& group = step.group(id);
  const int side = step.now().side(id);
  const bool returns = group.men == 0 && strength > 0;
  if (returns && step.on_map()) group.cell = Survey(step.now()).nearest_vacancy(side, group.cell);
  if (group.officer && (returns || (group.men > 0 && strength == 0))) state.officer_lost[side] = !returns;
  step.emit({.kind = Happening::Corrected,
             .who = step.now().who(id),
             .to = returns ? group.cell : Cell{kNone},
             .men = small(strength),
             .total = group.men,
             .officer = returns && group.officer});
  state.ledger.amend(step.setting, group.band, strength - group.men);
  state.home[side] = static_cast<std::int16_t>(state.ledger.home(step.setting, side));
  refit_parties(step, id, strength);
  set_men(step, id, strength);
}

/// Men who are added were thought lost or home. When the army has no more of those, they were counted in another part
/// of the same band, such as its routers.
void correct_strength(const Step& step, GroupId id, int strength) {
  const int band = step.group(id).band;
  int wanting = strength - step.group(id).men - step.state.ledger.missing(step.setting, band);
  for (const GroupId other : step.now().slots()) {
    const int men = other != id && step.group(other).band == band ? std::min<int>(wanting, step.group(other).men) : 0;
    if (men <= 0) continue;
    wanting -= men;
    set_strength(step, other, step.group(other).men - men);
  }
  set_strength(step, id, strength);
}

void lose_a_man(const Step& step, GroupId id) {
  const Group& group = step.group(id);
  refit_parties(step, id, group.men - 1);
  strike_off(step, {.kind = Happening::Corrected,
                    .fact = Fact::Loss,
                    .who = step.now().who(id),
                    .from = group.cell,
                    .men = 1,
                    .total = static_cast<std::int16_t>(group.men - 1)});
}

/// Dice that have been thrown stand, but a move or a fight that has yet to be rolled for must be chosen afresh.
void correct_place(const Step& step, GroupId id, Cell cell) {
  const Situation now = step.now();
  Action& action = step.action();
  for (int charge = 0; charge < step.state.charges.size(); ++charge) {
    if (now.carries(now.whole(id), charge)) step.state.charges[charge].cell = cell;
  }
  step.emit({.kind = Happening::Corrected,
             .fact = Fact::Position,
             .who = now.who(id),
             .from = step.group(id).cell,
             .to = cell});
  step.group(id).cell = cell;
  if (!is_acting(step, id)) return;
  if (action.stage == Topic::Saves && step.theirs().group == id) action.cover[1] = step.setting.ground(cell).cover;
  const bool thrown = action.stage == Topic::Saves || action.stage == Topic::Morale || action.stage == Topic::Order ||
                      action.stage == Topic::Rally ||
                      (action.stage == Topic::Officer && action.after != Topic::Arrival);
  if (!thrown) unwind(step);
}

void correct_charge(const Step& step, int index, const Correction& correction) {
  Charge& charge = step.state.charges[index];
  Event event{.kind = Happening::Corrected, .charge = small(index)};
  if (correction.kind == Correction::Kind::Position) {
    event.fact = Fact::Position;
    event.to = charge.cell = static_cast<Cell>(correction.value);
  } else {
    require(correction.kind == Correction::Kind::Strength, "A charge has only its place, and whether it is in play.");
    event.men = small(correction.value);
    charge.lost = correction.value == 0;
  }
  step.emit(event);
}

}  // namespace

std::vector<Cell> places_for(const Situation& now, int piece) {
  const int charge = piece - now.setting.slots;
  if (!now.on_map() || (charge >= 0 ? now.state.charges[charge].lost : now.state.groups[piece].men == 0)) return {};
  const Survey survey(now);
  std::vector<Cell> cells;
  for (const Cell cell : ids<Cell>(now.setting.grid.size())) {
    if (charge >= 0 ? !now.setting.ground(cell).impassable && cell != now.state.charges[charge].cell
                    : survey.is_vacant(cell))
      cells.push_back(cell);
  }
  return cells;
}

int greatest_strength(const Situation& now, int piece) {
  if (piece >= now.setting.slots) return 1;
  const GroupId id = small(piece);
  const Group& group = now.group(id);
  const bool no_room = group.men == 0 && now.on_map() && Survey(now).nearest_vacancy(now.side(id), group.cell) == kNone;
  return no_room ? 0 : now.most(id);
}

void check_piece(const Situation& now, int piece) {
  const int charge = piece - now.setting.slots;
  require(piece >= 0 && charge < now.state.charges.size() && (charge >= 0 || now.state.groups[piece].band != kNone),
          "There is no group {}.", piece + 1);
}

void correct_piece(const Step& step, const Correction& correction) {
  const Situation now = step.now();
  const int piece = correction.piece;
  const int value = correction.value;
  check_piece(now, piece);
  const int most = greatest_strength(now, piece);
  require(correction.kind != Correction::Kind::Strength || (value >= 0 && value <= most),
          "That strength must be from 0 to {}.", most);
  require(correction.kind != Correction::Kind::Position || std::ranges::contains(places_for(now, piece), value),
          "They cannot be put there.");
  if (piece >= step.setting.slots) return correct_charge(step, piece - step.setting.slots, correction);
  const GroupId id = small(piece);
  if (correction.kind == Correction::Kind::Position) return correct_place(step, id, static_cast<Cell>(value));
  if (correction.kind == Correction::Kind::Strength) {
    require(!now.is_awaited(id) || bring_on(step, now.due_in(id)), "The field has no room for them.");
    return correct_strength(step, id, value);
  }
  if (correction.kind == Correction::Kind::Loss) {
    require(value == 1 && now.group(id).men > 0, "A group that has men loses them one at a time.");
    return lose_a_man(step, id);
  }
  correct_state(step, id, correction.name, value);
}

}  // namespace adjutant::skirmish
