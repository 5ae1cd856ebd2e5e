#include "core/games/skirmish/game.hpp"

#include "core/games/skirmish/play/step.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant::skirmish {

State Skirmish::initial_state(const Setting& setting) {
  const auto placed = [&](Cell start) { return setting.starts_on_map() ? start : Cell{kNone}; };
  State state{.ledger = Ledger::opening(setting), .scale = setting.rules.scale};
  state.begin(setting);
  state.groups.resize(setting.slots);
  for (const Unit& unit : setting.roster) {
    Group& group = state.groups[unit.band];
    group = {.band = unit.band,
             .men = small(group.men + (unit.arrives == 0 ? unit.strength : 0)),
             .officer = unit.officer && !setting.counts_heads(),
             .cell = placed(unit.cell())};
  }
  for (const ChargeRules& charge : setting.charges) state.charges.push_back({.cell = placed(charge.start)});
  open_awards(setting, state);
  return state;
}

void Skirmish::resume(const Setting& setting, State& state, Question& question, Events* events) {
  run_on({setting, state, question, events});
}

void Skirmish::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  // The answer may be one of the question's own options, which the step replaces.
  answer_and_run_on({setting, state, question, events}, Answer(answer));
}

void Skirmish::carry_over(const Setting& before, const Setting& after, State& /*state*/) {
  require_unchanged(before.board.squares() == after.board.squares() && before.board.size() == after.board.size(),
                    "The grid");
  require_unchanged(before.counts_heads() == after.counts_heads(), "Whether groups are named");
  require_same_roster(before, after);
}

Answer Skirmish::roll(const Question& question, Generator& generator) {
  const std::uint32_t cast = static_cast<std::uint32_t>(generator.next()) | 1U;
  Generator dice(cast);
  return {.verb = Verb::Roll, .tally = question.dice.roll(dice, nullptr), .cast = cast};
}

}  // namespace adjutant::skirmish
