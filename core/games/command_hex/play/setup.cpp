// Before the first card, the players may adjust where their pieces start.

#include <bitset>

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

using Hexes = std::bitset<HexBoard::kMaxHexes>;

Hexes beside_enemy_of(const Situation& now, int side) {
  Hexes beside;
  for (const PieceId piece : now.state.piece_ids()) {
    if (!now.piece(piece).in_play() || !now.is_foe(piece, side)) continue;
    for (const Hex hex : now.setting.board.neighbours(now.hex(piece))) {
      if (hex != kNone) beside.set(hex);
    }
  }
  return beside;
}

bool may_start_at(const Situation& now, PieceId piece, Hex hex) {
  if (!may_stand(now, piece, hex) || now.setting.objective_at(hex, now.setting.side(piece)) != kNone) return false;
  if (stations_at(now, piece, hex) != 0 && stations_at(now, piece, now.setting.start(piece)) == 0) return false;
  return now.state.leader_at[hex] == kNone || !now.is_led(piece);
}

/// Walks only the hexes in reach, since every adjustment asks afresh for all the pieces.
void offer_starts(const Step& step, PieceId piece, const Hexes& barred) {
  const HexBoard& board = step.setting.board;
  const Hex printed = step.setting.start(piece);
  const int reach = step.setting.scenario.adjust_start;
  for (int down = -reach; down <= reach; ++down) {
    const int half_hexes = 2 * reach - std::abs(down);
    for (int across = -half_hexes; across <= half_hexes; across += 2) {
      const Hex hex = board.at(board.x(printed) + across, board.row(printed) + down);
      if (hex != kNone && !barred[hex] && may_start_at(step.now(), piece, hex)) step.offer_move(piece, hex);
    }
  }
}

}  // namespace

void run(const Step& step, SetupFrame& /*frame*/) {
  step.ask(Topic::Setup, step.state.seat);
  step.offer({.verb = Verb::Done});
  const std::array barred{beside_enemy_of(step.now(), 0), beside_enemy_of(step.now(), 1)};
  for (const PieceId piece : step.state.piece_ids()) {
    if (step.piece(piece).in_play()) offer_starts(step, piece, barred[step.setting.side(piece)]);
  }
}

void take(const Step& step, SetupFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  place(step, answer.piece, answer.hex);
}

}  // namespace adjutant::command_hex
