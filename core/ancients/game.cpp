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

Answer Ancients::renamed(Answer answer, const Renaming& names) {
  answer.stand = static_cast<StandId>(names.of(answer.stand));
  answer.other = static_cast<StandId>(names.of(answer.other));
  return answer;
}

std::optional<Repeat<Answer>> Ancients::repeated(const Setting& /*setting*/, const State& /*state*/,
                                                 const Question& question, const Earlier<Ancients>& earlier,
                                                 const Renaming& names) {
  const Question& asked = earlier.question;
  const Answer& answer = earlier.answer;
  if (asked.topic != question.topic) return std::nullopt;
  if (question.source != Source::Dice) {
    const Answer of_pikes{.verb = Verb::FacesAway};
    if (answer.verb == Verb::Fight && question.allows(of_pikes) && !asked.allows(of_pikes)) return std::nullopt;
    return {{answer}};
  }

  if (names.of(asked.key.unit) != question.key.unit || asked.key.repeat != question.key.repeat) return std::nullopt;
  if (answer.face != 0) return {{outcome_of(question, answer.face, answer.spare)}};
  // A real die is known only by the band that it fell in.
  if (asked.faces != question.faces) return std::nullopt;
  return {{answer}};
}

}  // namespace adjutant::ancients
