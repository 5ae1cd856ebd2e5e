// Volleys and melees, on the map or at a table, and whether a casualty was the officer.

#include "core/games/skirmish/field/survey.hpp"
#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

Event fight_event(const Step& step, Happening kind) {
  const GroupId attacker = step.ours().group;
  return {.kind = kind,
          .side = step.state.active(),
          .who = step.now().who(attacker),
          .other = step.now().who(step.theirs().group),
          .from = attacker == kNone ? Cell{kNone} : step.group(attacker).cell,
          .to = step.group(step.theirs().group).cell,
          .men = step.theirs().men,
          .cover = step.action().cover[0],
          .flank = step.action().flank};
}

/// The party whose officer must be rolled for; kNone if there is none.
int party_in_doubt(const Action& action) {
  return index_where(ids<int>(2), [&](int party) {
    return action.fallen[party] > 0 && action.parties[party].men > 0 && action.parties[party].group != kNone;
  });
}

void ask_hits(const Step& step) {
  step.question.modifiers = step.now().modifiers(step.ours().men);
  step.ask_dice(step.state.active(), step.now().volley(step.ours().men, step.action().cover[0]));
}

void take_hits(const Step& step, const Answer& answer) {
  step.emit_roll(fight_event(step, Happening::Fired), answer);
  if (step.ours().group != kNone) step.group(step.ours().group).fired = true;
  if (!step.on_map()) {
    step.state.last_volley = {.parties = step.action().parties, .cover = step.action().cover};
    step.state.shots = static_cast<std::int16_t>(std::min(step.state.shots + step.ours().men, kMaxMen));
  }
  if (answer.tally.result() == 0) return step.finish();
  step.action().dice = answer.tally.result();
  step.action().stage = Topic::Saves;
}

void ask_saves(const Step& step) {
  const Party target = step.theirs();
  step.ask_count(step.now().side(target.group),
                 count_throw(saves_due(step.action().dice, target.men),
                             save_marks(step.setting.rules, step.now().armour(target.group), step.action().cover[1])));
}

void take_saves(const Step& step, const Answer& answer) {
  step.emit_roll(
      {.kind = Happening::Saved, .who = step.now().who(step.theirs().group), .cover = step.action().cover[1]}, answer);
  // A target as large as the volley was only given as "so many or more".
  const bool exact = step.theirs().men < step.ours().men;
  lose(step, kDefenders, answer.tally.men_lost(), answer.tally.horses_lost());
  if (step.setting.counts_heads() && (exact || step.group(step.theirs().group).men == 0))
    step.state.last_volley.parties[1].men = step.theirs().men;
  step.after_losses(Topic::None);
}

void ask_melee(const Step& step) {
  step.question.modifiers = step.now().modifiers(step.ours().men);
  step.ask_shared_dice(step.now().melee(step.ours(), step.theirs(), step.action().flank));
}

void take_melee(const Step& step, const Answer& answer) {
  step.emit_roll(fight_event(step, Happening::Fought), without_extra_losses(step, answer));
  for (int party = 0; party < 2; ++party)
    lose(step, party, answer.tally.men_lost(party), answer.tally.horses_lost(party));
  step.after_losses(step.switches().morale ? Topic::Morale : Topic::None);
}

void ask_officer(const Step& step) {
  Action& action = step.action();
  if (const int party = party_in_doubt(action); party != kNone) {
    const Party survivors = action.parties[party];
    return step.ask_dice(step.now().side(survivors.group),
                         officer_throw(survivors.men + action.fallen[party], action.fallen[party]), party);
  }
  if (action.after == Topic::None) return step.finish();
  // A melee on the far bank may roll for the officer again.
  if (action.after == Topic::Arrival) step.use_up_dice();
  action.stage = action.after;
  action.after = Topic::None;
  action.fallen = {};
}

void take_officer(const Step& step, const Answer& answer) {
  const int party = party_in_doubt(step.action());
  const GroupId id = step.action().parties[party].group;
  step.emit_roll({.kind = Happening::Officer, .who = step.now().who(id)}, answer);
  if (answer.tally.result() == 1) {
    step.group(id).officer = false;
    step.state.officer_lost[step.now().side(id)] = true;
  }
  step.action().fallen[party] = 0;
}

}  // namespace

const Stage kHitsStage{ask_hits, take_hits, Needs::BothOrHeads};
const Stage kSavesStage{ask_saves, take_saves, Needs::BothOrHeads};
const Stage kMeleeStage{ask_melee, take_melee, Needs::Both};
const Stage kOfficerStage{ask_officer, take_officer};

void offer_map_fire(const Step& step) {
  const Situation now = step.now();
  const Survey survey(now);
  const int side = step.state.active();
  const auto enemies = now.groups_of(1 - side) | std::ranges::to<FixedVector<GroupId, kMaxGroups>>();
  for (const GroupId id : now.groups_of(side)) {
    if (now.order_bar(id) != OrderBar::None) continue;
    for (const GroupId target : enemies) {
      if (survey.shot_bar(id, target) == ShotBar::None) step.offer({.verb = Verb::Fire, .piece = id, .target = target});
    }
  }
}

void start_map_volley(const Step& step, const Answer& answer) {
  step.action() = {.stage = Topic::Hits,
                   .parties = {step.now().whole(answer.piece), step.now().whole(answer.target)},
                   .cover = {step.now().in_cover(answer.piece), step.now().in_cover(answer.target)}};
}

}  // namespace adjutant::skirmish
