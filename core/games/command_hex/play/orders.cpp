// On a map: naming the pieces that a card orders.

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

struct Candidates {
  Pieces pieces;
  bool all_fit = true;
  bool could_split_leader = false;
};

bool orders_every_leader(const Situation& now, int play) {
  return now.has_effect(now.state.plays[play], Effect::Leaders) && !now.state.plays[play].plain;
}

Candidates candidates(const Situation& now, int play) {
  const bool every_leader = orders_every_leader(now, play);
  const OrderPool given(now, play);
  OrderPool with_all = given;
  Candidates found;
  for (const PieceId piece : now.state.piece_ids()) {
    const unsigned slots = slots_for(now, play, piece);
    if (slots == 0 || now.piece(piece).turn.ordered || !given.has_room_for(slots)) continue;
    if (now.is_attached(piece)) {
      // A square's leader is no candidate yet, but will be once the square is ordered.
      const PieceId unit = now.unit_with(piece);
      const bool could_go =
          !now.piece(unit).square || (slots_for(now, play, unit) != 0 && !now.touches_enemy_cavalry(unit));
      found.could_split_leader = found.could_split_leader || could_go || !is_held_by_square(now, piece);
      if (!every_leader && is_held_by_square(now, piece)) continue;
    }
    found.pieces.push_back(piece);
    with_all.add(slots);
  }
  found.all_fit = with_all.fits();
  return found;
}

void order_all(const Step& step, std::int8_t play, const Pieces& pieces) {
  for (const PieceId piece : pieces) {
    order(step, piece, play);
    step.piece(piece).turn.with_leader = orders_every_leader(step.now(), play) && !step.setting.is_leader(piece);
  }
  const auto by_this_card = [&](const Piece& piece) { return piece.turn.order == play; };
  if (std::ranges::none_of(step.state.pieces, by_this_card)) step.emit({.kind = Happening::NothingToOrder});
  step.pop();
}

}  // namespace

void run(const Step& step, OrdersFrame& frame) {
  const Situation now = step.now();
  const Candidates found = candidates(now, frame.play);
  if (found.pieces.empty() || orders_every_leader(now, frame.play)) return order_all(step, frame.play, found.pieces);
  for (const PieceId piece : found.pieces) {
    if (now.is_stranded(piece)) return order(step, piece, frame.play);
  }
  // An ordered piece may do nothing, so with orders for all there is no choice: unless one would part a leader from his
  // unit, or bring more units within a group, or the player might rather keep a piece for his second card, or let it
  // reload.
  const Play& play = step.state.plays[frame.play];
  const bool all = found.all_fit && !found.could_split_leader && play.leader == kNone;
  const bool may_rest = std::ranges::any_of(found.pieces, [&](PieceId unit) { return waits_to_reload(now, unit); });
  if (all && !may_rest && frame.play + 1 == step.state.plays.size()) return order_all(step, frame.play, found.pieces);
  step.ask(Topic::Orders, step.state.seat);
  for (const PieceId piece : found.pieces) step.offer({.verb = Verb::Order, .piece = piece});
  if (all && found.pieces.size() > 1) step.offer({.verb = Verb::OrderAll});
  step.offer({.verb = Verb::Done});
}

void take(const Step& step, OrdersFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  if (answer.verb == Verb::OrderAll) return order_all(step, frame.play, candidates(step.now(), frame.play).pieces);
  order(step, answer.piece, frame.play);
}

}  // namespace adjutant::command_hex
