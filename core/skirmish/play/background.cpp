// What a new turn brings unasked: dusk, reinforcements and weather.

#include "core/skirmish/field/survey.hpp"
#include "core/skirmish/play/step.hpp"

namespace adjutant::skirmish {

bool bring_on(const Step& step, int unit) {
  const Unit& due = step.setting.units[unit];
  const GroupId id = small(due.band);
  Group& group = step.group(id);
  if (step.on_map()) {
    const Cell cell = Survey(step.now()).nearest_vacancy(due.side, due.start);
    if (cell == kNone) return false;
    group.cell = cell;
  }
  // A head-count may have men already, and they may all be routed.
  const Party routers{id, group.routed ? group.men : small(0)};
  const int men = std::min(due.men, step.now().most(id) - group.men);
  step.state.ledger.arrive(unit, men);
  group.men = small(group.men + men);
  group.routed = false;
  if (routers.men > 0) step.group(rout(step, routers)).tested = false;
  step.emit({.kind = Happening::Arrived,
             .who = step.now().who(id),
             .to = group.cell,
             .men = small(men),
             .unit = small(unit)});
  return true;
}

void announce_turn(const Step& step) {
  const State& state = step.state;
  if (state.turn == step.setting.dusk_turn()) step.emit({.kind = Happening::Dusk});
  for (int unit = 0; unit < state.ledger.lines.size(); ++unit) {
    if (state.ledger.lines[unit].due && step.setting.units[unit].arrives <= state.turn) bring_on(step, unit);
  }
}

void ask_weather(const Step& step) {
  Question& question = step.question;
  question.topic = Topic::Weather;
  question.source = Source::Draw;
  question.seat = step.state.active();
  question.key = {.turn = step.state.turn, .purpose = kNone};
  step.setting.rules.background.for_each_drift(step.state.weather, [&](WeatherId next, int weight) {
    step.offer({.verb = Verb::Weather, .weather = next});
    question.weights.push_back(weight);
  });
}

void take_weather(const Step& step, const Answer& answer) {
  if (std::exchange(step.state.weather, answer.weather) != answer.weather)
    step.emit({.kind = Happening::Weather, .weather = answer.weather});
  step.finish();
}

}  // namespace adjutant::skirmish
