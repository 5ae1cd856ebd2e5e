#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/field/throws.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant::rulebook {
namespace {

void end_battle(const Play& play, int winner) {
  play.state.winner = static_cast<std::int8_t>(winner);
  play.state.drawn = winner == kNone;
  play.emit({.kind = Happening::Ended, .value = winner});
}

/// If both have won, the one that is further ahead has.
void judge(const Play& play) {
  judge_awards(play, kNone);
  Evaluator evaluator = play.evaluator();
  const std::array won{cause_to_win(evaluator, 0) != Cause::None, cause_to_win(evaluator, 1) != Cause::None};
  if (won[0] != won[1]) {
    end_battle(play, static_cast<int>(won[1]));
  } else if (won[0] || play.state.stage == Stage::None) {
    const int named = won[0] ? kNone : play.setting.time_winner;
    end_battle(play, named != kNone ? named : side_ahead(standing_of(evaluator)));
  }
  play.state.unjudged = false;
  play.spend(evaluator.work());
}

}  // namespace

void abandon(const Play& play) {
  play.state.stack.clear();
  for (Holder& holder : play.state.holders) holder.picked = 0;
}

bool run_procedures(const Play& play) {
  State& state = play.state;
  if (play.exhausted() && (!state.stack.empty() || state.changed)) {
    // Once for each answer, since the stack may be begun again and again.
    if (std::exchange(state.asked, false) || state.stack.size() > 1) play.emit({.kind = Happening::CutShort});
    abandon(play);
    state.changed = false;
  }
  if (state.stack.empty()) return start_trigger(play);
  run_frame(play);
  return true;
}

void take(const Play& play, Answer answer) {
  play.spend(play.question.work);
  play.question.topic >= Stage::Test ? take_for_frame(play, answer) : take_for_turn(play, answer);
}

State blank_state(const Setting& setting) {
  State state;
  state.on_map = false;
  state.objectives.fill(kNone);
  for (int place = 0; const Fact& fact : setting.rules.facts)
    state.facts[place++] = static_cast<std::int16_t>(fact.unless_told());
  for (const Profile& profile : setting.profiles)
    state.holders.push_back({.tracks = profile.start, .remembered = state.facts});
  return state;
}

State Rulebook::initial_state(const Setting& setting) {
  const Rules& rules = setting.rules;
  State state = blank_state(setting);
  state.begin(setting);
  state.phase = static_cast<std::int8_t>(rules.slots.front().phase);
  for (int place = 0; const WrittenObjective& objective : setting.places)
    state.objectives[place++] = static_cast<std::int8_t>(index_where(setting.scenario.sides, [&](const auto& side) {
      return lower_case(side.id) == lower_case(objective.held_by);
    }));
  for (HolderId unit = 0; const RosterEntry& member : setting.roster) {
    if (member.arrives > 0) state.holders[unit].status = Status::Awaited;
    if (state.on_map) {
      state.holders[unit].cell = Cell(member.start);
      state.holders[unit].facing = setting.profiles[unit].facing;
    }
    ++unit;
  }
  find_occupants(setting, state);
  open_awards(setting, state);
  pass_over_triggers(setting, state);
  return state;
}

void Rulebook::resume(const Setting& setting, State& state, Question& question, Events* events) {
  const Play play{setting, state, question, events};
  for (question.reset(); !state.over(); question.reset()) {
    if (!run_procedures(play)) state.unjudged || state.stage == Stage::None ? judge(play) : run_turn(play);
    if (question.options.size() > 1 || question.cue) return;
    if (!question.options.empty()) take(play, question.options.front());
  }
}

void Rulebook::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  const Play play{setting, state, question, events};
  if (!question.by_chance()) {
    state.effort = question.work = 0;
    state.asked = true;
  }
  take(play, answer);
  resume(setting, state, question, events);
}

Answer Rulebook::roll(const Question& question, Generator& generator) {
  const auto seed = static_cast<std::uint32_t>(generator.next() | 1U);
  const Answer answer{
      .verb = Verb::Roll, .value = result_of(question.thrown, seed, [](const Throw::Face&) {}), .seed = seed};
  // They are counted after they have scored, and a correction may have come between.
  return question.allows(answer)
             ? answer
             : question.options[std::ranges::max_element(question.weights) - question.weights.begin()];
}

}  // namespace adjutant::rulebook
