#include "core/skirmish/game.hpp"

#include "core/skirmish/play/step.hpp"

namespace adjutant::skirmish {

State Skirmish::initial_state(const Setting& setting) {
  const auto placed = [&](Cell start) { return setting.on_map() ? start : Cell{kNone}; };
  State state{.scale = setting.rules.scale};
  for (const Band& band : setting.bands) {
    state.groups.push_back({.band = small(state.groups.size()),
                            .men = small(band.men),
                            .officer = band.officer,
                            .cell = placed(band.start)});
  }
  state.groups.resize(setting.slots);
  for (const ChargeRules& charge : setting.charges) state.charges.push_back({.cell = placed(charge.start)});
  return state;
}

void Skirmish::resume(const Setting& setting, State& state, Question& question, Events* events) {
  run_on({setting, state, question, events});
}

void Skirmish::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  // The answer may be one of the question's own options, which the step replaces.
  answer_and_run_on({setting, state, question, events}, Answer(answer));
}

void Skirmish::correct(const Setting& setting, State& state, Question& question, const Correction& correction,
                       Events* events) {
  const Step step{setting, state, question, events};
  correct_strength(step, correction.piece, correction.value);
  run_on(step);
}

Answer Skirmish::roll(const Question& question, Generator& generator) {
  const std::uint32_t cast = static_cast<std::uint32_t>(generator.next()) | 1U;
  Generator dice(cast);
  return {.verb = Verb::Roll, .tally = question.dice.roll(dice, nullptr), .cast = cast};
}

}  // namespace adjutant::skirmish
