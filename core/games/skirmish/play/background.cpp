// What a new turn brings unasked: dusk, reinforcements and weather.

#include "core/games/skirmish/field/survey.hpp"
#include "core/games/skirmish/play/step.hpp"
#include "core/wargame/turn_start.hpp"

namespace adjutant::skirmish {
namespace {

void bring_on_if_due(const Step& step, int unit) {
  if (step.state.ledger.lines[unit].due) bring_on(step, unit);
}

void run_weather(const Step& step) {
  ask_draws(step, step.state.active(), {.turn = step.state.turn, .purpose = kNone}, {step.state.turn}, &Answer::men);
}

void take_weather(const Step& step, const Answer& answer) {
  if (takes_arrival(step, answer.weather, answer.men, {step.state.turn}))
    return bring_on_due(step, [&](int unit) { bring_on_if_due(step, unit); });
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
    const Cell cell = Survey(step.now()).nearest_vacancy(due.side, Cell(entry_cell(step.setting, step.state, unit)));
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
                 .cell = step.on_map() ? static_cast<std::int16_t>(group.cell)
                                       : static_cast<std::int16_t>(entry_cell(step.setting, step.state, unit)),
                 .amount = men});
  return true;
}

void announce_turn(const Step& step) {
  const Situation now = step.now();
  start_turn(step, step.state.turn - 1, [&](int unit) { bring_on_if_due(step, unit); });
  for (const GroupId id : ids<GroupId>(step.setting.awards.empty() ? 0 : step.setting.slots)) {
    const Group& group = step.group(id);
    const int exit = group.men == 0 || group.routed
                         ? kNone
                         : step.setting.awards.exit_at(group.cell, now.member_of(id), now.side(id));
    if (exit != kNone) leave_field(step, id, exit);
  }
  move_markers(step, kBothSides);
  judge_awards(step, kBothSides);
}

}  // namespace adjutant::skirmish
