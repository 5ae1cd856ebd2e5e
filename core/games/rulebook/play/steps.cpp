// Running a procedure, a step at a time.

#include <bit>
#include "core/games/rulebook/field/orders.hpp"
#include "core/games/rulebook/field/outlook.hpp"
#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

constexpr int kEffortOfStep = 20;

std::uint16_t pick_bit(const State& state) { return bit<std::uint16_t>(state.stack.size() - 1); }

bool in_trigger(const State& state) {
  return std::ranges::any_of(state.stack, [](const Frame& frame) { return frame.at.list == List::Triggers; });
}

int noting_factors(const Play& play, Evaluator& evaluator, const Frame& frame, Factor::To to, int number) {
  const Step& step = play.rules.step(frame.at);
  return with_factors(evaluator, step, to, number, Scope::of(frame),
                      [&](int factor, Adjustment adjustment, int amount) {
                        const Sentence& says = step.factors[factor].says;
                        play.spend_on_events(1 + static_cast<int>(says.gaps.size()));
                        if (play.events == nullptr) return;
                        const bool said = !play.events->empty() && play.events->back().kind == Happening::Factor &&
                                          play.events->back().part == factor && play.events->back().at == frame.at;
                        if (!said) fill_gaps(play, says, frame);
                        play.log({.kind = Happening::Factor,
                                  .at = frame.at,
                                  .part = factor,
                                  .value = amount,
                                  .extra = static_cast<int>(adjustment)});
                      });
}

/// The step has its dice, card, choice or value.
void conclude(const Play& play, Frame& frame, int plain) {
  const Step& step = play.rules.step(frame.at);
  Evaluator evaluator = play.noting_evaluator();
  const int value = frame.values[frame.at.step] = noting_factors(play, evaluator, frame, Factor::To::Result, plain);
  play.spend(evaluator.work());
  if (!step.factors.empty() || (step.value && !step.has_effects() && step.callee == kNone && !step.quiet))
    play.emit({.kind = Happening::Valued, .at = frame.at, .who = frame.roles.actor(), .value = value, .extra = plain});
  frame.dice = frame.need = 0;
  apply_effects(play, frame);
  frame.stage = step.wait ? Stage::Wait : Stage::Call;
  if (step.move) begin_step_move(play, frame);
}

/// False when the step needs none that has not been told.
bool ask_fact(const Play& play, Frame& frame) {
  if (play.state.on_map) measure_facts(play, frame.roles, play.rules.step(frame.at).reads.facts & ~play.state.told);
  if ((play.rules.step(frame.at).reads.facts & ~play.state.told) == 0) return false;
  assume_facts(play, frame.roles);
  Evaluator evaluator = play.evaluator();
  Outlook outlook(evaluator);
  outlook.look_at_step(frame);
  const std::uint32_t wanted = outlook.facts & ~play.state.told;
  if (wanted == 0) {
    play.spend(evaluator.work());
    return false;
  }
  play.ask(Stage::Check, frame.roles.actor(), Source::Fact);
  const int fact = std::countr_zero(wanted);
  offer_values(play, fact);
  if (play.state.on_map) {
    // With nobody to look at the map, it is as usual.
    std::vector<Answer>& options = play.question.options;
    const auto usual = std::ranges::find(options, play.state.facts[fact], &Answer::value);
    if (usual != options.end()) std::rotate(options.begin(), usual, usual + 1);
    play.question.for_people = static_cast<int>(options.size()) - 1;
  }
  return true;
}

void begin_step(const Play& play, Frame& frame) {
  if (ask_fact(play, frame)) return;
  const Step& step = play.rules.step(frame.at);
  const Scope scope = Scope::of(frame);
  Evaluator evaluator = play.noting_evaluator();
  frame.values[frame.at.step] = frame.details[frame.at.step] = 0;
  if (!evaluator.holds(step.when, scope) && frame.at.list != List::Triggers) {
    frame.details[frame.at.step] = kPassedOver;
    frame.stage = Stage::Next;
  } else if (step.die != kNone) {
    const int dice =
        noting_factors(play, evaluator, frame, Factor::To::Dice, evaluator.number(step.dice, scope, step.usual_dice));
    frame.dice = std::clamp(dice + std::exchange(play.state.extra_dice, 0), 0, most_dice(step));
    frame.need = noting_factors(play, evaluator, frame, Factor::To::Need, evaluator.number(step.need, scope));
    frame.stage = Stage::Roll;
  } else if (step.deck != kNone || step.chooses()) {
    frame.stage = step.chooses() ? Stage::Choose : Stage::Draw;
  } else {
    conclude(play, frame, step.value ? evaluator.value(step.value.root, scope) : 0);
  }
  play.spend(evaluator.work() + kEffortOfStep + static_cast<int>(step.factors.size()));
}

