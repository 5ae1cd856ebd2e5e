#include "core/games/skirmish/play/step.hpp"

#include "core/games/skirmish/field/throws.hpp"

namespace adjutant::skirmish {
namespace {

const Stage& stage_of(Topic topic) {
  static constexpr std::array kStages{
      &kOrdersStage,  &kInitiativeStage,    &kOrdersStage,    &kOrdersStage,        &kDetachStage,    &kAttackersStage,
      &kTargetsStage, &kCircumstancesStage, &kCrossingStage,  &kCrossingSavesStage, &kArrivalStage,   &kHitsStage,
      &kSavesStage,   &kMeleeStage,         &kOfficerStage,   &kMoraleStage,        &kGoodOrderStage, &kRallyStage,
      &kRunningStage, &kWhichRollStage,     &kAsideDiceStage, &kReportStage,        &kScaleStage,     &kWeatherStage};
  static_assert(kStages.size() == static_cast<std::size_t>(Topic::Weather) + 1);
  return *kStages[static_cast<std::size_t>(topic)];
}

bool has_its_men(const Step& step, Needs needs) {
  if (needs == Needs::Nobody) return true;
  const bool heads = needs == Needs::BothOrHeads && step.state.firing() && step.setting.counts_heads();
  if (step.ours().men == 0 || (step.ours().group == kNone && !heads)) return false;
  return needs == Needs::Ours || (step.theirs().men > 0 && step.theirs().group != kNone);
}

void note_luck(Question& question) {
  const bool saves = question.topic == Topic::Saves || question.topic == Topic::CrossingSaves;
  const bool melee = question.topic == Topic::Melee;
  if (question.topic == Topic::Hits) question.dice_thrown = question.dice.men[0];
  if (!saves && !melee && question.topic != Topic::Hits) return;
  question.luck = saves ? "saves" : (melee ? "blows in melee" : "hits");
  for (const Answer& option : question.options)
    question.yields.push_back(
        small(saves ? question.dice.men[0] - option.tally.men_lost()
                    : option.tally.men_lost(melee && !question.by_defender ? kDefenders : kAttackers)));
}

int actor(const Action& action) {
  if (action.origin != kNone) return action.origin;
  return action.parties[0].group == kNone ? kMaxGroups : int{action.parties[0].group};
}

}  // namespace

void Step::emit(Event event) const {
  if (events == nullptr) return;
  event.turn = state.turn;
  if (event.side == kNone && event.who.band != kNone) event.side = small(setting.bands[event.who.band].side);
  events->push_back(event);
}

void Step::emit_roll(Event event, const Answer& answer) const {
  if (events == nullptr) return;
  event.dice = question.dice;
  event.modifiers = question.modifiers;
  event.tally = answer.tally;
  if (Generator generator(answer.cast); answer.cast != 0) question.dice.roll(generator, &event.faces);
  emit(event);
}

void Step::offer_counts(Answer answer, int fewest, int most) const {
  for (int men = fewest; men <= most; ++men) {
    answer.men = small(men);
    offer(answer);
  }
}

void Step::ask_pick() const {
  question.topic = action().stage;
  question.seat = state.active();
  question.compound = true;
}

void Step::ask_dice(int seat, const Throw& dice, int which) const {
  constexpr int kPhases = 5;
  question.topic = action().stage == Topic::None ? Topic::Initiative : action().stage;
  question.source = Source::Dice;
  question.seat = seat;
  question.dice = dice;
  // Keyed by who acts and not by the target, so that taking a shot back and aiming elsewhere gains nothing.
  question.key = {.turn = state.turn,
                  .purpose = (static_cast<int>(question.topic) * kPhases + static_cast<int>(state.phase)) * 2 + which,
                  .unit = actor(action()),
                  .repeat = state.actions[actor(action())]};
  dice.for_each_outcome([this](const Tally& tally, double chance) {
    offer({.verb = Verb::Roll, .tally = tally});
    question.weights.push_back(chance);
  });
  note_luck(question);
}

void Step::ask_count(int seat, Throw dice) const {
  question.modifiers.extra_dice = small(dice_added(dice.men[0], state.extra_dice));
  dice.men[0] = small(dice.men[0] + question.modifiers.extra_dice);
  ask_dice(seat, dice);
}

void Step::ask_shared_dice(const Throw& dice) const {
  const int active = state.active();
  const bool other = setting.options.rolls_real_dice(1 - active) && !setting.options.rolls_real_dice(active);
  question.by_defender = other;
  ask_dice(other ? 1 - active : active, dice);
}

void Step::after_losses(Topic stage) const {
  action().stage = Topic::Officer;
  action().after = stage;
}

void Step::use_up_dice() const { ++state.actions[actor(action())]; }

void Step::finish() const {
  if (ours().men > 0 || ours().group != kNone) use_up_dice();
  action() = {};
}

void run_on(const Step& step, Until until) {
  Question& question = step.question;
  while (true) {
    question.reset();
    question.dice = {};
    question.modifiers = {};
    question.by_defender = false;
    if (step.state.over() || (until == Until::ActionEnds && step.action().stage == Topic::None)) return;
    const Stage& stage = stage_of(step.action().stage);
    if (has_its_men(step, stage.needs)) {
      stage.run(step);
    } else {
      step.finish();
    }
    if (question.options.size() > 1 || question.cue || question.by_chance()) return;
    if (!question.options.empty()) stage_of(question.topic).take(step, question.options.front());
  }
}

void answer_and_run_on(const Step& step, const Answer& answer, Until until) {
  if (step.question.dice.is_by_the_man()) step.state.extra_dice = 0;
  stage_of(step.question.topic).take(step, answer);
  run_on(step, until);
}

}  // namespace adjutant::skirmish
