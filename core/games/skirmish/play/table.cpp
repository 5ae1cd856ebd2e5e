// Setting up a volley or a melee at a table, where the player says who is in it.

#include "core/games/skirmish/play/step.hpp"

namespace adjutant::skirmish {
namespace {

void offer_each_target(const Step& step, Answer answer) {
  for (const GroupId target : step.now().groups_of(1 - step.state.active())) {
    answer.target = target;
    step.offer(answer);
  }
}

int most_firers(const Situation& now) {
  return std::min(now.men(now.state.active(), [&](GroupId id) { return now.range(id) > 0; }), kMaxParty);
}

void ask_attackers(const Step& step) {
  step.ask_pick();
  step.offer_counts({.verb = Verb::SetOurs}, 1, step.ours().men);
}

void ask_targets(const Step& step) {
  step.ask_pick();
  // More men in the target than there are firers cannot change a volley.
  step.offer_counts({.verb = Verb::SetTheirs}, 1,
                    step.state.firing() ? std::min(step.ours().men, step.theirs().men) : step.theirs().men);
}

void ask_circumstances(const Step& step) {
  step.ask_pick();
  const bool firing = step.state.firing();
  for (const auto& [party, men] : step.now().counts())
    step.offer_counts({.verb = party == 0 ? Verb::SetOurs : Verb::SetTheirs}, 1,
                      step.now().whole(step.action().parties[party].group).men);
  step.offer({.verb = Verb::Fight});
  if (firing) {
    step.offer({.verb = Verb::Fight, .cover = {true, false}});
    step.offer({.verb = Verb::Fight, .cover = {false, true}});
    step.offer({.verb = Verb::Fight, .cover = {true, true}});
  } else if (step.switches().flank) {
    step.offer({.verb = Verb::Fight, .flank = true});
  }
}

void take_table_pick(const Step& step, const Answer& answer) {
  Action& action = step.action();
  if (answer.verb == Verb::Fight) {
    action.cover = answer.cover;
    action.flank = answer.flank;
    action.stage = step.state.firing() ? Topic::Hits : Topic::Melee;
    return;
  }
  action.parties[answer.verb == Verb::SetOurs ? 0 : 1].men = answer.men;
  action.stage = action.stage == Topic::Attackers ? Topic::Targets : Topic::Circumstances;
}

}  // namespace

const Stage kAttackersStage{ask_attackers, take_table_pick, Needs::Both};
const Stage kTargetsStage{ask_targets, take_table_pick, Needs::BothOrHeads};
const Stage kCircumstancesStage{ask_circumstances, take_table_pick, Needs::BothOrHeads};

Action repeat_of_volley(const Situation& now) {
  Action volley = now.state.last_volley;
  auto& [firers, target] = volley.parties;
  if (target.group == kNone) return {};
  firers.men = std::min(firers.men, firers.group == kNone ? small(most_firers(now)) : now.whole(firers.group).men);
  const Party all = now.whole(target.group);
  target.men = now.setting.counts_heads() ? std::min(target.men, all.men) : all.men;
  if (firers.men > 0 && target.men > 0) volley.stage = Topic::Hits;
  return volley;
}

void offer_table_melees(const Step& step) {
  for (const GroupId id : step.now().groups_of(step.state.active()))
    offer_each_target(step, {.verb = Verb::Attack, .piece = id});
}

void offer_table_fire(const Step& step) {
  const Situation now = step.now();
  if (step.setting.counts_heads()) {
    for (int men = 1, most = most_firers(now); men <= most; ++men)
      offer_each_target(step, {.verb = Verb::Fire, .men = small(men)});
  } else {
    for (const GroupId id : now.groups_of(step.state.active())) {
      if (now.range(id) > 0) offer_each_target(step, {.verb = Verb::Fire, .piece = id});
    }
  }
  const Action again = repeat_of_volley(now);
  const auto& [firers, target] = again.parties;
  if (again.stage != Topic::None)
    step.offer({.verb = Verb::Again, .piece = firers.group, .target = target.group, .men = firers.men});
}

void start_table_fight(const Step& step, const Answer& answer) {
  const Situation now = step.now();
  if (answer.verb == Verb::Again) {
    step.action() = repeat_of_volley(now);
    return;
  }
  const Topic counting = answer.verb == Verb::Fire ? Topic::Targets : Topic::Attackers;
  step.action() = {.stage = step.setting.counts_heads() ? counting : Topic::Circumstances,
                   .parties = {answer.piece == kNone ? Party{kNone, answer.men} : now.whole(answer.piece),
                               now.whole(answer.target)}};
}

}  // namespace adjutant::skirmish
