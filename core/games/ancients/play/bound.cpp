// The frame of a bound: the targets before the first, then returning at its start and rallying near its end.

#include "core/games/ancients/field/field.hpp"
#include "core/games/ancients/play/step.hpp"
#include "core/wargame/turn_start.hpp"

namespace adjutant::ancients {
namespace {

/// One that comes by an edge is set down there. Any other returns as a rallied stand does.
void arrive(const Step& step, StandId id) {
  const Setting& setting = step.setting;
  Stand& stand = step.state.stands[id];
  if (stand.status != Status::Awaited) return;
  stand.status = Status::Ready;
  if (step.state.on_map && setting.is_placed_by_arrival(setting.roster[id], setting.side(id))) {
    const Field field(setting, step.state);
    const Square wanted(entry_cell(setting, step.state, id));
    const auto badness = [&](Square square) {
      return std::pair(!field.is_free(square), setting.board.distance(wanted, square));
    };
    if (const Square square = std::ranges::min(setting.board.squares(), {}, badness); field.is_free(square))
      stand = {.square = square, .facing = static_cast<std::int8_t>(setting.armies[setting.side(id)].forward)};
  }
  step.announce({.kind = CommonEvent::Kind::Arrived,
                 .unit = static_cast<std::int16_t>(id),
                 .cell = static_cast<std::int16_t>(stand.square)});
}

ComingTurn next_bound(const State& state) { return {state.turn + 1, state.passive()}; }

void begin_bound(const Step& step, int previous) {
  const Setting& setting = step.setting;
  State& state = step.state;
  state.stage = Stage::Return;
  step.emit({.kind = Happening::BoundBegan});
  // Either side's, since catching up may have passed over their bound.
  start_turn(step, previous, [&](std::int16_t id) { arrive(step, StandId(id)); });
  for (const StandId id : step.army().stands) {
    const int exit = setting.awards.exit_at(state.stands[id].square, id, state.active);
    if (exit != kNone) leave_field(step, id, exit);
  }
  move_markers(step, state.active);
  judge_awards(step, state.active);
  if (!step.state.on_map) return;
  const Field field(setting, state);
  for (const StandId id : setting.armies[state.passive()].stands) {
    Stand& stand = state.stands[id];
    if (stand.on_field() && field.touching(stand.square, state.active) == 0)
      stand.points = static_cast<std::int8_t>(full_points(setting, state, id));
  }
}

void clear_bound(State& state) {
  for (Stand& stand : state.stands) {
    stand.points = 0;
    stand.group = kNone;
    stand.attacked = false;
  }
  state.pips = state.next_to_rally = 0;
  state.next_throw = Throw::Single;
  state.combat = {};
  state.challenge = {};
}

void bring_back(const Step& step, StandId id, Square square) {
  step.state.stands[id] = {.square = square, .facing = static_cast<std::int8_t>(step.army().forward)};
  step.emit({.kind = Happening::Returned, .stand = id, .to = square});
}

bool may_rally(const Setting& setting, const State& state, StandId stand) {
  const StandId general = setting.armies[state.active].general;
  return camp_holder(setting, state, state.active) == kNone && (stand == general || state.stands[general].on_field());
}

void run_targets(const Step& step) {
  const int side = step.state.sides[0].target == kNone ? 0 : 1;
  if (step.state.sides[side].target != kNone) return begin_bound(step, 0);
  step.ask_die(side, side);
  for (int index = 0; const Target& target : step.setting.rules.targets) step.offer_faces(target.faces, index++);
}

void take_target(const Step& step, const Answer& answer) {
  step.state.sides[step.question.seat].target = answer.value;
  step.emit({.kind = Happening::TargetSet, .target = answer.value, .face = answer.face}, step.question.seat);
}

void run_weather(const Step& step) {
  ask_draws(step, step.state.passive(), {.turn = step.state.turn, .purpose = static_cast<int>(Stage::Weather)},
            next_bound(step.state), &Answer::value);
}

void take_weather(const Step& step, const Answer& answer) {
  if (takes_arrival(step, answer.weather, answer.value, next_bound(step.state))) return;
  const bool changed = std::exchange(step.state.weather, answer.weather) != answer.weather;
  begin_later_bound(step, 1);
  if (changed) announce_weather(step);
}

void run_return(const Step& step) {
  const Setting& setting = step.setting;
  const auto& stands = step.army().stands;
  const auto ready =
      std::ranges::find_if(stands, [&](StandId id) { return step.state.stands[id].status == Status::Ready; });
  if (ready == stands.end()) return begin_moves(step);
  if (!step.state.on_map) return bring_back(step, *ready, kNone);
  const Field field(setting, step.state);
  for (int column = 0; column < setting.board.columns(); ++column) {
    const Square square = setting.board.at(column, step.army().baseline);
    if (field.is_free(square)) step.offer({.verb = Verb::Place, .piece = *ready, .square = square});
  }
  if (step.question.options.empty()) return begin_moves(step);
  step.ask(step.state.active);
  if (step.question.options.size() > 1) step.offer({.verb = Verb::PlaceAll});
}

void take_return(const Step& step, const Answer& answer) {
  if (answer.verb == Verb::Place) return bring_back(step, answer.piece, answer.square);
  for (const StandId id : step.army().stands) {
    if (step.state.stands[id].status != Status::Ready) continue;
    const Square square = Field(step.setting, step.state).nearest_to_camp(step.state.active);
    if (square != kNone) bring_back(step, id, square);
  }
}

void run_rally(const Step& step) {
  const StandId stand = stand_to_rally(step.setting, step.state);
  if (stand == kNone) {
    step.state.stage = Stage::Challenge;
    return;
  }
  step.ask_die(step.state.active, stand);
  step.offer_faces(step.setting.rules.rally_chance, 1);
  step.offer_faces(kD100 - step.setting.rules.rally_chance, 0);
}

void take_rally(const Step& step, const Answer& answer) {
  const StandId stand = stand_to_rally(step.setting, step.state);
  step.state.next_to_rally = static_cast<StandId>(stand + 1);
  if (answer.value == 1) {
    step.state.stands[stand].status = Status::Ready;
  } else {
    step.add_markers(step.state.active, 1);
  }
  step.emit(
      {.kind = answer.value == 1 ? Happening::Rallied : Happening::FailedToRally, .stand = stand, .face = answer.face});
}

}  // namespace

const StageRule kTargetsStage{run_targets, take_target};
const StageRule kReturnStage{run_return, take_return};
const StageRule kRallyStage{run_rally, take_rally, "rallies"};
const StageRule kWeatherStage{run_weather, take_weather};

void judge_awards(const Step& step, int starting) {
  const auto census = [&](auto visit) {
    for (int id = 0; const Stand& stand : step.state.stands)
      visit(id++, stand.square, stand.status == Status::Destroyed);
  };
  adjutant::judge_awards(step, census, starting);
}

void leave_field(const Step& step, StandId stand, int exit) {
  step.take_off(stand, Status::Gone);
  count_exit(step, exit, stand);
}

void end_bound(const Step& step) {
  State& state = step.state;
  clear_bound(state);
  if (night_falls(step)) return;
  if (has_draws(step, next_bound(state))) {
    state.stage = Stage::Weather;
  } else {
    begin_later_bound(step, 1);
  }
}

void begin_later_bound(const Step& step, int bounds) {
  State& state = step.state;
  clear_bound(state);
  state.active = (state.active + bounds) % kSides;
  state.turn += bounds;
  begin_bound(step, state.turn - bounds);
}

void begin_rally(const Step& step) {
  State& state = step.state;
  state.stage = Stage::Rally;
  const auto is_barred = [&](StandId id) {
    return state.stands[id].status == Status::Disordered && !may_rally(step.setting, state, id);
  };
  if (std::ranges::none_of(step.army().stands, is_barred)) return;
  const bool held = camp_holder(step.setting, state, state.active) != kNone;
  step.emit({.kind = held ? Happening::NoRallyForCamp : Happening::NoRallyForGeneral});
}

StandId stand_to_rally(const Setting& setting, const State& state) {
  for (const StandId id : setting.armies[state.active].stands) {
    if (id >= state.next_to_rally && state.stands[id].status == Status::Disordered && may_rally(setting, state, id))
      return id;
  }
  return kNone;
}

}  // namespace adjutant::ancients
