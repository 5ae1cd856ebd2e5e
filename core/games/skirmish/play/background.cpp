// What a new turn brings unasked: dusk, reinforcements and weather.

#include "core/games/skirmish/field/survey.hpp"
#include "core/games/skirmish/play/step.hpp"
#include "core/wargame/turn_start.hpp"

namespace adjutant::skirmish {
namespace {

void run_weather(const Step& step) {
  ask_weather(step, step.state.active(), {.turn = step.state.turn, .purpose = kNone});
}

void take_weather(const Step& step, const Answer& answer) {
  if (std::exchange(step.state.weather, answer.weather) != answer.weather) announce_weather(step);
  step.finish();
}

}  // namespace

const Stage kWeatherStage{run_weather, take_weather};

bool bring_on(const Step& step, int unit) {
  const Unit& due = step.setting.roster[unit];
  const GroupId id(due.band);
  Group& group = step.group(id);
  if (step.on_map()) {
    const Cell cell = Survey(step.now()).nearest_vacancy(due.side, due.cell());
    if (cell == kNone) return false;
    group.cell = cell;
  }
  // A head-count may have men already, and they may all be routed.
  const Party routers{id, group.routed ? group.men : small(0)};
  const int men = std::min(due.strength, step.now().most(id) - group.men);
  step.state.ledger.arrive(unit, men);
  group.men = small(group.men + men);
  group.routed = false;
  if (routers.men > 0) step.group(rout(step, routers)).tested = false;
  step.announce({.kind = CommonEvent::Kind::Arrived,
                 .unit = small(unit),
                 .cell = step.on_map() ? static_cast<std::int16_t>(group.cell) : due.start,
                 .amount = men});
  return true;
}

void announce_turn(const Step& step) {
  start_turn(step, step.state.turn - 1, [&](int unit) {
    if (step.state.ledger.lines[unit].due) bring_on(step, unit);
  });
}

}  // namespace adjutant::skirmish
