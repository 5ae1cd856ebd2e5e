// Moves on a map: those that a phase allows, those before an action, and those that a step makes.

#include "core/games/rulebook/field/aim.hpp"
#include "core/games/rulebook/field/orders.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

/// Whether it would keep its place beside a friend who has moved in this phase. With kNone, whether it has such a
/// friend.
bool keeps_with_group(const Play& play, HolderId unit, Cell to) {
  const Terrain& terrain = play.setting.terrain;
  const Holder& own = play.state.holders[unit];
  return own.origin == kNone &&
         std::ranges::any_of(
             play.setting.profiles[play.setting.army(play.setting.side(unit))].units, [&](HolderId other) {
               const Holder& moved = play.state.holders[other];
               return moved.origin != kNone && moved.origin != moved.cell && terrain.touch(moved.origin, own.cell) &&
                      (to == kNone || terrain.offset(moved.origin, moved.cell) == terrain.offset(own.cell, to));
             });
}

void offer_facings(const Play& play, HolderId unit, auto offer) {
  for (int edge = 0; play.setting.profiles[unit].faces && edge < play.setting.board.edges(); ++edge) {
    if (edge != play.state.holders[unit].facing) offer({.verb = Verb::Face, .piece = unit, .value = edge});
  }
}

HolderId mover_in(Evaluator& evaluator, const Frame& frame) {
  const HolderId mover =
      evaluator.holder(evaluator.setting.rules.step(frame.at).by, Scope::of(frame), frame.roles.actor());
  return mover != kNone && mover < evaluator.setting.units() && evaluator.state.holders[mover].on_field()
             ? mover
             : HolderId{kNone};
}

}  // namespace

bool may_move(const Phase& phase, const Holder& holder) {
  if (!phase.is_limited()) return holder.acted == 0 && holder.origin == kNone;
  return phase.times == 0 || holder.acted < phase.times;
}

void offer_moves(const Play& play, int side) {
  const State& state = play.state;
  const Phase& phase = play.rules.phases[state.phase];
  if (!state.on_map || !phase.moves) return;
  Evaluator evaluator = play.evaluator();
  Reach reach(evaluator);
  const bool paid_for = state.allowance != 0;
  for (const HolderId unit : play.setting.unit_ids()) {
    if (!is_in_go(play.setting, state, side, unit) || !may_move(phase, state.holders[unit])) continue;
    const bool may_follow = phase.groups && keeps_with_group(play, unit, kNone);
    const int distance = paid_for || may_follow ? evaluator.number(phase.moves, {play.setting.roles_of(unit)}) : 0;
    if (distance <= 0) continue;
    const Bounds bounds(evaluator, phase, unit);
    for (const Cell cell : reach.find(unit, distance).subspan(1)) {
      if (!bounds.allows(cell)) continue;
      const bool follows = may_follow && keeps_with_group(play, unit, cell);
      if (paid_for || follows)
        play.offer({.verb = Verb::Move, .piece = unit, .cell = cell, .value = static_cast<int>(follows)});
    }
    if (paid_for && unit != state.last_mover) offer_facings(play, unit, [&](const Answer& turn) { play.offer(turn); });
  }
  play.question.work += evaluator.work();
}

void offer_turns(const Play& play) {
  const HolderId unit = play.state.last_mover;
  if (unit != kNone && play.state.on_map && play.state.holders[unit].on_field())
    offer_facings(play, unit, [&](const Answer& turn) { play.question.offer_to_people(turn); });
}

void take_move(const Play& play, const Answer& answer) {
  State& state = play.state;
  Holder& holder = state.holders[answer.piece];
  const Field field(play.setting, state);
  Placing placing =
      answer.verb == Verb::Move ? field.after_move(answer.piece, answer.cell) : field.placing(answer.piece);
  if (answer.verb == Verb::Face) placing.facing = static_cast<std::int8_t>(answer.value);
  if (answer.verb == Verb::Move || answer.piece != state.last_mover) {
    const int allowance = state.allowance;
    if (play.rules.phases[state.phase].is_limited()) use_action(play, answer.piece);
    if (answer.verb == Verb::Move && answer.value != 0) state.allowance = allowance;
    holder.origin = holder.cell;
  }
  state.last_mover = answer.piece;
  put_down(play, placing);
}

