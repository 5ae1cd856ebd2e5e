// A piece's strength and its place.

#include "core/napoleonic/play/pieces.hpp"

#include "core/napoleonic/corrections/corrections.hpp"
#include "core/napoleonic/field/routes.hpp"

namespace adjutant::napoleonic {
namespace {

/// Whether a unit that comes to this hex joins a lone leader who is under attack, and so is no longer a target.
bool shields_target(const Situation& now, Hex hex) {
  const auto* combat = now.state.find<CombatFrame>();
  return hex != kNone && combat != nullptr && now.occupant(hex) == combat->target &&
         now.setting.is_leader(combat->target);
}

}  // namespace

bool is_fighting(const State& state, PieceId piece) {
  const auto* combat = state.find<CombatFrame>();
  const auto* flight = state.find<FlightFrame>();
  const auto* advance = state.find<AdvanceFrame>();
  return (combat != nullptr &&
          (combat->attacker == piece || combat->target == piece || combat->guns.contains(piece))) ||
         (flight != nullptr && flight->leader == piece) || (advance != nullptr && advance->unit == piece);
}

void mend_frames(const Step& step, PieceId piece, Hex hex) {
  State& state = step.state;
  if (is_fighting(state, piece) || shields_target(step.now(), hex)) {
    const auto goes_on = [](const Frame& frame) {
      return std::holds_alternative<AttacksFrame>(frame) || std::holds_alternative<BlastFrame>(frame);
    };
    while (!goes_on(state.frames.back())) step.pop();
    state.facts.clear();
    state.adjusted.roll_dice = 0;
    if (!state.over()) step.emit({.kind = Happening::CombatAbandoned});
  }
  if (auto* attacks = state.find<AttacksFrame>()) *attacks = {.closing = attacks->closing};
  if (auto* flight = state.find<FlightFrame>()) *flight = {.leader = flight->leader};
  if (auto* objectives = state.find<ObjectivesFrame>()) {
    objectives->holders.erase_if([&](const auto& holder) { return holder.unit == piece; });
  }
}

void set_strength(const Step& step, PieceId piece, int blocks) {
  Piece& present = step.piece(piece);
  step.emit({.kind = Happening::Corrected, .piece = piece, .amount = blocks, .total = present.blocks});
  if (present.in_play() && blocks > 0) {
    present.blocks = static_cast<std::int8_t>(blocks);
    return;
  }
  const Hex hex = blocks > 0 && step.state.on_map ? nearest_room(step.now(), piece) : present.hex;
  mend_frames(step, piece, hex);
  if (blocks == 0) return take_off(step, piece, Status::Lost);
  if (present.status == Status::Awaited) step.emit({.kind = Happening::Arrived, .piece = piece, .to = hex});
  bring_on(step, piece, hex, blocks);
}

void waste(const Step& step, PieceId piece, int blocks) {
  step.emit({.kind = Happening::Wasted, .piece = piece, .from = step.piece(piece).hex, .amount = blocks});
  if (blocks == step.piece(piece).blocks) mend_frames(step, piece, kNone);
  lose_blocks(step, piece, blocks);
}

void reposition(const Step& step, PieceId piece, Hex hex) {
  const Situation now = step.now();
  step.emit({.kind = Happening::PlaceCorrected, .piece = piece, .from = now.hex(piece), .to = hex});
  const bool led = now.is_led(piece) && may_stand(now, now.leader_with(piece), hex);
  mend_frames(step, piece, hex);
  if (led) mend_frames(step, now.leader_with(piece), hex);
  displace(step, piece, hex, led);
}

}  // namespace adjutant::napoleonic
