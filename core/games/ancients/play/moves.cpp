// Pips, moves and reactions.

#include "core/games/ancients/field/field.hpp"
#include "core/games/ancients/play/step.hpp"

namespace adjutant::ancients {
namespace {

Stage first_stage_after_pips(const State& state) { return state.on_map ? Stage::Move : Stage::Fight; }

void join_group(const Step& step, const Field& field, StandId id, StandId group) {
  Stand& stand = step.state.stands[id];
  stand.group = group;
  for (int way = 0; way < SquareBoard::kDirections; ++way) {
    const StandId other = field.beside(stand.square, way);
    if (other != kNone && step.setting.side(other) == step.state.active && step.state.stands[other].group == kNone)
      join_group(step, field, other, group);
  }
}

/// Gives their number. At a table, the most that there could be.
int form_groups(const Step& step) {
  if (!step.state.on_map) return count_with(step.setting, step.state, step.state.active, Status::OnField);
  const Field field(step.setting, step.state);
  int groups = 0;
  for (const StandId id : step.army().stands) {
    if (!step.state.stands[id].on_field() || step.state.stands[id].group != kNone) continue;
    join_group(step, field, id, id);
    ++groups;
  }
  return groups;
}

void spend_pip(State& state, StandId group) {
  if (group == kNone) return;
  --state.pips;
  for (Stand& stand : state.stands) {
    if (stand.group == group) stand.group = kNone;
  }
}

void offer_moves(const Step& step, const Field& field, StandId id) {
  const Stand& stand = step.state.stands[id];
  const bool mounted = step.setting.type(id).mounted;
  for (const Routes::Stop& stop : Routes(step.setting, field, stand, mounted))
    step.offer(
        {.verb = Verb::Move, .piece = id, .square = Square(stop.square), .facing = stop.facing, .value = stop.cost});
  for (std::int8_t edge = 0; !mounted && edge < SquareBoard::kSides; ++edge) {
    if (edge != stand.facing)
      step.offer({.verb = Verb::Turn, .piece = id, .square = stand.square, .facing = edge, .value = 1});
  }
}

void offer_advances(const Step& step, const Field& field) {
  const Field::Strides strides = field.advance(kMaxMove + kMaxReaction);
  if (strides.size() < 2) return;
  const std::int8_t furthest = std::ranges::max(strides, {}, &Field::Stride::squares).squares;
  for (std::int8_t squares = 1; squares <= furthest; ++squares) step.offer({.verb = Verb::Advance, .value = squares});
}

/// `going` has the stand, its square and facing, and what it pays.
void move(const Step& step, Happening kind, const Answer& going) {
  const int side = step.setting.side(going.piece);
  Stand& stand = step.state.stands[going.piece];
  const Square from = std::exchange(stand.square, going.square);
  spend_pip(step.state, stand.group);
  stand.facing = going.facing;
  stand.points = static_cast<std::int8_t>(stand.points - going.value);
  step.emit({.kind = kind, .stand = going.piece, .from = from, .to = going.square, .facing = going.facing}, side);
  const bool in_camp = step.setting.objectives.covers(going.square, side);
  if (in_camp != step.setting.objectives.covers(from, side))
    step.emit({.kind = in_camp ? Happening::CampEntered : Happening::CampLeft, .stand = going.piece}, side);
}

void advance_line(const Step& step, int squares) {
  const Field::Strides strides = Field(step.setting, step.state).advance(squares);
  step.emit({.kind = Happening::LineAdvanced, .count = strides.size()});
  for (const Field::Stride& stride : strides) {
    move(step, Happening::MovedInLine,
         {.piece = stride.stand,
          .square = stride.to,
          .facing = step.state.stands[stride.stand].facing,
          .value = stride.squares});
  }
}

void run_pips(const Step& step) {
  step.ask_die(step.state.active, 0);
  for (int pips = 1; pips <= kD6; ++pips) step.offer_faces(1, pips);
}

void take_pips(const Step& step, const Answer& answer) {
  step.state.pips = answer.value;
  step.state.stage = first_stage_after_pips(step.state);
  step.emit({.kind = Happening::PipsRolled, .count = answer.value, .face = answer.face});
}

void run_moves(const Step& step) {
  const bool reacting = step.state.stage == Stage::React;
  const int side = reacting ? step.state.passive() : step.state.active;
  const Field field(step.setting, step.state);
  step.ask(side);
  for (const StandId id : step.setting.armies[side].stands) {
    if (move_bar(step.setting, step.state, id) == MoveBar::None) offer_moves(step, field, id);
  }
  if (!reacting) offer_advances(step, field);
  step.offer({.verb = Verb::Done});
}

void take_move(const Step& step, const Answer& answer) {
  const bool reacting = step.state.stage == Stage::React;
  if (answer.verb == Verb::Done) {
    step.state.stage = reacting ? Stage::Fight : Stage::React;
  } else if (answer.verb == Verb::Advance) {
    advance_line(step, answer.value);
  } else {
    const Happening going = reacting ? Happening::Reacted : Happening::Moved;
    move(step, answer.verb == Verb::Turn ? Happening::Turned : going, answer);
  }
}

}  // namespace

const StageRule kPipsStage{run_pips, take_pips, "pips"};
const StageRule kMoveStage{run_moves, take_move};

void begin_moves(const Step& step) {
  const Setting& setting = step.setting;
  State& state = step.state;
  for (const StandId id : step.army().stands) {
    if (step.state.on_map && state.stands[id].on_field())
      state.stands[id].points = static_cast<std::int8_t>(full_points(setting, state, id));
  }
  const int groups = setting.rules.switches.pips ? form_groups(step) : 0;
  // Any roll would move a single group.
  state.pips = static_cast<std::int8_t>(groups == 1 ? 1 : 0);
  state.stage = groups > 1 ? Stage::Pips : first_stage_after_pips(state);
}

}  // namespace adjutant::ancients
