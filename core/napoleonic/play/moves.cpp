// On a map: moving the ordered pieces, one at a time.

#include "core/napoleonic/play/moves.hpp"

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

/// Under Leadership a unit has its order only while its leader stays with it.
bool order_is_the_leaders(const Situation& now) {
  const Play& play = now.state.play;
  return !play.plain && now.setting.rules.cards[play.card].effect == Effect::Leaders;
}

bool stands_in_square(const Situation& now, PieceId piece) {
  const PieceId unit = now.state.unit_at[now.hex(piece)];
  return unit != kNone && now.piece(unit).square;
}

void move_leader(const Step& step, PieceId leader, Hex to) {
  const Situation now = step.now();
  if (const PieceId left = now.unit_with(leader); left != kNone && order_is_the_leaders(now)) {
    step.piece(left).turn.ordered = false;
  }
  displace(step, leader, to);
  if (const PieceId joined = now.unit_with(leader); joined != kNone) step.piece(joined).turn.move_spent = true;
}

void move(const Step& step, PieceId piece, Hex to) {
  const Situation now = step.now();
  const March march = march_to(now, piece, to);
  Activity& activity = step.piece(piece).turn;
  activity.moved = march.end.steps;
  activity.halted = march.end.halted;
  activity.too_far = march.too_far;
  activity.move_spent = true;
  step.emit({.kind = Happening::Moved, .piece = piece, .from = now.hex(piece), .to = to});
  if (step.setting.is_leader(piece)) return move_leader(step, piece, to);
  const bool led = takes_leader(now, piece);
  if (led) step.piece(now.leader_with(piece)).turn.move_spent = true;
  displace(step, piece, to, led);
}

}  // namespace

bool takes_leader(const Situation& now, PieceId unit) {
  const PieceId leader = now.setting.is_leader(unit) ? PieceId{kNone} : now.leader_with(unit);
  return leader != kNone && (!now.piece(leader).turn.ordered || order_is_the_leaders(now));
}

March march_to(const Situation& now, PieceId piece, Hex hex) {
  const bool led = takes_leader(now, piece);
  const Allowance allowed = allowance(now, piece, led);
  const auto ends = destinations(now, piece, led, allowed);
  const Destination end = *std::ranges::find(ends, hex, &Destination::hex);
  return {.end = end, .too_far = end.steps > allowed.move_and_battle};
}

void leave_square(const Step& step, PieceId unit) {
  end_square(step, unit);
  step.piece(unit).turn.ordered = true;
  step.emit({.kind = Happening::SquareLeft, .piece = unit});
}

// Squares are left here and not with the orders: no enemy moves in between, so it comes to the same and saves a
// question.
void run(const Step& step, MovesFrame& /*frame*/) {
  const Situation now = step.now();
  step.ask(Topic::Moves, step.state.seat);
  for (const PieceId id : step.state.piece_ids()) {
    const Piece& piece = step.piece(id);
    if (!piece.turn.ordered || !piece.in_play()) continue;
    if (piece.square && !now.touches_enemy_cavalry(id)) step.offer({.verb = Verb::LeaveSquare, .piece = id});
    if (piece.turn.move_spent || stands_in_square(now, id)) continue;
    const bool led = takes_leader(now, id);
    for (const Destination& end : destinations(now, id, led, allowance(now, id, led))) {
      step.offer({.verb = Verb::Move, .piece = id, .hex = end.hex});
    }
  }
  step.offer({.verb = Verb::Done});
}

void take(const Step& step, MovesFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  if (answer.verb == Verb::Move) return move(step, answer.piece, answer.hex);
  leave_square(step, answer.piece);
  const PieceId leader = step.now().leader_with(answer.piece);
  if (leader != kNone && order_is_the_leaders(step.now())) step.piece(leader).turn.move_spent = true;
}

}  // namespace adjutant::napoleonic
