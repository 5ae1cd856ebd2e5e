// The taps that make up each answer, and who words them.

#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/asking.hpp"

namespace adjutant::ancients {
namespace {

Pick stand_pick(StandId stand) { return {.kind = Choice::Kind::Piece, .value = stand}; }

Pick button(const Answer& answer, int value = 0, bool implied = false) {
  return {.group = static_cast<int>(answer.verb), .value = value, .implied = implied};
}

Prompt unaddressed(const Asking& asking) {
  if (asking.question.by_chance()) return die_prompt(asking);
  if (asking.state.stage <= Stage::React) return move_prompt(asking);
  return asking.state.stage < Stage::Challenge ? fight_prompt(asking) : challenge_prompt(asking);
}

Choice usual_choice(const Asking& asking) {
  if (asking.state.stage <= Stage::React) return move_choice(asking);
  return asking.state.stage < Stage::Challenge ? fight_choice(asking) : challenge_choice(asking);
}

}  // namespace

Path Ancients::path(const View& /*view*/, const Question& /*question*/, const Answer& answer) {
  const Pick cell{.kind = Choice::Kind::Cell, .value = answer.square};
  switch (answer.verb) {
    case Verb::Place:
      return {cell};
    case Verb::Move:
      return {stand_pick(answer.piece), cell};
    case Verb::Turn:
      return {stand_pick(answer.piece), button(answer, answer.facing)};
    case Verb::Advance:
      return {button(answer), button(answer, answer.value, true)};
    case Verb::Attack:
      return {stand_pick(answer.piece), stand_pick(answer.target)};
    case Verb::EnterCamp:
      return {button(answer, answer.row), stand_pick(answer.piece)};
    case Verb::LeaveCamp:
      return {button(answer, answer.piece)};
    case Verb::AddTry:
      return {button(answer), button(answer, answer.type)};
    case Verb::Suggest:
      return {button(answer, static_cast<int>(answer.advice))};
    case Verb::Lose:
      return {stand_pick(answer.piece)};
    default:
      return {button(answer, answer.row * kD100 + answer.value)};
  }
}

Prompt Ancients::prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                        int depth) {
  const Asking asking{setting, view, question, answer, depth};
  Prompt prompt = unaddressed(asking);
  if (!question.by_chance()) {
    if (setting.options.story) {
      tell_as_story(asking, prompt);
    } else if (view.next_throw != Throw::Single) {
      prompt.help = joined({prompt.help, fmt::format("The next roll is {}.", throw_phrase(view.next_throw))}, " ");
    }
  }
  prompt.question = fmt::format("{}: {}", setting.side_name(question.seat), prompt.question);
  return prompt;
}

Choice Ancients::choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                        int depth) {
  const Asking asking{setting, view, question, answer, depth};
  if (question.by_chance()) return die_choice(asking);
  Choice choice = usual_choice(asking);
  if (setting.options.story) tell_as_story(asking, choice);
  return choice;
}

}  // namespace adjutant::ancients
