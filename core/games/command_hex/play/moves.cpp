// On a map: moving the ordered pieces, one at a time.

#include "core/games/command_hex/play/moves.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

/// Leadership and Take Command order a leader who may as well stay with his unit.
bool leads_by_card(const Situation& now, PieceId leader) {
  const CardId card = card_for(now, leader);
  return card != kNone &&
         (now.setting.card(card).effect == Effect::Leaders || now.setting.card(card).effect == Effect::TakeCommand);
}

bool may_move(const Situation& now, PieceId id) {
  const Piece& piece = now.piece(id);
  if (!now.state.on_map)
    return !piece.square && !piece.turn.battled && (piece.turn.ordered || order_of(now, id) != kNone);
  return mover_bar(now, id) == MoveBar::None;
}

bool may_move_further(const Situation& now, PieceId unit, CardId card) {
  if (!may_move(now, unit)) return false;
  if (now.state.on_map && now.setting.card(card).leader == Leading::With && !takes_leader(now, unit)) return false;
  // Its Command card may hold it still; but of two cards at a table, it may not be known yet which gave the order.
  return !plays_in_doubt(now, unit).empty() || allowance(now, unit, true).move > 0;
}

void move_leader(const Step& step, PieceId leader, Hex to) {
  const Situation now = step.now();
  if (now.is_attached(leader)) {
    Activity& left = step.piece(now.unit_with(leader)).turn;
    if (left.with_leader) left.ordered = left.with_leader = false;
    if (!left.ordered) left.order = kNone;
  }
  displace(step, leader, to, false);
  if (now.is_attached(leader)) step.piece(now.unit_with(leader)).turn.move_spent = true;
}

void move(const Step& step, PieceId piece, Hex to) {
  const Situation now = step.now();
  const March march = march_to(now, piece, to);
  Activity& activity = step.piece(piece).turn;
  activity.moved = march.end.steps;
  activity.halted = march.end.halted;
  activity.too_far = march.too_far;
  activity.move_spent = true;
  activity.crossed = now.is(piece, Trait::Mounted) && must_cross(now, piece, takes_leader(now, piece),
                                                                 allowance(now, piece, takes_leader(now, piece)), to);
  if (now.has_tactic(piece, Effect::Skirmish)) activity.start = now.hex(piece);
  if (now.has_tactic(piece, Effect::Forward)) activity.tactic_spent = true;
  step.emit({.kind = Happening::Moved, .piece = piece, .from = now.hex(piece), .to = to});
  if (step.setting.is_leader(piece)) return move_leader(step, piece, to);
  const bool led = takes_leader(now, piece);
  if (led) step.piece(now.leader_with(piece)).turn.move_spent = true;
  if (step.state.unit_at[to] != kNone) relieve(step, step.state.unit_at[to]);
  displace(step, piece, to, led);
}

/// True when the piece must take one of them.
bool offer_moves(const Step& step, PieceId piece) {
  const Situation now = step.now();
  const bool led = takes_leader(now, piece);
  Destinations ends = destinations(now, piece, led, allowance(now, piece, led));
  if (now.is_stranded(piece)) {
    ends.erase_if([&](const Destination& end) {
      const PieceId unit = now.state.unit_at[end.hex];
      return unit != kNone && !now.setting.serves(piece, unit);
    });
  }
  for (const Destination& end : ends) step.offer_move(piece, end.hex);
  if (may_leave_garrison(now, piece) && (led || now.leader_with(piece) == kNone) &&
      !now.has_tactic(piece, Effect::Skirmish)) {
    for (const Destination& end : ends) step.offer({.verb = Verb::Garrison, .piece = piece, .hex = end.hex});
  }
  if (!now.setting.awards.empty() && !now.piece(piece).turn.second_move) {
    for (const std::int8_t exit : exits_within(now, piece, led, allowance(now, piece, led)))
      step.offer({.verb = Verb::Exit, .piece = piece, .value = exit});
  }
  return now.is_stranded(piece) && !ends.empty();
}

}  // namespace

bool takes_leader(const Situation& now, PieceId unit) {
  return now.is_led(unit) &&
         (!now.piece(now.leader_with(unit)).turn.ordered || leads_by_card(now, now.leader_with(unit)));
}

MoveBar mover_bar(const Situation& now, PieceId id) {
  if (!now.piece(id).turn.ordered) return MoveBar::NotOrdered;
  if (now.piece(now.is_attached(id) ? now.unit_with(id) : id).square) return MoveBar::Square;
  return now.piece(id).turn.move_spent ? MoveBar::Spent : MoveBar::None;
}

bool is_held_by_square(const Situation& now, PieceId piece) {
  if (!now.is_attached(piece)) return false;
  const PieceId unit = now.unit_with(piece);
  return now.piece(unit).square && (!now.piece(unit).turn.ordered || now.touches_enemy_cavalry(unit));
}

