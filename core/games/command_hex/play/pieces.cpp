#include "core/games/command_hex/play/pieces.hpp"

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

PieceId& slot(const Step& step, PieceId piece) {
  return (step.setting.is_leader(piece) ? step.state.leader_at : step.state.unit_at)[step.piece(piece).hex];
}

void put(const Step& step, PieceId piece, Hex to) {
  slot(step, piece) = kNone;
  step.piece(piece).hex = to;
  slot(step, piece) = piece;
}

void note_gone(const Step& step, PieceId piece) {
  for (Engagement& melee : step.state.engagements) melee.parted = melee.parted || melee.has(piece);
  auto* combat = step.state.find<CombatFrame>();
  if (combat == nullptr) return;
  if (piece == combat->attacker) combat->attacker_gone = true;
  if (piece == combat->target) combat->target_gone = true;
}

}  // namespace

void hold_objective(const Step& step, PieceId unit, std::int8_t objective) {
  const Hex hex = step.piece(unit).hex;
  const std::int8_t former = std::exchange(step.piece(unit).objective, objective);
  if (former != kNone) step.emit({.kind = Happening::ObjectiveLost, .piece = unit, .from = hex, .amount = former});
  if (objective != kNone)
    step.emit({.kind = Happening::ObjectiveHeld, .piece = unit, .from = hex, .amount = objective});
}

void displace(const Step& step, PieceId piece, Hex to, bool led) {
  note_gone(step, piece);
  vacate_objective(step, piece);
  if (!step.state.on_map) {
    step.piece(piece).ground = step.setting.rules.clear;
    step.piece(piece).stations = 0;
    // It may have come to share a hex with another army's leader.
    const KnownFact leaderless{{Fact::Kind::LeaderWith, piece}, kNone};
    if (step.setting.scenario.separate_leaders)
      step.state.facts.erase_if([&](const KnownFact& known) { return known == leaderless; });
    return;
  }
  const PieceId leader = led && !step.setting.is_leader(piece) ? step.now().leader_with(piece) : PieceId{kNone};
  put(step, piece, to);
  if (leader != kNone) put(step, leader, to);
}

void travel(const Step& step, Happening how, PieceId piece, Hex to, bool led, int hexes) {
  step.emit({.kind = how, .piece = piece, .from = step.piece(piece).hex, .to = to, .amount = hexes});
  displace(step, piece, to, led);
}

void place(const Step& step, PieceId piece, Hex to, Happening how) {
  travel(step, how, piece, to, step.state.on_map && step.now().is_led(piece));
}

void order(const Step& step, PieceId piece, std::int8_t play) {
  step.piece(piece).turn.ordered = true;
  step.piece(piece).turn.order = play;
  step.emit({.kind = Happening::Ordered, .piece = piece});
}

void commit_order(const Step& step, PieceId unit) {
  step.piece(unit).turn.order = order_of(step.now(), unit);
  step.piece(unit).turn.ordered = true;
}

void end_square(const Step& step, PieceId unit) {
  Piece& piece = step.piece(unit);
  if (piece.parked != kNone) ++step.state.command.hands[step.setting.seat(unit)][piece.parked];
  if (piece.parked != kNone && step.setting.options.apart)
    step.emit({.kind = Happening::PrivateFreed, .seat = step.setting.seat(unit), .piece = unit});
  piece.parked = kNone;
  piece.square = false;
}

void take_off(const Step& step, PieceId piece, Status status) {
  note_gone(step, piece);
  vacate_objective(step, piece);
  end_square(step, piece);
  if (step.state.on_map) slot(step, piece) = kNone;
  step.piece(piece).status = status;
  step.piece(piece).stations = 0;
  if (status == Status::LeftField && !step.setting.is_leader(piece))
    step.piece(piece).blocks_gone = step.piece(piece).blocks;
  step.piece(piece).blocks = 0;
  for (KnownFact& known : step.state.facts) {
    if (known.fact.kind == Fact::Kind::LeaderWith && known.value == piece) known.value = kNone;
  }
}

void bring_on(const Step& step, PieceId piece, Hex hex, int blocks) {
  step.piece(piece).status = Status::InPlay;
  step.piece(piece).blocks = static_cast<std::int8_t>(blocks);
  step.piece(piece).hex = hex;
  if (step.state.on_map) slot(step, piece) = piece;
}

void lose_blocks(const Step& step, PieceId piece, int blocks) {
  Piece& loser = step.piece(piece);
  loser.blocks = static_cast<std::int8_t>(loser.blocks - std::min<int>(blocks, loser.blocks));
  if (loser.blocks > 0) return;
  step.emit({.kind = step.setting.is_leader(piece) ? Happening::LeaderKilled : Happening::Destroyed,
             .seat = opponent_of(step, piece),
             .piece = piece,
             .from = loser.hex});
  take_off(step, piece, Status::Lost);
  check_victory(step);
}

void check_victory(const Step& step) {
  judge_awards(step, kNone);
  const int victor = step.now().victor();
  const bool was_drawn = std::exchange(step.state.drawn, step.state.nightfall && victor == kNone);
  if (victor == step.state.winner && was_drawn == step.state.drawn) return;
  step.state.winner = static_cast<std::int8_t>(victor);
  if (victor != kNone) return step.emit({.kind = Happening::Won, .seat = step.setting.first_seat_of(victor)});
  if (step.state.nightfall) step.emit({.kind = Happening::Drawn});
}

SeatId opponent_of(const Step& step, PieceId piece) {
  const Setting& setting = step.setting;
  const auto* combat = step.state.find<CombatFrame>();
  if (combat == nullptr) return setting.first_seat_of(enemy_of(setting.side(piece)));
  return setting.seat(setting.side(piece) == setting.side(combat->target) ? combat->attacker : combat->target);
}

}  // namespace adjutant::command_hex
