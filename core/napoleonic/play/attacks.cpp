// Choosing each attack. At a table this is the whole of the turn after the card, since moves need no answers.

#include "core/napoleonic/field/targets.hpp"
#include "core/napoleonic/play/moves.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

/// The two kinds of move that change more than a position.
void offer_table_moves(const Step& step) {
  for (const PieceId unit : step.state.piece_ids()) {
    const Piece& piece = step.piece(unit);
    if (piece.square && !piece.turn.battled && step.now().is_active(unit)) {
      step.offer({.verb = Verb::LeaveSquare, .piece = unit});
    }
    const bool may_be_sent_back = step.setting.rules.cards[step.state.play.card].effect == Effect::Relocate;
    if (piece.objective != kNone && !piece.square && (step.now().is_active(unit) || may_be_sent_back)) {
      step.offer({.verb = Verb::Vacate, .piece = unit});
    }
  }
}

}  // namespace

void run(const Step& step, AttacksFrame& /*frame*/) {
  step.ask(Topic::Attacks, step.state.seat);
  for (const PieceId unit : attackers(step.now())) {
    for (const PieceId target : targets(step.now(), unit, false)) {
      step.offer({.verb = Verb::Attack, .piece = unit, .target = target});
    }
  }
  if (!step.state.on_map) {
    offer_table_moves(step);
    step.question.cue = true;
  }
  step.offer({.verb = Verb::Done});
}

void take(const Step& step, AttacksFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  if (answer.verb == Verb::LeaveSquare) return leave_square(step, answer.piece);
  if (answer.verb == Verb::Vacate) return displace(step, answer.piece, kNone);
  step.push(CombatFrame{.attacker = answer.piece, .target = answer.target});
}

}  // namespace adjutant::napoleonic
