// Falling back after a melee, routing, running and rallying.

#include "core/games/skirmish/field/reach.hpp"
#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

/// Lower is better for men in retreat: nearer their baseline, and then in cover.
int danger(const Setting& setting, int side, Cell cell) {
  return 2 * setting.rows_from_baseline(side, cell) + (setting.ground(cell).cover ? 0 : 1);
}

/// An empty neighbour that is not next to the enemy whom they fought; kNone if there is none.
Cell place_to_fall_back(const Situation& now, GroupId id, GroupId enemy) {
  const Survey survey(now);
  const Setting& setting = now.setting;
  const int side = now.side(id);
  Cell best = kNone;
  for (int direction = 0; direction < setting.board.directions(); ++direction) {
    const Cell cell = survey.step(side, now.group(id).cell, direction);
    if (cell == kNone || survey.at(cell) != kNone || setting.board.distance(cell, now.group(enemy).cell) < 2) continue;
    if (best == kNone || danger(setting, side, cell) < danger(setting, side, best)) best = cell;
  }
  return best;
}

/// Ends the action first, as its parties may be about to change slots.
Party finish_for_loser(const Step& step) {
  const Party party = step.action().parties[step.action().loser];
  step.finish();
  return party;
}

void flee(const Step& step, GroupId id) {
  const Group& group = step.group(id);
  strike_off(step, {.kind = Happening::Fled, .who = step.now().who(id), .from = group.cell, .men = group.men});
}

void run_for_baseline(const Step& step, GroupId id) {
  const Situation now = step.now();
  const Survey survey(now);
  const Reach reach(survey, now.whole(id));
  if (reach.leaves_field()) return flee(step, id);
  const Cell from = step.group(id).cell;
  Cell best = from;
  for (const Cell cell : reach.cells()) {
    if (survey.at(cell) == kNone && danger(step.setting, now.side(id), cell) < danger(step.setting, now.side(id), best))
      best = cell;
  }
  step.emit({.kind = Happening::Ran, .who = now.who(id), .from = from, .to = best});
  step.group(id).cell = best;
}

void ask_morale(const Step& step) { step.ask_shared_dice({.kind = Throw::Kind::Contest}); }

void take_morale(const Step& step, const Answer& answer) {
  Action& action = step.action();
  action.loser = answer.tally.result();
  const GroupId id = action.parties[action.loser].group;
  const GroupId enemy = action.parties[1 - action.loser].group;
  Event event{.kind = Happening::Morale, .who = step.now().who(id), .other = step.now().who(enemy)};
  if (!step.on_map()) event.scale = step.state.scale;
  step.emit_roll(event, answer);
  if (step.on_map()) {
    const Cell to = place_to_fall_back(step.now(), id, enemy);
    if (to == kNone) return corner(step, finish_for_loser(step));
    step.emit({.kind = Happening::FellBack, .who = event.who, .from = step.group(id).cell, .to = to});
    step.group(id).cell = to;
  }
  if (step.group(id).routed) return step.finish();
  action.stage = Topic::Order;
}

void ask_good_order(const Step& step) {
  step.ask_dice(step.now().side(step.action().parties[step.action().loser].group), {.kind = Throw::Kind::Single});
}

void take_good_order(const Step& step, const Answer& answer) {
  const Party party = finish_for_loser(step);
  if (keeps_order(step.setting.rules, answer.tally.result())) {
    if (!step.on_map()) step.state.fell_back = party;
    return step.emit_roll({.kind = Happening::Steadied, .who = step.now().who(party.group)}, answer);
  }
  const GroupId id = rout(step, party);
  step.emit_roll({.kind = Happening::Routed,
                  .who = step.now().who(id),
                  .other = id == party.group ? Who{} : step.now().who(party.group),
                  .men = party.men},
                 answer);
}

void take_rally(const Step& step, const Answer& answer) {
  const Party party = step.ours();
  Group& group = step.group(party.group);
  group.tested = true;
  group.routed = !keeps_order(step.setting.rules, answer.tally.result());
  step.emit_roll({.kind = Happening::Rallied, .who = step.now().who(party.group)}, answer);
  if (group.routed && !step.on_map()) {
    step.action().stage = Topic::Running;
    return;
  }
  step.finish();
  if (group.routed) return run_for_baseline(step, party.group);
  rejoin_band(step, party.group);
}

void ask_running(const Step& step) {
  step.question.topic = Topic::Running;
  step.question.source = Source::Fact;
  step.question.seat = step.state.active();
  step.offer({.verb = Verb::Stay});
  step.offer({.verb = Verb::Leave});
}

void take_running(const Step& step, const Answer& answer) {
  const Party party = finish_for_loser(step);
  if (answer.verb == Verb::Leave) return flee(step, party.group);
  step.emit({.kind = Happening::Ran,
             .who = step.now().who(party.group),
             .total = step.now().pace(party),
             .scale = step.state.scale});
}

}  // namespace

const Stage kMoraleStage{ask_morale, take_morale, Needs::Both};
const Stage kGoodOrderStage{ask_good_order, take_good_order, Needs::Both};
const Stage kRallyStage{ask_good_order, take_rally, Needs::Ours};
const Stage kRunningStage{ask_running, take_running, Needs::Ours};

GroupId rout(const Step& step, Party party) {
  const GroupId apart = step.on_map() || step.group(party.group).routed ? party.group : detach(step, party);
  const GroupId id = apart == kNone ? party.group : apart;
  step.group(id).routed = step.group(id).tested = true;
  return id;
}

void rejoin_band(const Step& step, GroupId id) {
  const Group& group = step.group(id);
  // At a table a band keeps the slot of its own index.
  const GroupId host(group.band);
  if (step.setting.keeps_place(host) && host != id && !step.group(host).routed &&
      step.group(host).men + group.men <= step.now().most(id))
    transfer(step, {id, group.men}, host);
}

void corner(const Step& step, Party party) {
  step.emit({.kind = Happening::Cornered, .who = step.now().who(rout(step, party))});
}

}  // namespace adjutant::skirmish
