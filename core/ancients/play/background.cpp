// The weather, the warning of dusk, and reinforcements.

#include "core/ancients/play/step.hpp"

namespace adjutant::ancients {

void run_weather(const Step& step) {
  Question& question = step.question;
  step.ask(step.state.passive());
  question.source = Source::Draw;
  question.key = {.turn = step.state.turn, .purpose = static_cast<int>(Stage::Weather)};
  step.setting.rules.background.for_each_drift(step.state.weather, [&](WeatherId next, int weight) {
    step.offer({.verb = Verb::Drift, .weather = next});
    question.weights.push_back(weight);
  });
}

void take_weather(const Step& step, const Answer& answer) {
  const bool changed = std::exchange(step.state.weather, answer.weather) != answer.weather;
  begin_later_bound(step, 1);
  if (changed) step.emit({.kind = Happening::WeatherChanged, .weather = answer.weather});
}

void announce(const Step& step) {
  State& state = step.state;
  if (step.setting.is_dark(state.turn + kSides)) step.emit({.kind = Happening::LastBound});
  // Either side's, since catching up may have passed over their bound.
  for (const StandId id : ids<StandId>(state.stands.size())) {
    if (state.stands[id].status != Status::Awaited || step.setting.members[id].arrives > state.turn) continue;
    state.stands[id].status = Status::Ready;
    step.emit({.kind = Happening::Arrived, .stand = id}, step.setting.side(id));
  }
}

}  // namespace adjutant::ancients
