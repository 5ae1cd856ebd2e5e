// A piece's strength and its place.

#include "core/games/command_hex/play/pieces.hpp"

#include "core/games/command_hex/corrections/corrections.hpp"
#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

/// Whether a unit that comes to this hex joins a lone leader who is under attack, and so is no longer a target.
bool shields_target(const Situation& now, Hex hex) {
  const auto* combat = now.state.find<CombatFrame>();
  return hex != kNone && combat != nullptr && now.occupant(hex) == combat->target &&
         now.setting.is_leader(combat->target);
}

void set_strength(const Step& step, PieceId piece, int blocks) {
  Piece& present = step.piece(piece);
  if (blocks > present.blocks) step.announce(CommonEvent::Kind::Restored, piece, kNone, blocks - present.blocks);
  if (present.in_play() && blocks > 0) {
    present.blocks = static_cast<std::int8_t>(blocks);
    return;
  }
  const Hex hex = blocks > 0 && step.state.on_map ? nearest_room(step.now(), piece) : present.hex;
  cancel_steps_around(step, piece, hex);
  if (blocks == 0) return take_off(step, piece, Status::Lost);
  if (present.status == Status::Awaited) step.announce(CommonEvent::Kind::Arrived, piece, hex);
  bring_on(step, piece, hex, blocks);
}

void lose_outside_combat(const Step& step, PieceId piece, int blocks) {
  step.announce(CommonEvent::Kind::Lost, piece, step.piece(piece).hex, blocks);
  if (blocks == step.piece(piece).blocks) cancel_steps_around(step, piece, kNone);
  lose_blocks(step, piece, blocks);
}

void reposition(const Step& step, PieceId piece, Hex hex) {
  const Situation now = step.now();

  const bool led = now.is_led(piece) && may_stand(now, now.leader_with(piece), hex);
  cancel_steps_around(step, piece, hex);
  if (led) cancel_steps_around(step, now.leader_with(piece), hex);
  displace(step, piece, hex, led);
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

void cancel_steps_around(const Step& step, PieceId piece, Hex hex) {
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

void add_piece_facts(const Step& step, PieceId id, EditableFacts& facts) {
  const Situation now = step.now();
  const Piece& piece = now.piece(id);
  const bool leader = step.setting.is_leader(id);
  facts.name = step.setting.roster[id].name;
  require(piece.in_play() || !step.state.on_map || nearest_room(now, id) != kNone,
          "There is no room on the map for {}.", facts.name);
  add_strength(facts, piece.blocks, step.setting.roster[id].strength, piece.status == Status::Awaited,
               [=](int blocks) { set_strength(step, id, blocks); });
  if (piece.in_play()) {
    const auto phrase = [=](int blocks) {
      return leader ? "he falls" : (blocks > 1 ? "lose them all" : loss_phrase(step.setting, id, 1));
    };
    add_losses(facts, piece.blocks > 1 ? std::vector<int>{1, piece.blocks} : std::vector{1}, phrase,
               [=](int blocks) { lose_outside_combat(step, id, blocks); });
  }
  add_states(step, id, facts);
  add_parked_card(step, id, facts);
  std::vector<int> hexes =
      numbers_from(0, step.state.on_map && piece.in_play() ? step.setting.board.size() - 1 : kNone);
  std::erase_if(hexes, [&](int hex) { return !may_stand(now, id, static_cast<Hex>(hex)); });
  add_position(
      facts, hexes, [step](int hex) { return place_name(step.setting, static_cast<Hex>(hex)); },
      [=](int hex) { reposition(step, id, static_cast<Hex>(hex)); });
}

}  // namespace adjutant::command_hex
