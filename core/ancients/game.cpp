#include "core/ancients/game.hpp"

#include "core/ancients/play/step.hpp"
#include "core/engine/error.hpp"
#include "core/engine/text.hpp"

namespace adjutant::ancients {
namespace {

/// Drops whatever was planned around the stand as it was.
void unwind_for(const Step& step, StandId stand) {
  State& state = step.state;
  if (state.stage == Stage::Challenge) state.challenge = {};
  if (!state.in_combat()) return;
  // Until the dice are rolled, the stand may also have been counted as a flanker.
  if (state.stage != Stage::Circumstances && !std::ranges::contains(state.combat.parties, stand, &Combat::Party::stand))
    return;
  end_combat(state);
  step.emit({.kind = Happening::CombatAbandoned});
}

}  // namespace

State Ancients::initial_state(const Setting& setting) {
  State state;
  for (const Member& member : setting.members) {
    state.stands.push_back({.square = setting.on_map() ? member.start : Square{kNone},
                            .facing = static_cast<std::int8_t>(setting.armies[member.side].forward)});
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
  if (correction.piece < 0 || correction.piece >= state.stands.size()) throw InputError("There is no such stand.");
  if (correction.value != 0 && correction.value != 1)
    throw InputError("A stand's strength is 1, or 0 once it is destroyed.");
  const auto stand = static_cast<StandId>(correction.piece);
  const bool restored = correction.value == 1;
  if (restored != (state.stands[stand].status == Status::Destroyed))
    throw InputError(cat("That is already the strength of ", setting.members[stand].name, "."));
  const Step step{setting, state, question, events};
  step.emit({.kind = restored ? Happening::Restored : Happening::StruckOut, .stand = stand}, setting.side(stand));
  // The map has forgotten where it stood, so there it returns by way of the rally zone.
  const Status back = setting.on_map() ? Status::Ready : Status::OnField;
  step.take_off(stand, restored ? back : Status::Destroyed);
  unwind_for(step, stand);
  state.winner = kNone;
  run_on(step);
}

Answer Ancients::roll(const Question& question, Generator& generator) {
  int sides = 0;
  for (const double faces : question.weights) sides += static_cast<int>(faces);
  const int face = generator.below(sides) + 1;
  std::size_t index = 0;
  for (double last = question.weights[0]; face > last;) last += question.weights[++index];
  Answer answer = question.options[index];
  answer.face = static_cast<std::int8_t>(face);
  return answer;
}

}  // namespace adjutant::ancients
