// On a map: naming the pieces that are ordered.

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/field/targets.hpp"
#include "core/napoleonic/play/step.hpp"

namespace adjutant::napoleonic {
namespace {

void order(const Step& step, PieceId piece) {
  step.piece(piece).turn.ordered = true;
  step.emit({.kind = Happening::Ordered, .piece = piece});
}

/// The unit of an attached leader; kNone for any other piece.
PieceId unit_led_by(const Situation& now, PieceId piece) {
  return now.setting.is_leader(piece) ? now.unit_with(piece) : PieceId{kNone};
}

bool could_release_leader(const Situation& now, PieceId unit) {
  return !now.piece(unit).square || (slots_for(now, unit) != 0 && !now.touches_enemy_cavalry(unit));
}

/// A square's leader can go only if the square has an order, and is free to break up.
bool holds_its_leader(const Situation& now, PieceId unit) {
  return !could_release_leader(now, unit) || (now.piece(unit).square && !now.piece(unit).turn.ordered);
}

void finish(const Step& step) {
  const bool any = std::ranges::any_of(step.state.pieces, [](const Piece& piece) { return piece.turn.ordered; });
  const bool gives_orders = step.setting.rules.cards[step.state.play.card].effect != Effect::Relocate;
  if (!any && gives_orders) step.emit({.kind = Happening::NothingToOrder});
  step.pop();
}

}  // namespace

void run(const Step& step, OrdersFrame& /*frame*/) {
  const Situation now = step.now();
  const bool every_leader =
      step.setting.rules.cards[step.state.play.card].effect == Effect::Leaders && !step.state.play.plain;
  const OrderPool given(now);
  OrderPool with_all = given;
  Pieces candidates;
  bool could_split_leader = false;
  for (const PieceId piece : step.state.piece_ids()) {
    const unsigned slots = slots_for(now, piece);
    if (slots == 0 || step.piece(piece).turn.ordered || !given.has_room_for(slots)) continue;
    if (const PieceId unit = unit_led_by(now, piece); unit != kNone && !every_leader) {
      could_split_leader = could_split_leader || could_release_leader(now, unit);
      if (holds_its_leader(now, unit)) continue;
    }
    candidates.push_back(piece);
    with_all.add(slots);
  }
  // An ordered piece may do nothing, so with orders for all there is no choice, unless one would part a leader from
  // his unit.
  if (with_all.fits() && !could_split_leader) {
    for (const PieceId piece : candidates) order(step, piece);
    return finish(step);
  }
  step.ask(Topic::Orders, step.state.seat);
  for (const PieceId piece : candidates) step.offer({.verb = Verb::Order, .piece = piece});
  step.offer({.verb = Verb::Done});
}

void take(const Step& step, OrdersFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  order(step, answer.piece);
}

}  // namespace adjutant::napoleonic