void pick_on_map(const Play& play, Frame& frame) {
  const Step& step = play.rules.step(frame.at);
  Evaluator evaluator = play.evaluator();
  Scope scope = Scope::of(frame);
  for (const HolderId each : play.setting.unit_ids()) {
    scope.roles.each = each;
    const bool meant =
        is_member(play.setting, play.state, frame, each) &&
        (step.on_map ? evaluator.holds(step.on_map, scope)
                     : frame.roles.unit != kNone && evaluator.field.distance(frame.roles.unit, each) <= 1);
    if (meant) play.change(each).picked |= pick_bit(play.state);
  }
  play.spend(evaluator.work() + play.setting.units());
  frame.stage = Stage::Next;
}

void ask_choice(const Play& play, const Frame& frame, HolderId asked) {
  const Step& step = play.rules.step(frame.at);
  play.ask(Stage::Choose, asked, step.is_yes_or_no() ? Source::Fact : Source::Choice);
  play.question.secret = step.confidential && play.setting.keeps_secrets();
  if (step.among != Step::Among::None) {
    for (const int value : landmarks_for(play.setting, play.state, step, frame.roles))
      play.offer({.verb = Verb::Choose, .value = value});
    if (play.question.options.empty()) play.offer({.verb = Verb::Choose});
    return;
  }
  if (play.state.on_map && step.on_map)
    return play.offer({.verb = Verb::Choose, .value = play.evaluator().holds(step.on_map, Scope::of(frame)) ? 0 : 1});
  for (int choice = 0; choice < std::max<int>(step.choices.size(), 2); ++choice)
    play.offer({.verb = Verb::Choose, .value = choice});
}

void ask_picks(const Play& play, Frame& frame) {
  const Step& step = play.rules.step(frame.at);
  if (play.state.on_map && (step.on_map || step.ask.text.empty())) return pick_on_map(play, frame);
  play.ask(Stage::Pick, frame.roles.actor(), Source::Fact);
  play.offer({.verb = Verb::Done});
  Evaluator evaluator = play.evaluator();
  Scope scope = Scope::of(frame);
  const Reads reads = play.rules.reads(step.when);
  for (const HolderId each : play.setting.unit_ids()) {
    scope.roles.each = each;
    if (is_member(play.setting, play.state, frame, scope.roles.each) &&
        (reads.facts != 0 || play.setting.is_secret(reads) || evaluator.holds(step.when, scope)))
      play.offer({.verb = Verb::Pick, .piece = scope.roles.each});
  }
  play.question.work += evaluator.work() + play.setting.units();
}

void call(const Play& play, Frame& frame) {
  const Step& step = play.rules.step(frame.at);
  frame.stage = Stage::Return;
  if (step.callee == kNone) return;
  Evaluator evaluator = play.evaluator();
  const Scope scope = Scope::of(frame);
  const HolderId holder = evaluator.holder(step.as_unit, scope, frame.roles.actor());
  const HolderId target = evaluator.holder(step.as_target, scope, frame.roles.target);
  const int turns = std::min(evaluator.number(step.in_turns, scope), kMostValue);
  const auto callee = static_cast<std::int16_t>(step.callee);
  play.spend(evaluator.work());
  if (holder == kNone) return;
  if (!step.in_turns)
    return push_frame(play, {List::Procedures, callee}, play.setting.roles_of(holder, target),
                      frame.values[frame.at.step]);
  if (play.state.put_off.full()) return play.emit({.kind = Happening::CutShort});
  play.state.put_off.push_back(
      {play.state.turn + std::max(turns, 1), callee, holder, target, frame.values[frame.at.step]});
}

