#include "core/games/ancients/game.hpp"

#include "core/games/ancients/field/dice.hpp"
#include "core/games/ancients/field/victory.hpp"
#include "core/games/ancients/play/step.hpp"
#include "core/wargame/award_play.hpp"

namespace adjutant::ancients {

namespace {

const StageRule& rule_for(Stage stage) {
  static constexpr std::array kRules{&kTargetsStage, &kReturnStage, &kPipsStage,          &kMoveStage,
                                     &kMoveStage,    &kFightStage,  &kCircumstancesStage, &kCasualtiesStage,
                                     &kClashStage,   &kRallyStage,  &kChallengeStage,     &kTriesStage,
                                     &kLossesStage,  &kWeatherStage};
  static_assert(kRules.size() == static_cast<std::size_t>(Stage::Weather));
  return *kRules[static_cast<std::size_t>(stage) - 1];
}

/// By value, since the answer may be one of the question's own options.
void give(const Step& step, Answer answer) { rule_for(step.state.stage).take(step, answer); }

bool is_decided(const Step& step) {
  State& state = step.state;
  if (state.over()) return true;
  judge_awards(step, kNone);
  state.winner = static_cast<std::int8_t>(find_winner(step.setting, state));
  state.drawn = state.nightfall && state.winner == kNone;
  if (state.over()) step.emit({.kind = state.drawn ? Happening::Drawn : Happening::Won}, state.winner);
  return state.over();
}

}  // namespace

State Ancients::initial_state(const Setting& setting) {
  State state;
  state.begin(setting);
  for (const Member& member : setting.roster) {
    const Stand fielded{.square = Square(state.on_map ? member.start : kNone),
                        .facing = static_cast<std::int8_t>(setting.armies[member.side].forward)};
    state.stands.push_back(member.arrives > 0 ? Stand{.status = Status::Awaited} : fielded);
  }
  open_awards(setting, state);
  return state;
}

void Ancients::resume(const Setting& setting, State& state, Question& question, Events* events) {
  const Step step{setting, state, question, events};
  for (question.reset(); !is_decided(step); question.reset()) {
    const StageRule& rule = rule_for(state.stage);
    rule.run(step);
    question.luck = rule.luck;
    if (question.source == Source::Dice) weigh_faces(question);
    if (question.options.size() > 1 || question.cue) return;
    if (!question.options.empty()) give(step, question.options.front());
  }
}

void Ancients::apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events) {
  const Step step{setting, state, question, events};
  if (answer.verb == Verb::Done) step.emit({.kind = Happening::StepEnded});
  if (answer.spare > 0)
    step.emit({.kind = Happening::TwoDiceThrown, .count = answer.spare, .face = answer.face, .thrown = question.thrown},
              question.seat);
  if (answer.verb == Verb::Roll) state.next_throw = Throw::Single;
  give(step, answer);
  resume(setting, state, question, events);
}

Answer Ancients::roll(const Question& question, Generator& generator) { return roll_die(question, generator); }

}  // namespace adjutant::ancients
