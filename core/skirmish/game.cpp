#include "core/skirmish/game.hpp"

#include "core/skirmish/play/step.hpp"

namespace adjutant::skirmish {

State Skirmish::initial_state(const Setting& setting) {
  const auto placed = [&](Cell start) { return setting.starts_on_map() ? start : Cell{kNone}; };
  State state{.ledger = Ledger::opening(setting),
              .weather = setting.rules.background.first_weather,
              .scale = setting.rules.scale};
  state.groups.resize(setting.slots);
  for (const Unit& unit : setting.units) {
    Group& group = state.groups[unit.band];
    group = {.band = small(unit.band),
             .men = small(group.men + (unit.arrives == 0 ? unit.men : 0)),
             .officer = unit.officer && !setting.counts_heads(),
             .cell = placed(unit.start)};
  }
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

Answer Skirmish::roll(const Question& question, Generator& generator) {
  const std::uint32_t cast = static_cast<std::uint32_t>(generator.next()) | 1U;
  Generator dice(cast);
  return {.verb = Verb::Roll, .tally = question.dice.roll(dice, nullptr), .cast = cast};
}

}  // namespace adjutant::skirmish