void pop_frame(const Play& play) {
  State& state = play.state;
  const Frame& frame = state.stack.back();
  const Procedure& procedure = play.rules.procedure(frame.at);
  if (const bool has_caller = state.stack.size() > 1 && frame.at.list == List::Procedures;
      has_caller && procedure.gives) {
    Evaluator evaluator = play.evaluator();
    Frame& caller = state.stack[state.stack.size() - 2];
    if (caller.stage == Stage::Return)
      caller.values[caller.at.step] = evaluator.value(procedure.gives.root, Scope::of(frame));
    play.spend(evaluator.work());
  }
  if (frame.at.list == List::Actions)
    play.emit({.kind = Happening::Finished, .at = {frame.at.list, frame.at.procedure}, .who = frame.roles.unit});
  // A step that ends its procedure may leave some of those picked unvisited.
  for (const HolderId unit : ids<HolderId>(frame.roles.each == kNone ? 0 : play.setting.units())) {
    if ((state.holders[unit].picked & pick_bit(state)) != 0) play.change(unit).picked ^= pick_bit(state);
  }
  state.stack.pop_back();
}

void end_as_told(const Play& play, Frame& frame) {
  const Ending ending = play.rules.step(frame.at).ends;
  frame.stage = Stage::Next;
  if (ending == Ending::None) return;
  if (ending > Ending::Action) play.state.ending = std::max(play.state.ending, ending);
  // A trigger ends only itself at once: what set it off is finished first.
  for (bool last = false; !last;) {
    last = ending == Ending::Steps || play.state.stack.size() == 1 || play.state.stack.back().at.list == List::Triggers;
    pop_frame(play);
  }
}

/// To the next that the step is for, or else to the next step.
void go_on(const Play& play, Frame& frame) {
  State& state = play.state;
  if (state.changed && !in_trigger(state) && start_trigger(play)) return;
  const Step& step = play.rules.step(frame.at);
  for (auto holder = static_cast<HolderId>(frame.roles.each + 1);
       step.each != Step::Each::None && holder < play.setting.holders(); ++holder) {
    play.spend(1);
    if (step.picks() ? (state.holders[holder].picked & pick_bit(state)) == 0
                     : !is_member(play.setting, state, frame, holder))
      continue;
    if (step.picks()) play.change(holder).picked ^= pick_bit(state);
    // Outside an action, each is asked about afresh.
    if (state.stack[0].at.list != List::Actions) state.told = 0;
    frame.roles.each = holder;
    frame.stage = Stage::Check;
    return;
  }
  frame.roles.each = kNone;
  frame.at.step = static_cast<std::int8_t>(step.next);
  frame.stage = Stage::Begin;
}

HolderId chooser(const Play& play, const Frame& frame) {
  Evaluator evaluator = play.evaluator();
  const HolderId holder = evaluator.holder(play.rules.step(frame.at).by, Scope::of(frame), frame.roles.actor());
  play.question.work += evaluator.work();
  return holder;
}

void take_roll(const Play& play, Frame& frame, const Answer& answer) {
  const Step& step = play.rules.step(frame.at);
  const HolderId roller = chooser(play, frame);
  const bool counted = frame.stage == Stage::Count;
  if (!counted) {
    show_dice(play, frame, answer);
    frame.values[frame.at.step] = answer.value;
    play.state.rolled = play.state.rolled || play.question.options.size() > 1;
  }
  // Its faces, and its entry in the journal.
  play.spend_on_events((counted || frame.dice > kMostDiceShown ? 0 : frame.dice) + 2);
  play.emit({.kind = counted ? Happening::Counted : Happening::Rolled,
             .at = frame.at,
             .who = roller,
             .value = answer.value,
             .extra = play.question.thrown.dice,
             .need = frame.need});
  frame.details[frame.at.step] = answer.value;
  frame.stage = Stage::Count;
  if (!counted && step.counts) return;
  if (const HolderId actor = frame.roles.actor(); actor != kNone)
    play.state.holders[actor].rolls = static_cast<std::int16_t>((play.state.holders[actor].rolls + 1) % kMostValue);
  conclude(play, frame, frame.values[frame.at.step]);
}

}  // namespace

bool is_member(const Setting& setting, const State& state, const Frame& frame, HolderId holder) {
  using enum Step::Each;
  const Step::Each group = setting.rules.step(frame.at).each;
  const Profile& profile = setting.profiles[holder];
  const bool own = frame.roles.army == setting.army(profile.side);
  if (group == Commands) return own && profile.sort == Sort::Command && !profile.units.empty();
  if (profile.sort != Sort::Unit || profile.officer || !state.holders[holder].on_field()) return false;
  if (group == Command) return profile.command == frame.roles.command;
  return group == Everyone || (own != (group == Enemy) && (group != Neighbours || holder != frame.roles.unit));
}

