// Before the first card, the players may adjust where their pieces start.

#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

bool may_start_at(const Situation& now, PieceId piece, Hex hex) {
  const Setting& setting = now.setting;
  const int side = setting.side(piece);
  if (!may_stand(now, piece, hex) || setting.tiles[hex].objective[side] != kNone) return false;
  if (now.is_led(piece) && now.state.leader_at[hex] != kNone) return false;
  const auto enemy_in = [&](Hex other) { return other != kNone && now.is_foe(now.occupant(other), side); };
  return std::ranges::none_of(setting.board.neighbours(hex), enemy_in);
}

/// Walks only the hexes in reach, since every adjustment asks afresh for all the pieces.
void offer_starts(const Step& step, PieceId piece) {
  const HexBoard& board = step.setting.board;
  const Hex printed = step.setting.members[piece].start;
  const int reach = step.setting.scenario.adjust_start;
  for (int down = -reach; down <= reach; ++down) {
    const int half_hexes = 2 * reach - std::abs(down);
    for (int across = -half_hexes; across <= half_hexes; across += 2) {
      const Hex hex = board.at(board.x(printed) + across, board.row(printed) + down);
      if (hex != kNone && may_start_at(step.now(), piece, hex))
        step.offer({.verb = Verb::Move, .piece = piece, .hex = hex});
    }
  }
}

}  // namespace

void run(const Step& step, SetupFrame& /*frame*/) {
  step.ask(Topic::Setup, step.state.seat);
  step.offer({.verb = Verb::Done});
  for (const PieceId piece : step.state.piece_ids()) {
    if (step.piece(piece).in_play()) offer_starts(step, piece);
  }
}

void take(const Step& step, SetupFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  place(step, answer.piece, answer.hex);
}

}  // namespace adjutant::napoleonic
