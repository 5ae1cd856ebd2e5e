#include "core/napoleonic/play/correction.hpp"

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

/// Where it last stood, or as near as there is room.
Hex place_to_return(const Situation& now, PieceId piece) {
  const Setting& setting = now.setting;
  const auto& same_kind = setting.is_leader(piece) ? now.state.leader_at : now.state.unit_at;
  Hex best = kNone;
  for (const Hex hex : ids<Hex>(setting.board.size())) {
    if (same_kind[hex] != kNone || now.is_foe(now.occupant(hex), setting.side(piece))) continue;
    if (hex != now.hex(piece) && now.closed_to(piece, hex)) continue;
    if (best == kNone || setting.board.distance(now.hex(piece), hex) < setting.board.distance(now.hex(piece), best))
      best = hex;
  }
  if (best == kNone) throw InputError(cat("There is no room on the map for ", setting.members[piece].name, "."));
  return best;
}

bool is_fighting(const State& state, PieceId piece) {
  const auto* combat = state.find<CombatFrame>();
  const auto* flight = state.find<FlightFrame>();
  const auto* advance = state.find<AdvanceFrame>();
  return (combat != nullptr &&
          (combat->attacker == piece || combat->target == piece || combat->guns.contains(piece))) ||
         (flight != nullptr && flight->leader == piece) || (advance != nullptr && advance->unit == piece);
}

/// Whether a unit that returns to this hex joins a lone leader who is under attack, and so is no longer a target.
bool shields_target(const Situation& now, Hex hex) {
  const auto* combat = now.state.find<CombatFrame>();
  return hex != kNone && combat != nullptr && now.occupant(hex) == combat->target &&
         now.setting.is_leader(combat->target);
}

/// A piece has come to a hex or gone from it, so whatever was planned around it no longer holds.
void mend_frames(const Step& step, PieceId piece, Hex hex) {
  State& state = step.state;
  if (is_fighting(state, piece) || shields_target(step.now(), hex)) {
    const auto goes_on = [](const Frame& frame) {
      return std::holds_alternative<AttacksFrame>(frame) || std::holds_alternative<BlastFrame>(frame);
    };
    while (!goes_on(state.frames.back())) step.pop();
    state.facts.clear();
    step.emit({.kind = Happening::CombatAbandoned});
  }
  if (auto* attacks = state.find<AttacksFrame>()) *attacks = {.closing = attacks->closing};
  if (auto* flight = state.find<FlightFrame>()) *flight = {.leader = flight->leader};
  if (auto* objectives = state.find<ObjectivesFrame>()) {
    objectives->holders.erase_if([&](const auto& holder) { return holder.unit == piece; });
  }
}

}  // namespace

void correct(const Step& step, const Correction& correction) {
  if (correction.piece < 0 || correction.piece >= step.state.pieces.size()) throw InputError("There is no such piece.");
  const auto id = static_cast<PieceId>(correction.piece);
  const Member& member = step.setting.members[id];
  Piece& piece = step.piece(id);
  if (correction.value < 0 || correction.value > member.blocks) {
    throw InputError(cat("The strength of ", member.name, " must be from 0 to ", member.blocks, "."));
  }
  if (correction.value == piece.blocks) throw InputError(cat("That is already the strength of ", member.name, "."));
  const bool returns = piece.blocks == 0;
  const Hex hex = returns && step.state.on_map ? place_to_return(step.now(), id) : piece.hex;

  step.emit({.kind = Happening::Corrected, .piece = id, .amount = correction.value, .total = piece.blocks});
  if (returns || correction.value == 0) mend_frames(step, id, hex);
  if (correction.value == 0) take_off(step, id, Status::Lost);
  piece.blocks = static_cast<std::int8_t>(correction.value);
  if (returns) {
    piece.status = Status::InPlay;
    piece.hex = hex;
    index_positions(step.setting, step.state);
  }
  check_victory(step);
  run_on(step);
}

}  // namespace adjutant::napoleonic
