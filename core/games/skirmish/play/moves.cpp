// Moving on the map: splitting, merging, crossing water and closing with the enemy.

#include "core/games/skirmish/field/reach.hpp"
#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

/// Attackers need a place to themselves: an empty one, or their own if nobody stays out of the fight.
bool can_attack_from(const Survey& survey, Party party, Cell cell) {
  return survey.at(cell) == kNone || (survey.at(cell) == party.group && survey.now().is_whole(party));
}

void offer_party(const Step& step, const Survey& survey, Party party) {
  using Way = Reach::Way;
  const Grid& grid = step.setting.board;
  const Reach reach(survey, party);
  for (const Cell cell : reach.cells()) {
    if (!reach.meets_enemy(cell) || !can_attack_from(survey, party, cell)) continue;
    for (int direction = 0; direction < grid.directions(); ++direction) {
      const Way way = reach.way_against(cell, direction);
      if (way == Way::None) continue;
      step.offer({.verb = Verb::Attack,
                  .piece = party.group,
                  .target = survey.at(grid.neighbour(cell, direction)),
                  .crosses = way == Way::Crossing,
                  .cell = cell});
    }
  }
  for (const Cell cell : reach.cells()) {
    if (survey.at(cell) == party.group || survey.bar(party, cell) != Bar::None) continue;
    step.offer(
        {.verb = Verb::Move, .piece = party.group, .crosses = reach.way_to(cell) == Way::Crossing, .cell = cell});
  }
}

/// Those who get over go on with their move. At a table they have none to make.
void leave_water(const Step& step, int drowned) {
  lose(step, 0, drowned, 0);
  step.after_losses(step.on_map() ? Topic::Arrival : Topic::None);
}

void carry_charges(const Step& step, Party party, Cell to) {
  for (int charge = 0; charge < step.state.charges.size(); ++charge) {
    if (!step.now().carries(party, charge)) continue;
    Cell& cell = step.state.charges[charge].cell;
    step.emit({.kind = Happening::Carried,
               .who = step.now().who(party.group),
               .from = cell,
               .to = to,
               .total = step.setting.slots + charge,
               .charge = charge});
    cell = to;
  }
}

void reach_charges(const Step& step, GroupId id, Cell cell) {
  for (int index = 0; index < step.state.charges.size(); ++index) {
    const Charge& charge = step.state.charges[index];
    if (charge.cell == cell && !charge.lost)
      step.emit({.kind = Happening::Reached, .who = step.now().who(id), .charge = index});
  }
}

/// The group that the men are in afterwards; kNone if they could not go.
GroupId go_to(const Step& step, Party party, Cell to) {
  const Situation now = step.now();
  const Survey survey(now);
  const Who source = now.who(party.group);
  const Cell from = step.group(party.group).cell;
  if (to == from) return party.group;
  // A correction made during a crossing can fill the place that they were making for.
  if (survey.bar(party, to) != Bar::None) return kNone;
  if (const GroupId host = survey.at(to); host != kNone) {
    step.emit(
        {.kind = Happening::Joined, .who = source, .other = now.who(host), .from = from, .to = to, .men = party.men});
    carry_charges(step, party, to);
    step.group(host).moved = small(step.group(host).moved + party.men);
    transfer(step, party, host);
    return host;
  }
  const bool whole = now.is_whole(party);
  const GroupId id = detach(step, party);
  if (id == kNone) return kNone;
  step.emit({.kind = Happening::Moved,
             .who = now.who(id),
             .other = whole ? Who{} : source,
             .from = from,
             .to = to,
             .men = party.men});
  reach_charges(step, id, to);
  if (whole) carry_charges(step, party, to);
  step.group(id).cell = to;
  step.group(id).moved = party.men;
  return id;
}

void ask_detach(const Step& step) {
  step.ask_pick();
  step.question.cue = true;
  offer_party(step, Survey(step.now()), step.ours());
  if (step.question.options.empty()) step.offer({.verb = Verb::Stay});
}

void take_detach(const Step& step, const Answer& answer) {
  if (answer.verb != Verb::Stay) return start_move(step, step.ours(), answer);
  step.action() = {};
}

void ask_crossing(const Step& step) {
  step.ask_count(step.now().side(step.ours().group), crossing_throw(step.setting.rules, step.ours().men));
}

void take_crossing(const Step& step, const Answer& answer) {
  step.emit_roll({.kind = Happening::Crossed, .who = step.now().who(step.ours().group)},
                 without_extra_losses(step, answer));
  if (answer.tally.result() == 0 || !step.switches().crossing_saves) return leave_water(step, answer.tally.result());
  step.action().dice = answer.tally.result();
  step.action().stage = Topic::CrossingSaves;
}

void ask_crossing_saves(const Step& step) {
  step.ask_count(step.now().side(step.ours().group),
                 crossing_save_throw(step.setting.rules, saves_due(step.action().dice, step.ours().men)));
}

void take_crossing_saves(const Step& step, const Answer& answer) {
  step.emit_roll({.kind = Happening::Saved, .who = step.now().who(step.ours().group)}, answer);
  leave_water(step, answer.tally.result());
}

void arrive(const Step& step) {
  Action& action = step.action();
  const GroupId id = action.destination == kNone ? GroupId{kNone} : go_to(step, step.ours(), action.destination);
  // Neither a plain move nor a split uses up dice, so taking an attack back and sending other men gains nothing.
  if (id == kNone || step.theirs().men == 0) {
    action = {};
    return;
  }
  action.origin = step.ours().group;
  step.ours() = step.now().whole(id);
  step.group(id).moved = step.group(id).men;
  action.flank = step.switches().flank && step.now().outflanks(id, step.theirs().group);
  action.stage = Topic::Melee;
}

}  // namespace

const Stage kDetachStage{ask_detach, take_detach, Needs::Ours};
const Stage kCrossingStage{ask_crossing, take_crossing, Needs::Ours};
const Stage kCrossingSavesStage{ask_crossing_saves, take_crossing_saves, Needs::Ours};
const Stage kArrivalStage{arrive, nullptr, Needs::Ours};

void offer_map_moves(const Step& step) {
  const Situation now = step.now();
  const Survey survey(now);
  const bool can_split = now.free_slot() != kNone;
  for (const GroupId id : now.groups_of(step.state.active())) {
    if (now.order_bar(id) != OrderBar::None) continue;
    const Party party = now.movers(id);
    if (!can_split && !now.is_whole(party)) continue;
    offer_party(step, survey, party);
    if (can_split) step.offer_counts({.verb = Verb::Split, .piece = id}, 1, party.men - 1);
  }
}

void start_move(const Step& step, Party party, const Answer& answer) {
  step.action() = {.stage = answer.crosses ? Topic::Crossing : Topic::Arrival,
                   .parties = {party, answer.target == kNone ? Party{} : step.now().whole(answer.target)},
                   .destination = answer.cell};
}

}  // namespace adjutant::skirmish
