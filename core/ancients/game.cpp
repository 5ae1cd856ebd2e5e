#include "core/ancients/game.hpp"

#include "core/ancients/field/dice.hpp"
#include "core/ancients/play/corrections.hpp"

namespace adjutant::ancients {

State Ancients::initial_state(const Setting& setting) {
  State state{.mode = setting.options.mode, .weather = setting.rules.background.first_weather};
  for (const Member& member : setting.members) {
    const Stand fielded{.square = state.on_map() ? member.start : Square{kNone},
                        .facing = static_cast<std::int8_t>(setting.armies[member.side].forward)};
    state.stands.push_back(member.arrives > 0 ? Stand{.status = Status::Awaited} : fielded);
  }
  return state;
}

void Ancients::resume(const Setting& setting, State& state, Question& question, Events* events) {
  run_on({setting, state, question, events});
}

void Ancients::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  answer_and_run_on({setting, state, question, events}, answer);
}

void Ancients::correct(const Setting& setting, State& state, Question& question, const Correction& correction,
                       Events* events) {
  correct_and_run_on({setting, state, question, events}, correction);
}

Answer Ancients::roll(const Question& question, Generator& generator) { return roll_die(question, generator); }

std::optional<Combatants> Ancients::combatants(const Answer& answer) {
  if (answer.verb != Verb::Attack) return std::nullopt;
  return Combatants{answer.stand, answer.other};
}

/// The engine needs only the difference between two throws, and keeps 0 for none.
int Ancients::dice_in(const Question& question) { return static_cast<int>(question.thrown) + 1; }

Answer Ancients::recounted(const Question& question, const Answer& answer) {
  return answer.face == 0 ? answer : outcome_of(question, answer.face, answer.spare);
}

}  // namespace adjutant::ancients