void push_frame(const Play& play, StepPlace procedure, const Roles& roles, int given) {
  if (play.state.stack.full()) return;
  if (play.state.stack.empty()) play.state.told = 0;
  procedure.step = static_cast<std::int8_t>(play.rules.procedure(procedure).first());
  play.state.stack.push_back({.at = procedure, .roles = roles, .given = given});
  play.spend(kMaxSteps);
}

void run_frame(const Play& play) {
  Frame& frame = play.state.stack.back();
  if (frame.stage == Stage::Form) return ask_form(play, frame);
  if (frame.stage == Stage::Approach) return ask_approach(play, frame);
  if (frame.stage == Stage::Test) {
    frame.stage = play.state.on_map && play.rules.actions[frame.at.procedure].approach ? Stage::Approach : Stage::Form;
    const int test = play.rules.actions[frame.at.procedure].test_procedure;
    if (test != kNone) push_frame(play, {List::Procedures, static_cast<std::int16_t>(test)}, frame.roles);
    return;
  }
  if (frame.at.step == kNone) return pop_frame(play);
  const Step& step = play.rules.step(frame.at);
  switch (frame.stage) {
    case Stage::Begin:
      frame.stage = step.each == Step::Each::None ? Stage::Check : (step.picks() ? Stage::Pick : Stage::Next);
      return;
    case Stage::Pick:
      return ask_picks(play, frame);
    case Stage::Check:
      return begin_step(play, frame);
    case Stage::Roll:
    case Stage::Count:
      play.ask(frame.stage, chooser(play, frame), Source::Dice);
      return ask_roll(play, frame);
    case Stage::Draw:
      return ask_card(play, Stage::Draw, step.deck, chooser(play, frame));
    case Stage::Choose:
      return ask_choice(play, frame, chooser(play, frame));
    case Stage::Move:
      return ask_step_move(play, frame);
    case Stage::Wait:
      play.ask(Stage::Wait, chooser(play, frame), Source::Fact);
      play.question.cue = true;
      return play.offer({.verb = Verb::Done});
    case Stage::Call:
      return call(play, frame);
    case Stage::Return:
      return end_as_told(play, frame);
    default:
      return go_on(play, frame);
  }
}

void take_for_frame(const Play& play, const Answer& answer) {
  Frame& frame = play.state.stack.back();
  switch (answer.verb) {
    case Verb::Tell:
      return tell_fact(play, frame.roles, answer.item, answer.value);
    case Verb::Go:
      // A fact that was not on the form may yet come to matter, and is then asked.
      for (const Answer& option : play.question.options) {
        if (option.verb == Verb::Tell) play.state.told |= bit(option.item);
      }
      frame.stage = Stage::Begin;
      if (play.state.on_map && frame.roles.target != kNone)
        play.emit({.kind = Happening::Aimed,
                   .at = {frame.at.list, frame.at.procedure},
                   .who = frame.roles.unit,
                   .other = frame.roles.target,
                   .from = play.state.holders[frame.roles.unit].cell,
                   .cell = play.state.holders[frame.roles.target].cell});
      return;
    case Verb::Move:
      return take_frame_move(play, frame, answer);
    case Verb::Pick:
      play.change(answer.piece).picked ^= pick_bit(play.state);
      return;
    case Verb::Roll:
      return take_roll(play, frame, answer);
    case Verb::Draw: {
      const Deck::Card& card =
          take_card(play, play.rules.step(frame.at).deck, answer.value, chooser(play, frame), frame.at);
      frame.details[frame.at.step] = card.word;
      return conclude(play, frame, card.value);
    }
    case Verb::Choose: {
      const Step& step = play.rules.step(frame.at);
      play.emit({.kind = Happening::Chose, .at = frame.at, .who = chooser(play, frame), .value = answer.value});
      if (step.among != Step::Among::None) return conclude(play, frame, answer.value);
      return conclude(play, frame, step.choices.empty() ? 1 - answer.value : step.choices[answer.value].word);
    }
    default:
      frame.stage = frame.stage == Stage::Pick ? Stage::Next : Stage::Call;
  }
}

}  // namespace adjutant::rulebook
