// After a won melee: infantry takes the ground; cavalry breaks through, and may attack once more.

#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/field/targets.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

using Stage = AdvanceFrame::Stage;

int edge_to(const Setting& setting, Hex from, Hex to) {
  const auto& neighbours = setting.board.neighbours(from);
  return static_cast<int>(std::ranges::find(neighbours, to) - neighbours.begin());
}

bool halts_on_entry(const Situation& now, const AdvanceFrame& frame) {
  return halts(now, frame.unit, now.hex(frame.unit), edge_to(now.setting, now.hex(frame.unit), frame.into));
}

void offer_hexes(const Step& step, const AdvanceFrame& frame) {
  const Situation now = step.now();
  const bool led = now.leader_with(frame.unit) != kNone;
  if (!may_enter(now, frame.unit, led, frame.into)) return;
  step.offer({.verb = Verb::Move, .piece = frame.unit, .hex = frame.into});
  if (!frame.breakthrough || halts_on_entry(now, frame)) return;
  for (const Hex hex : step.setting.board.neighbours(frame.into)) {
    if (may_enter(now, frame.unit, led, hex)) step.offer({.verb = Verb::Move, .piece = frame.unit, .hex = hex});
  }
}

void finish_advance(const Step& step, AdvanceFrame& frame) {
  const Ground& ground = step.setting.rules.grounds[frame.ground];
  const bool stuck = ground.stops && ground.bars_battle_on_entry(step.setting.type_id(frame.unit));
  if (!frame.breakthrough || stuck) return step.pop();
  frame.stage = Stage::BonusAttack;
}

void ask_advance(const Step& step, AdvanceFrame& frame) {
  // At a table an advance is only a move, unless it gives up a banner.
  if (!step.state.on_map && step.piece(frame.unit).objective == kNone) {
    step.emit({.kind = Happening::MayAdvance, .piece = frame.unit, .amount = frame.breakthrough ? 1 : 0});
    return finish_advance(step, frame);
  }
  step.ask(Topic::Advance, step.state.seat, frame.unit);
  if (step.state.on_map) {
    offer_hexes(step, frame);
  } else {
    step.offer({.verb = Verb::Move, .piece = frame.unit});
  }
  step.offer({.verb = Verb::Done});
}

void advance(const Step& step, AdvanceFrame& frame, Hex to) {
  const Situation now = step.now();
  if (step.state.on_map) {
    const bool goes_on = to != frame.into;
    step.piece(frame.unit).turn.halted = goes_on
                                             ? halts(now, frame.unit, frame.into, edge_to(step.setting, frame.into, to))
                                             : halts_on_entry(now, frame);
  }
  step.emit({.kind = Happening::Advanced, .piece = frame.unit, .from = now.hex(frame.unit), .to = to});
  displace(step, frame.unit, to);
  finish_advance(step, frame);
}

}  // namespace

void run(const Step& step, AdvanceFrame& frame) {
  if (frame.stage == Stage::Advance) return ask_advance(step, frame);
  step.ask(Topic::BonusAttack, step.state.seat, frame.unit);
  for (const PieceId target : targets(step.now(), frame.unit, true)) {
    step.offer({.verb = Verb::Attack, .piece = frame.unit, .target = target});
  }
  step.offer({.verb = Verb::Done});
}

void take(const Step& step, AdvanceFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  if (answer.verb == Verb::Move) return advance(step, frame, answer.hex);
  if (!step.state.on_map) step.piece(frame.unit).ground = frame.ground;
  step.replace(CombatFrame{.attacker = answer.piece, .target = answer.target, .bonus = true});
}

}  // namespace adjutant::napoleonic