void ask_approach(const Play& play, Frame& frame) {
  const Action& action = play.rules.actions[frame.at.procedure];
  const HolderId unit = frame.roles.unit;
  // Its test may have been the end of it.
  if (play.state.changed && start_trigger(play)) return;
  if (play.state.on_map && play.state.holders[unit].on_field()) {
    Evaluator evaluator = play.evaluator();
    Reach reach(evaluator);
    for_each_approach(evaluator, action, frame.roles, reach.find(unit, approach_of(evaluator, action, unit)),
                      [&](Cell cell) {
                        play.offer({.verb = Verb::Move, .piece = unit, .cell = cell});
                        return true;
                      });
    play.question.work += evaluator.work();
  }
  if (play.question.options.empty()) frame.stage = Stage::Form;
  play.ask(Stage::Approach, unit);
  play.question.compound = !play.state.rolled;
}

void begin_step_move(const Play& play, Frame& frame) {
  const Step& step = play.rules.step(frame.at);
  Evaluator evaluator = play.evaluator();
  const HolderId mover = mover_in(evaluator, frame);
  const int distance = std::clamp(evaluator.number(step.move, Scope::of(frame)), 0, kMostValue);
  if (mover == kNone) return;
  if (!play.state.on_map) {
    // So that the computer can see from an action's odds how far it lets a unit go.
    if (play.touched != nullptr && step.way == Step::Way::Chosen)
      play.change(mover).moved = static_cast<std::int16_t>(play.rules.grid.cells_in(distance));
    if (play.touched == nullptr && distance > 0) break_off_repeats(play, mover);
    return;
  }
  frame.stage = step.way == Step::Way::Chosen ? Stage::Move : Stage::Call;
  if (step.way == Step::Way::Chosen) {
    frame.need = distance;
    return;
  }
  const HolderId other = opponent_in(play.setting, play.state.stack[0].roles, mover);
  Placing placing = evaluator.field.after_move(
      mover, end_of_forced_move(evaluator, mover, step.way, play.rules.grid.cells_in(distance), other), other);
  if (step.way != Step::Way::Nearer) placing.facing = play.state.holders[mover].facing;
  play.spend(evaluator.work());
  if (distance > 0) put_down(play, placing, step.way);
}

void ask_step_move(const Play& play, Frame& frame) {
  Evaluator evaluator = play.evaluator();
  const HolderId mover = mover_in(evaluator, frame);
  if (mover == kNone || !play.state.on_map) {
    frame.need = 0;
    frame.stage = Stage::Call;
    return;
  }
  play.ask(Stage::Move, mover);
  Reach reach(evaluator);
  for (const Cell cell : reach.find(mover, frame.need)) play.offer({.verb = Verb::Move, .piece = mover, .cell = cell});
  play.question.work += evaluator.work();
}

void take_frame_move(const Play& play, Frame& frame, const Answer& answer) {
  const bool approaches = frame.stage == Stage::Approach;
  const Holder& holder = play.state.holders[answer.piece];
  const Placing placing = Field(play.setting, play.state)
                              .after_move(answer.piece, answer.cell, approaches ? frame.roles.target : HolderId{kNone});
  if (placing.cell != holder.cell || placing.facing != holder.facing) put_down(play, placing);
  if (!approaches && play.state.stack[0].at.list == List::Actions && answer.piece == play.state.stack[0].roles.unit)
    play.state.last_mover = answer.piece;
  frame.need = 0;
  frame.stage = approaches ? Stage::Form : Stage::Call;
}

}  // namespace adjutant::rulebook
