// After a won melee: infantry takes the ground; cavalry breaks through, and may attack once more.

#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/field/targets.hpp"
#include "core/napoleonic/play/cards.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

using Stage = AdvanceFrame::Stage;

/// The emptied hex, then any that a breakthrough reaches from there.
Destinations advances(const Situation& now, const AdvanceFrame& frame) {
  const bool led = now.is_led(frame.unit);
  if (!may_enter(now, frame.unit, led, frame.into)) return {};
  const auto& neighbours = now.setting.board.neighbours(now.hex(frame.unit));
  const auto edge = static_cast<int>(std::ranges::find(neighbours, frame.into) - neighbours.begin());
  Destinations ends{{.hex = frame.into, .halted = halts(now, frame.unit, now.hex(frame.unit), edge)}};
  if (!frame.breakthrough || ends[0].halted) return ends;
  const int gain = now.has_tactic(frame.unit, Effect::Forward) ? now.setting.card(now.tactic(frame.unit)).count : 0;
  const int further = std::min(1 + gain, kMaxMove - 1);
  for (const Destination& end : destinations(now, frame.unit, led, {further, further}, frame.into)) ends.push_back(end);
  return ends;
}

void finish_advance(const Step& step, AdvanceFrame& frame) {
  const Ground& ground = step.setting.rules.grounds[frame.ground];
  const bool stuck = ground.stops && ground.bars_battle_on_entry(step.setting.type_id(frame.unit));
  if (!stuck && step.setting.is(frame.unit, Arm::Infantry))
    *step.state.find<AttacksFrame>() = {.victor = frame.unit, .ground_won = frame.ground};
  if (!frame.breakthrough || stuck) return step.pop();
  frame.stage = Stage::BonusAttack;
}

void offer_cavalry_forward(const Step& step, const AdvanceFrame& frame) {
  if (frame.breakthrough) offer_cards(step).on(frame.unit, Effect::Forward);
}

void ask_advance(const Step& step, AdvanceFrame& frame) {
  // At a table an advance is only a move, unless it gives up a banner.
  if (!step.state.on_map && step.piece(frame.unit).objective == kNone) {
    step.emit({.kind = Happening::MayAdvance, .piece = frame.unit, .amount = frame.breakthrough ? 1 : 0});
    return finish_advance(step, frame);
  }
  step.ask(Topic::Advance, step.state.seat, frame.unit);
  const Destinations ends = step.state.on_map ? advances(step.now(), frame) : Destinations{Destination{}};
  for (const Destination& end : ends) step.offer({.verb = Verb::Move, .piece = frame.unit, .hex = end.hex});
  if (!ends.empty() && !ends[0].halted) offer_cavalry_forward(step, frame);
  step.offer({.verb = Verb::Done});
}

void advance(const Step& step, AdvanceFrame& frame, Hex to) {
  const Situation now = step.now();
  if (step.state.on_map) {
    const Destinations ends = advances(now, frame);
    step.piece(frame.unit).turn.halted = std::ranges::find(ends, to, &Destination::hex)->halted;
  }
  step.emit({.kind = Happening::Advanced, .piece = frame.unit, .from = now.hex(frame.unit), .to = to});
  displace(step, frame.unit, to, step.state.on_map && now.is_led(frame.unit));
  finish_advance(step, frame);
}

}  // namespace

void run(const Step& step, AdvanceFrame& frame) {
  if (frame.stage == Stage::Advance) return ask_advance(step, frame);
  step.ask(Topic::BonusAttack, step.state.seat, frame.unit);
  for (const PieceId target : targets(step.now(), frame.unit, true)) {
    step.offer({.verb = Verb::Attack, .piece = frame.unit, .target = target});
  }
  if (!step.state.on_map) offer_cavalry_forward(step, frame);
  step.offer({.verb = Verb::Done});
}

void take(const Step& step, AdvanceFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  if (answer.verb == Verb::Tactic) return;
  if (answer.verb == Verb::Move) return advance(step, frame, answer.hex);
  if (!step.state.on_map) step.piece(frame.unit).ground = frame.ground;
  step.replace(CombatFrame{.attacker = answer.piece, .target = answer.target, .bonus = true});
}

}  // namespace adjutant::napoleonic