March march_to(const Situation& now, PieceId piece, Hex hex) {
  const bool led = takes_leader(now, piece);
  const Allowance allowed = allowance(now, piece, led);
  const auto ends = destinations(now, piece, led, allowed);
  const Destination end = *std::ranges::find(ends, hex, &Destination::hex);
  return {.end = end, .too_far = end.steps > allowed.move_and_battle};
}

void leave_square(const Step& step, PieceId unit) {
  commit_order(step, unit);
  end_square(step, unit);
  step.emit({.kind = Happening::SquareLeft, .piece = unit});
}

bool may_change(const Situation& now, PieceId unit) {
  if (now.setting.is_leader(unit) || now.type(unit).changed == kNone || !now.is_active(unit)) return false;
  const Activity& activity = now.piece(unit).turn;
  if (activity.changed || (activity.battled && !activity.second_move) || allowance(now, unit, true).move == 0)
    return false;
  return !now.state.on_map || (activity.moved <= now.type(unit).move_before_change &&
                               !now.setting.ground(now.hex(unit)).bars(now.type(unit).changed));
}

void change(const Step& step, PieceId unit) {
  commit_order(step, unit);
  Piece& piece = step.piece(unit);
  if (step.now().type(unit).move_after_change == 0) piece.turn.move_spent = true;
  piece.changed = !piece.changed;
  piece.turn.changed = true;
  step.emit({.kind = Happening::Changed, .piece = unit, .amount = step.now().is(unit, Trait::Mounted) ? 1 : 0});
}

void grant_second_move(const Step& step, PieceId unit) {
  Activity& activity = step.piece(unit).turn;
  activity.second_move = true;
  activity.moved = 0;
  activity.move_spent = activity.halted = activity.changed = false;
  if (step.state.on_map) return step.push(MovesFrame{.only = unit});
  step.emit({.kind = Happening::SecondMove, .piece = unit});
}

void offer_move_tactics(const Situation& now, CardOffers& offers) {
  const auto has_acted = [](const Piece& piece) { return piece.turn.moved > 0 || piece.turn.battled; };
  offers.on_own(Effect::BonusOrder, [&](PieceId piece, CardId /*card*/) {
    return !now.piece(piece).turn.ordered && std::ranges::none_of(now.state.pieces, has_acted) &&
           (!now.state.on_map || !is_held_by_square(now, piece));
  });
  for (const Effect effect : {Effect::Reposition, Effect::Forward, Effect::Skirmish}) {
    offers.on_own(effect, [&](PieceId unit, CardId card) { return may_move_further(now, unit, card); });
  }
}

void take_move_tactic(const Step& step, const Answer& answer) {
  if (effect_of(step, answer) == Effect::BonusOrder) order(step, answer.piece, kExtraOrder);
}

// Squares are left here and not with the orders: no enemy moves in between, so it comes to the same and saves a
// question.
void run(const Step& step, MovesFrame& frame) {
  const Situation now = step.now();
  step.ask(Topic::Moves, step.state.seat);
  bool leader_must_go = false;
  for (const PieceId id : step.state.piece_ids()) {
    const Piece& piece = step.piece(id);
    if (!piece.turn.ordered || !piece.in_play() || (frame.only != kNone && frame.only != id)) continue;
    if (piece.square && !now.touches_enemy_cavalry(id)) step.offer({.verb = Verb::LeaveSquare, .piece = id});
    if (may_change(now, id)) step.offer({.verb = Verb::Change, .piece = id});
    if (may_move(now, id) && offer_moves(step, id)) leader_must_go = true;
  }
  CardOffers offers = offer_cards(step);
  if (frame.only == kNone) offer_move_tactics(now, offers);
  if (!leader_must_go) step.offer({.verb = Verb::Done});
}

void take(const Step& step, MovesFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  if (answer.verb == Verb::Move) return move(step, answer.piece, answer.hex);
  if (answer.verb == Verb::Garrison)
    return leave_garrison(step, answer.piece, [&] { move(step, answer.piece, answer.hex); });
  if (answer.verb == Verb::Exit)
    return leave_by_exit(step, answer.piece, answer.value, takes_leader(step.now(), answer.piece));
  if (answer.verb == Verb::Tactic) return take_move_tactic(step, answer);
  if (answer.verb == Verb::Change) {
    change(step, answer.piece);
  } else {
    leave_square(step, answer.piece);
  }
  // It has used the order that it has from its leader, so he must stay.
  const PieceId leader = step.now().leader_with(answer.piece);
  if (step.piece(answer.piece).turn.with_leader && leader != kNone) step.piece(leader).turn.move_spent = true;
}

}  // namespace adjutant::command_hex
