#include "core/games/ancients/play/step.hpp"

#include "core/games/ancients/field/dice.hpp"
#include "core/games/ancients/field/victory.hpp"

namespace adjutant::ancients {
namespace {

struct StageRule {
  void (*run)(const Step&);
  void (*take)(const Step&, const Answer&);
};

const StageRule& rule_for(Stage stage) {
  static constexpr auto kRules = std::to_array<StageRule>({{run_targets, take_target},
                                                           {run_return, take_return},
                                                           {run_pips, take_pips},
                                                           {run_moves, take_move},
                                                           {run_moves, take_move},
                                                           {run_fights, take_fight},
                                                           {run_circumstances, take_circumstance},
                                                           {run_casualties, take_casualties},
                                                           {run_clash, take_clash},
                                                           {run_rally, take_rally},
                                                           {run_challenge, take_challenge},
                                                           {run_tries, take_try},
                                                           {run_losses, take_loss},
                                                           {run_weather, take_weather}});
  static_assert(kRules.size() == static_cast<std::size_t>(Stage::Weather));
  return kRules[static_cast<std::size_t>(stage) - 1];
}

/// By value, since the answer may be one of the question's own options.
void give(const Step& step, Answer answer) { rule_for(step.state.stage).take(step, answer); }

std::string_view luck_of(Stage stage) {
  if (stage == Stage::Pips) return "pips";
  if (stage == Stage::Casualties) return "casualties inflicted";
  if (stage == Stage::Clash) return "points on the d10s";
  if (stage == Stage::Rally) return "rallies";
  return stage == Stage::Tries ? "successful tries" : "";
}

bool is_decided(const Step& step) {
  State& state = step.state;
  if (state.over()) return true;
  state.winner = static_cast<std::int8_t>(find_winner(step.setting, state));
  state.drawn = state.nightfall && state.winner == kNone;
  if (state.over()) step.emit({.kind = state.drawn ? Happening::Drawn : Happening::Won}, state.winner);
  return state.over();
}

}  // namespace

void Step::emit(Event event, int side) const {
  if (events == nullptr) return;
  event.turn = state.turn;
  event.side = side == kNone ? state.active : side;
  events->push_back(event);
}

void Step::ask(int seat) const {
  question.topic = state.stage;
  question.seat = seat;
}

void Step::ask_die(int seat, int unit, int repeat) const {
  ask(seat);
  question.source = Source::Dice;
  question.thrown = state.next_throw;
  // A refight needs only the difference between two throws, and 0 stands for none.
  question.dice_thrown = static_cast<int>(question.thrown) + 1;
  question.luck = luck_of(state.stage);
  question.key = {.turn = state.turn, .purpose = static_cast<int>(state.stage), .unit = unit, .repeat = repeat};
}

void Step::offer_faces(int faces, int outcome) const {
  if (faces == 0) return;
  offer({.verb = Verb::Roll, .value = static_cast<std::int8_t>(outcome)});
  question.faces.push_back(faces);
  question.yields.push_back(static_cast<std::int8_t>(outcome));
}

void Step::add_markers(int side, int markers) const {
  auto& box = state.sides[side].markers;
  box = static_cast<std::int16_t>(std::min(box + markers, kMaxMarkers));
}

void Step::take_off(StandId stand, Status status) const {
  state.stands[stand] = {.status = status};
  StandId& holder = state.sides[enemy_of(setting.side(stand))].camp_holder;
  if (holder == stand) holder = kNone;
}

void run_on(const Step& step) {
  Question& question = step.question;
  for (question.reset(); !is_decided(step); question.reset()) {
    rule_for(step.state.stage).run(step);
    if (question.source == Source::Dice) weigh_faces(question);
    if (question.options.size() > 1 || question.cue) return;
    if (!question.options.empty()) give(step, question.options.front());
  }
}

void answer_and_run_on(const Step& step, const Answer& answer) {
  if (answer.verb == Verb::Done) step.emit({.kind = Happening::StepEnded});
  if (answer.spare > 0)
    step.emit(
        {.kind = Happening::TwoDiceThrown, .count = answer.spare, .face = answer.face, .thrown = step.question.thrown},
        step.question.seat);
  if (answer.verb == Verb::Roll) step.state.next_throw = Throw::Single;
  give(step, answer);
  run_on(step);
}

}  // namespace adjutant::ancients
