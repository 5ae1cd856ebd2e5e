#include "core/games/command_hex/field/targets.hpp"

namespace adjutant::command_hex {
namespace {

bool fires_over(const Situation& now, PieceId firer, Hex from, Hex hex) {
  const Setting& setting = now.setting;
  return now.is(firer, Arm::Artillery) && setting.ground(from).hill && !setting.ground(hex).hill &&
         setting.board.distance(from, hex) == 1 && !now.is_foe(now.occupant(hex), setting.side(firer));
}

bool blocks(const Situation& now, PieceId firer, Hex from, Hex target, Shot shot, Hex hex) {
  if (hex == kNone || now.setting.ground(hex).blocks_sight) return true;
  const auto& tiles = now.setting.tiles;
  const bool plateau = tiles[hex].hill == tiles[from].hill && tiles[hex].hill == tiles[target].hill;
  if (tiles[hex].hill != kNone && !plateau) return true;
  return now.occupant(hex) != kNone && (shot != Shot::Alone || !fires_over(now, firer, from, hex));
}

}  // namespace

Sight sight(const Situation& now, PieceId firer, Hex target, Shot shot, Hex from) {
  if (from == kNone) from = now.hex(firer);
  Sight result{.clear = false};
  for (const auto nudge : {HexBoard::Nudge::Left, HexBoard::Nudge::Right}) {
    const HexBoard::Line line = now.setting.board.between(from, target, nudge);
    const Hex* obstacle =
        std::ranges::find_if(line, [&](Hex hex) { return blocks(now, firer, from, target, shot, hex); });
    if (obstacle == line.end()) return {};
    if (!result.obstacles.contains(*obstacle)) result.obstacles.push_back(*obstacle);
  }
  return result;
}

}  // namespace adjutant::command_hex
