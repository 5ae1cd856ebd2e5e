// Correcting the battle as a whole: its score, dice, turn, mode, weather and ending.

#include "core/skirmish/corrections/corrections.hpp"
#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

void note(const Step& step, Fact fact, Event event = {}) {
  event.kind = Happening::Corrected;
  event.fact = fact;
  step.emit(event);
}

void correct_score(const Step& step, int side, int men) {
  require(side >= 0 && side < kSides && step.setting.forces[side].needed_home > 0,
          "That side has no men to bring home.");
  const int needed = step.setting.forces[side].needed_home;
  require(men >= 0 && men <= needed, "That score must be from 0 to {}.", needed);
  step.state.ledger.amend_home(step.setting, side, men);
  step.state.home[side] = static_cast<std::int16_t>(men);
  note(step, Fact::Score, {.side = small(side), .men = small(men)});
}

void correct_dice(const Step& step, int change) {
  require(may_change_dice(step.state, step.question, change), "The roll cannot have that many dice.");
  const bool pending = step.question.dice.is_by_the_man();
  step.state.extra_dice = small((pending ? step.question.modifiers.extra_dice : step.state.extra_dice) + change);
  note(step, Fact::Dice, {.modifiers = {.extra_dice = step.state.extra_dice}});
}

void skip_roll(const Step& step) {
  require(may_skip_roll(step.state, step.question), "There is no roll to skip.");
  if (step.action().stage == Topic::Rally) step.group(step.ours().group).tested = true;
  note(step, Fact::Roll);
  // Men who are not rolled for at a crossing are over it, and an officer who is not rolled for is unhurt.
  const Topic stage = step.action().stage;
  if (stage == Topic::Crossing || stage == Topic::CrossingSaves)
    return step.after_losses(step.on_map() ? Topic::Arrival : Topic::None);
  if (stage != Topic::Officer) return unwind(step);
  step.action().fallen = {};
}

void skip_step(const Step& step) {
  require(is_in_a_step(step.state), "There is no step to skip.");
  note(step, Fact::Step, {.side = small(step.state.active()), .men = small(step.state.firing() ? 1 : 0)});
  unwind(step);
  if (!settle(step)) end_phase(step);
}

void catch_up(const Step& step, int turns) {
  require(turns >= 1 && turns <= turns_to_catch_up(step.now()), "The battle has no such turn to go on to.");
  unwind(step);
  note(step, Fact::Turn, {.men = small(turns)});
  begin_turn(step, step.state.turn + turns);
}

void step_down(const Step& step) {
  require(step.on_map() && step.state.ending == Ending::None, "There is no map to leave.");
  Action& action = step.action();
  if (action.stage == Topic::Detach || action.stage == Topic::Crossing || action.stage == Topic::CrossingSaves ||
      action.after == Topic::Arrival)
    unwind(step);
  action.destination = kNone;
  step.state.stepped_down = true;
  for (Group& group : step.state.groups) group.cell = kNone;
  for (Charge& charge : step.state.charges) charge.cell = kNone;
  note(step, Fact::Mode);
}

void correct_weather(const Step& step, const std::string& id) {
  require(step.switches().background.weather, "This battle has no weather.");
  step.state.weather = step.setting.rules.background.weather_named(id);
  note(step, Fact::Weather, {.weather = step.state.weather});
}

void correct_first(const Step& step, int side) {
  require(is_in_a_step(step.state) && side == 1 - step.state.first, "That side cannot be made the first.");
  unwind(step);
  step.state.first = small(side);
  step.state.last_volley = {};
  step.state.shots = 0;
  note(step, Fact::First, {.side = small(side)});
}

void reopen(State& state) {
  state.ending = Ending::None;
  state.winner = kNone;
}

void make(const Step& step, const Correction& correction) {
  const auto names = [&](Fact fact) { return correction.name == kFacts[static_cast<int>(fact)]; };
  switch (correction.kind) {
    case Correction::Kind::Score:
      return correct_score(step, correction.seat, correction.value);
    case Correction::Kind::Dice:
      return correct_dice(step, correction.value);
    case Correction::Kind::Skip:
      return names(Fact::Roll) ? skip_roll(step) : skip_step(step);
    case Correction::Kind::CatchUp:
      return catch_up(step, correction.value);
    case Correction::Kind::StepDown:
      return step_down(step);
    case Correction::Kind::Weather:
      return correct_weather(step, correction.name);
    case Correction::Kind::Card:
    case Correction::Kind::Unit:
      throw InputError("A skirmish has no such correction.");
    default:
      if (correction.kind == Correction::Kind::State && names(Fact::First)) return correct_first(step, correction.seat);
      if (correction.kind != Correction::Kind::State || !names(Fact::Ending)) return correct_piece(step, correction);
      require(was_claimed(step.now()), "Nobody has claimed an objective.");
      reopen(step.state);
      return note(step, Fact::Ending);
  }
}

/// The ending may no longer hold, or may be another.
void judge_again(const Step& step) {
  State& state = step.state;
  const Ending ending = state.ending;
  const int winner = state.winner;
  const int turn = state.turn;
  reopen(state);
  const bool at_turns_end = ending != Ending::Destroyed && ending != Ending::Home && ending != Ending::Delivered;
  if (!settle(step) && at_turns_end) judge_turn(step);
  if (state.ending == ending && state.winner == winner && step.events != nullptr) step.events->pop_back();
  if (state.ending != Ending::None) return;
  note(step, Fact::Ending);
  if (at_turns_end) begin_turn(step, turn + 1);
}

bool is_decided(const Situation& now, int side) {
  const int needed = now.setting.forces[side].needed_home;
  return !now.has_men(side) || (needed > 0 && now.state.home[side] >= needed);
}

}  // namespace

bool is_in_a_step(const State& state) { return state.ending == Ending::None && state.phase != Phase::Initiative; }

bool may_change_dice(const State& state, const Question& question, int change) {
  constexpr int kMostAhead = 6;
  if (state.ending != Ending::None || change == 0 || std::abs(change) > kMaxParty) return false;
  if (!question.dice.is_by_the_man()) return std::abs(state.extra_dice + change) <= kMostAhead;
  return question.dice.men[0] + change >= 1 && question.dice.men[0] + change <= kMaxParty;
}

bool may_skip_roll(const State& state, const Question& question) {
  return question.source == Source::Dice && state.action.stage != Topic::None;
}

int turns_to_catch_up(const Situation& now) {
  constexpr int kMost = 9;
  return now.state.ending == Ending::None ? std::min(now.setting.last_turn() - now.state.turn, kMost) : 0;
}

bool was_claimed(const Situation& now) {
  return !now.on_map() && (now.state.ending == Ending::Delivered || now.state.ending == Ending::Taken);
}

void unwind(const Step& step) {
  step.finish();
  step.state.fell_back = {};
}

void Skirmish::correct(const Setting& setting, State& state, Question& question, const Correction& correction,
                       Events* events) {
  const Step step{setting, state, question, events};
  const bool was_over = over(state) && !was_claimed(step.now());
  make(step, correction);
  if (was_over) judge_again(step);
  if (is_decided(step.now(), 0) || is_decided(step.now(), 1)) unwind(step);
  run_on(step);
}

}  // namespace adjutant::skirmish
