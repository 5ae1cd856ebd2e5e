// The taps that make up each answer, and who words them.

#include "core/ancients/game.hpp"
#include "core/ancients/words/asking.hpp"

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
      return {stand_pick(answer.stand), cell};
    case Verb::Turn:
      return {stand_pick(answer.stand), button(answer, answer.facing)};
    case Verb::Advance:
      return {button(answer), button(answer, answer.value, true)};
    case Verb::Attack:
      return {stand_pick(answer.stand), stand_pick(answer.other)};
    case Verb::EnterCamp:
      return {button(answer, answer.row), stand_pick(answer.stand)};
    case Verb::LeaveCamp:
      return {button(answer, answer.stand)};
    case Verb::AddTry:
      return {button(answer), button(answer, answer.type)};
    case Verb::Suggest:
      return {button(answer, static_cast<int>(answer.advice))};
    case Verb::Lose:
      return {stand_pick(answer.stand)};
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

std::string Ancients::undo_label(const Setting& setting, const Answer& answer) {
  const std::string& name = stand_name(setting, answer.stand);
  switch (answer.verb) {
    case Verb::Done:
      return "the end of that step";
    case Verb::Roll:
      return "the roll";
    case Verb::Place:
      return fmt::format("the return of {}", name);
    case Verb::PlaceAll:
      return "the return to the field";
    case Verb::Move:
      return fmt::format("the move of {}", name);
    case Verb::Turn:
      return fmt::format("the turn of {}", name);
    case Verb::Advance:
      return "the advance";
    case Verb::Attack:
      return fmt::format("the attack by {}", name);
    case Verb::EnterCamp:
    case Verb::LeaveCamp:
      return "the change at the camp";
    case Verb::Flankers:
    case Verb::FacesAway:
      return "that circumstance";
    case Verb::Fight:
      return "the combat";
    case Verb::Challenge:
      return "the challenge";
    case Verb::Suggest:
      return setting.options.story ? "the challenge" : "that sharing of markers";
    case Verb::Lose:
      return fmt::format("the loss of {}", name);
    default:
      return "that sharing of markers";
  }
}

}  // namespace adjutant::ancients
