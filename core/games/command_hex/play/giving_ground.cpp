// The two ways that a declared melee may not come to blows: an evasion, and a caracole that fails.

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {

void follow_caracole(const Step& step, CombatFrame& frame) {
  if (frame.caracole == CombatFrame::Caracole::Told) {
    frame.stage = frame.target_gone ? CombatFrame::Stage::Aftermath : CombatFrame::Stage::DefenderFirst;
    return;
  }
  frame.caracole = CombatFrame::Caracole::Failed;
  frame.stage = CombatFrame::Stage::Withdraw;
  step.push(StrikeFrame{.purpose = Purpose::CaracoleReply, .striker = frame.target, .target = frame.attacker});
}

void ask_withdrawal(const Step& step, CombatFrame& frame) {
  const PieceId piece = frame.reaction == CombatFrame::Reaction::Evade ? frame.target : frame.attacker;
  const bool free = !frame.attacker_gone && !step.piece(piece).square;
  // At a table it is only a move, unless it gives up a banner.
  if (!free || (!step.state.on_map && step.piece(piece).objective == kNone)) {
    if (free) step.emit({.kind = Happening::MayWithdraw, .piece = piece});
    frame.stage = CombatFrame::Stage::Finish;
    return;
  }
  step.ask(Topic::Withdraw, step.setting.seat(piece), piece);
  for (const Hex hex : step.state.on_map ? steps_back(step.now(), piece) : FixedVector<Hex, 2>{kNone})
    step.offer({.verb = Verb::Move, .piece = piece, .hex = hex});
  step.offer({.verb = Verb::Done});
}

void take_withdrawal(const Step& step, CombatFrame& frame, const Answer& answer) {
  frame.stage = CombatFrame::Stage::Finish;
  if (answer.verb == Verb::Done) return;
  const Hex from = step.piece(answer.piece).hex;
  step.emit({.kind = Happening::FellBack, .piece = answer.piece, .from = from, .to = answer.hex, .amount = 1});
  displace(step, answer.piece, answer.hex, true);
}

}  // namespace adjutant::command_hex
