#include "core/games/ancients/game.hpp"

#include "core/games/ancients/field/dice.hpp"
#include "core/games/ancients/play/step.hpp"

namespace adjutant::ancients {

State Ancients::initial_state(const Setting& setting) {
  State state;
  state.begin(setting);
  for (const Member& member : setting.roster) {
    const Stand fielded{.square = state.on_map ? member.start : Square{kNone},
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

Answer Ancients::roll(const Question& question, Generator& generator) { return roll_die(question, generator); }

}  // namespace adjutant::ancients
