// Giving ground: the flags that a unit heeds, its retreat at a block for each hex that it cannot cover, and the free
// step back of one that evades or whose caracole has failed.

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/cards.hpp"
#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

int room(Battlefield& field, const RetreatFrame& frame) {
  if (field.now.piece(frame.unit).square) return 0;
  return frame.retiring && !field.now.state.on_map ? frame.hexes : field.retreat_room(frame.unit, frame.hexes);
}

void fall_back(const Step& step, RetreatFrame frame, int covered, Hex to) {
  const Piece& unit = step.piece(frame.unit);
  step.pop();
  if (covered > 0) {
    // It may have stopped short, with a lone leader.
    const int hexes = step.state.on_map ? step.setting.board.distance(unit.hex, to) : covered;
    // Even another army's leader is swept along.
    travel(step, Happening::FellBack, frame.unit, to, true, hexes);
  }
  const int lost = frame.retiring ? 0 : std::min<int>(frame.hexes - covered, unit.blocks);
  if (lost == 0) return;
  step.emit({.kind = unit.square ? Happening::SquareHeld : Happening::Blocked,
             .piece = frame.unit,
             .from = unit.hex,
             .amount = lost});
  lose_blocks(step, frame.unit, lost);
  step.push(LeaderCheckFrame{.unit = frame.unit, .already_checked = frame.leader_checked});
}

}  // namespace

Steadiness steadiness(Battlefield& field, const StrikeFrame& strike) {
  const Setting& setting = field.now.setting;
  const PieceId unit = strike.target;
  Steadiness found{.type = field.now.type(unit).ignores};
  const auto wanting = [&] { return found.total() < strike.flags - strike.binding; };
  if (wanting()) {
    const Ground& ground = field.ground(unit);
    const bool shelters = ground.ignores > 0 && ground.shelters.admits(field.now.type_id(unit));
    if (shelters && field.ground_faces(unit, strike.striker)) found.ground = ground.ignores;
  }
  if (wanting() && setting.serves(field.leader_with(unit), unit)) found.leader = 1;
  if (wanting() && !field.now.piece(unit).square && field.supported(unit)) found.support = 1;
  return found;
}

void heed_flags(const Step& step, const StrikeFrame& frame, int ignored, bool may_yet_hold) {
  if (ignored > 0) step.emit({.kind = Happening::FlagsIgnored, .piece = frame.target, .amount = ignored});
  const int hexes = step.now().type(frame.target).hexes_for(frame.flags - ignored);
  if (hexes <= 0) return step.pop();
  step.replace(RetreatFrame{.unit = frame.target,
                            .hexes = static_cast<std::int16_t>(hexes),
                            .leader_checked = frame.hits > 0,
                            .flags = may_yet_hold ? frame.flags : std::int8_t{0}});
}

void face_flags(const Step& step, const StrikeFrame& frame) {
  const Piece& target = step.piece(frame.target);
  if (!target.in_play() || step.setting.is_leader(frame.target) || frame.purpose == Purpose::Caracole)
    return step.pop();
  if (step.combat().withdrawal > 0) {
    return step.replace(RetreatFrame{.unit = frame.target, .hexes = step.combat().withdrawal, .retiring = true});
  }
  if (frame.flags == 0) return step.pop();
  if (is_rocket_fire(step.now(), step.combat())) return heed_flags(step, frame, 0);
  // A square's flags at cavalry next to it cannot be ignored.
  if (step.combat().melee && step.piece(frame.striker).square && step.now().is(frame.target, Trait::Mounted)) {
    step.emit({.kind = Happening::Bounced, .piece = frame.target});
    return heed_flags(step, frame, 0);
  }
  Battlefield field(step.now());
  const int most = std::min<int>(steadiness(field, frame).total(), frame.flags - frame.binding);
  if (step.asks_about(field)) return;
  // A table is about to be asked for the room to fall back, so Hold the Line Leader is offered with that question.
  const int counters =
      step.now().type(frame.target).iron_will ? step.state.counters[step.setting.seat(frame.target)].iron_will : 0;
  const int with_will = std::min(most + counters, frame.flags - frame.binding);
  if (with_will == 0 && !step.state.on_map && !target.square) return heed_flags(step, frame, 0, true);
  step.ask(Topic::IgnoreFlags, step.setting.seat(frame.target), frame.target, frame.striker);
  // A square cannot fall back, so a flag that it heeds is only a block lost.
  for (int ignored = most; ignored >= (target.square ? most : 0); --ignored) {
    step.offer({.verb = Verb::IgnoreFlags, .value = static_cast<std::int16_t>(ignored)});
  }
  for (int ignored = most + 1; ignored <= with_will; ++ignored)
    step.offer({.verb = Verb::IronWill, .value = static_cast<std::int16_t>(ignored)});
  if (most < frame.flags) offer_cards(step).on(frame.target, Effect::HoldLine);
}

void run(const Step& step, RetreatFrame& frame) {
  Battlefield field(step.now());
  const int covered = room(field, frame);
  if (step.asks_about(field)) {
    if (frame.flags > 0) offer_cards(step).on(frame.unit, Effect::HoldLine);
    return;
  }
  if (covered == 0 || !step.state.on_map) return fall_back(step, frame, covered, kNone);
  step.ask(Topic::Retreat, step.setting.seat(frame.unit), frame.unit);
  for (const Hex hex : retreat_routes(step.now(), frame.unit, frame.hexes).ends) step.offer_move(frame.unit, hex);
}

void take(const Step& step, RetreatFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Tactic) {
    step.emit({.kind = Happening::FlagsIgnored, .piece = frame.unit, .amount = frame.flags});
    return step.pop();
  }
  Battlefield field(step.now());
  fall_back(step, frame, room(field, frame), answer.hex);
}

void ask_withdrawal(const Step& step, CombatFrame& frame) {
  const PieceId piece = frame.reaction == CombatFrame::Reaction::Evade ? frame.target : frame.attacker;
  const bool free = !frame.attacker_gone && !step.piece(piece).square;
  // At a table it is only a move, unless it gives up a banner.
  if (!free || (!step.state.on_map && !step.piece(piece).holds_ground())) {
    if (free) step.emit({.kind = Happening::MayWithdraw, .piece = piece});
    frame.stage = CombatFrame::Stage::Finish;
    return;
  }
  step.ask(Topic::Withdraw, step.setting.seat(piece), piece);
  for (const Hex hex : step.state.on_map ? steps_back(step.now(), piece) : FixedVector<Hex, 2>{kNone})
    step.offer_move(piece, hex);
  step.offer({.verb = Verb::Done});
}

void take_withdrawal(const Step& step, CombatFrame& frame, const Answer& answer) {
  frame.stage = CombatFrame::Stage::Finish;
  if (answer.verb == Verb::Move) travel(step, Happening::FellBack, answer.piece, answer.hex, true, 1);
}

}  // namespace adjutant::command_hex
