// After a won melee: infantry takes the ground; cavalry breaks through, and may attack again. Rash horse must.

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/field/targets.hpp"
#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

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

/// Whom the unit could attack if it went to this hex.
Pieces targets_from(const Step& step, PieceId unit, Hex hex) {
  State trial = step.state;
  displace({step.setting, trial, step.question, nullptr}, unit, hex, step.now().is_led(unit));
  return targets({step.setting, trial}, unit, true);
}

/// The ends that let rash horse attack again; none unless some enemy there is out of cover.
Destinations pursuits(const Step& step, const AdvanceFrame& frame) {
  bool tempted = false;
  Destinations ends = advances(step.now(), frame);
  ends.erase_if([&](const Destination& end) {
    const Pieces enemies = targets_from(step, frame.unit, end.hex);
    for (const PieceId enemy : enemies) tempted = tempted || !step.setting.ground(step.now().hex(enemy)).cover;
    return enemies.empty();
  });
  return tempted ? ends : Destinations{};
}

/// Impetuous horse goes one hex beyond the emptied one, towards the enemy's baseline, if it can.
Destinations headlong(const Situation& now, const AdvanceFrame& frame) {
  Destinations ends = advances(now, frame);
  if (ends.empty()) return ends;
  const Destination emptied = ends[0];
  const auto forward = now.setting.rearward(enemy_of(now.setting.side(frame.unit)));
  ends.erase_if([&](const Destination& end) {
    return std::ranges::none_of(forward,
                                [&](Edge edge) { return now.setting.board.neighbours(frame.into)[edge] == end.hex; });
  });
  return ends.empty() ? Destinations{emptied} : ends;
}

void ask_rein(const Step& step, const AdvanceFrame& frame) {
  Battlefield field(step.now());
  const bool led = step.setting.serves(field.leader_with(frame.unit), frame.unit);
  if (step.asks_about(field)) return;
  const SymbolSet holds = only(step.now().type(frame.unit).arm, Symbol::Flag) | (led ? only(Symbol::Sabres) : 0U);
  step.ask_dice(Topic::ReinDice, step.state.seat, {1, {holds}}, step.key(Purpose::Rein, frame.unit, frame.bonuses),
                frame.unit);
}

void take_rein(const Step& step, AdvanceFrame& frame, const Answer& answer) {
  step.emit_roll(answer, Purpose::Rein, frame.unit);
  step.emit({.kind = Happening::Reined, .piece = frame.unit, .amount = answer.tally[0] > 0 ? 1 : 0});
  step.state.facts.clear();
  frame.stage = AdvanceFrame::Stage::Advance;
  frame.compelled = frame.rein_failed = answer.tally[0] == 0;
}

void finish_advance(const Step& step, AdvanceFrame& frame) {
  const Ground& ground = step.setting.rules.grounds[frame.ground];
  const bool stuck = ground.stops && ground.bars_battle_on_entry(step.now().type_id(frame.unit));
  if (!stuck && step.now().is(frame.unit, Trait::OnFoot))
    *step.state.find<AttacksFrame>() = {.victor = frame.unit, .ground_won = frame.ground};
  if (!frame.breakthrough || stuck) return step.pop();
  frame.stage = AdvanceFrame::Stage::BonusAttack;
}

void offer_cavalry_forward(const Step& step, const AdvanceFrame& frame) {
  if (frame.breakthrough) offer_cards(step).on(frame.unit, Effect::Forward);
}

void ask_advance(const Step& step, AdvanceFrame& frame) {
  // At a table an advance is only a move, unless it gives up a banner.
  if (!step.state.on_map && !step.piece(frame.unit).holds_ground() && !frame.compelled) {
    step.emit({.kind = Happening::MayAdvance,
               .piece = frame.unit,
               .amount = frame.breakthrough ? 1 : 0,
               .total = static_cast<std::int16_t>(frame.impetuous ? 1 : 0)});
    return finish_advance(step, frame);
  }
  step.ask(Topic::Advance, step.state.seat, frame.unit);
  Destinations ends = step.state.on_map && frame.compelled ? pursuits(step, frame) : Destinations{};
  if (step.state.on_map && frame.impetuous && !frame.compelled) {
    for (const Destination& end : headlong(step.now(), frame)) step.offer_move(frame.unit, end.hex);
    if (!step.question.options.empty()) return;
  }
  if (ends.empty()) ends = step.state.on_map ? advances(step.now(), frame) : Destinations{Destination{}};
  for (const Destination& end : ends) step.offer_move(frame.unit, end.hex);
  if (!ends.empty() && !ends[0].halted) offer_cavalry_forward(step, frame);
  if (!frame.compelled || ends.empty()) return step.offer({.verb = Verb::Done});
  if (!frame.rein_failed) step.offer({.verb = Verb::Rein, .piece = frame.unit});
}

void advance(const Step& step, AdvanceFrame& frame, Hex to) {
  const Situation now = step.now();
  if (step.state.on_map) {
    const Destinations ends = advances(now, frame);
    step.piece(frame.unit).turn.halted = std::ranges::find(ends, to, &Destination::hex)->halted;
    frame.compelled = frame.compelled && !pursuits(step, frame).empty();
  }
  place(step, frame.unit, to, Happening::Advanced);
  finish_advance(step, frame);
}

}  // namespace

void run(const Step& step, AdvanceFrame& frame) {
  if (frame.stage == AdvanceFrame::Stage::Advance) return ask_advance(step, frame);
  if (frame.stage == AdvanceFrame::Stage::Rein) return ask_rein(step, frame);
  step.ask(Topic::BonusAttack, step.state.seat, frame.unit);
  for (const PieceId target : targets(step.now(), frame.unit, true)) {
    step.offer({.verb = Verb::Attack, .piece = frame.unit, .target = target});
  }
  if (!step.state.on_map) offer_cavalry_forward(step, frame);
  // Only the players at a table can see whether there is anybody to attack.
  if (!frame.compelled || !step.state.on_map || step.question.options.empty()) step.offer({.verb = Verb::Done});
}

void take(const Step& step, AdvanceFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  if (answer.verb == Verb::Tactic) return;
  if (answer.verb == Verb::Roll) return take_rein(step, frame, answer);
  if (answer.verb == Verb::Rein) {
    frame.stage = AdvanceFrame::Stage::Rein;
    return;
  }
  if (answer.verb == Verb::Move) return advance(step, frame, answer.hex);
  if (!step.state.on_map) step.piece(frame.unit).ground = frame.ground;
  step.replace(
      CombatFrame{.attacker = answer.piece, .target = answer.target, .bonus = true, .earlier_bonuses = frame.bonuses});
}

}  // namespace adjutant::command_hex
