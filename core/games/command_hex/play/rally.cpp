// Rally: blocks come back, and the units that gain them are ordered.

#include "core/games/command_hex/play/step.hpp"

namespace adjutant::command_hex {

// One arm at a time, so that a choice is only ever between units that compete for the same blocks.
void run(const Step& step, RallyFrame& frame) {
  for (int arm = 0; arm < kArms; ++arm) {
    if (frame.blocks[arm] == 0) continue;
    int missing = 0;
    for (const PieceId unit : step.state.piece_ids()) {
      const int lost = step.now().blocks_lost(unit);
      if (!step.now().is_active(unit) || !step.now().is(unit, static_cast<Arm>(arm)) || lost == 0) continue;
      missing += lost;
      step.offer({.verb = Verb::Rally, .piece = unit});
    }
    if (missing == 0) continue;
    // With a block for every gap there is nothing to choose.
    if (missing <= frame.blocks[arm]) step.question.options.resize(1);
    return step.ask(Topic::Rally, step.state.seat);
  }
  step.pop();
}

void take(const Step& step, RallyFrame& frame, const Answer& answer) {
  Piece& unit = step.piece(answer.piece);
  --frame.blocks[static_cast<int>(step.now().type(answer.piece).arm)];
  ++unit.blocks;
  unit.turn.ordered = true;
  unit.turn.order = frame.play;
  step.emit({.kind = Happening::Rallied, .piece = answer.piece, .total = unit.blocks});
}

}  // namespace adjutant::command_hex
