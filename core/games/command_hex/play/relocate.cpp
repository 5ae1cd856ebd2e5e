// Short Supply: a unit is sent back to its baseline.

#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/turn.hpp"

namespace adjutant::command_hex {
namespace {

FixedVector<Hex, HexBoard::kMaxColumns> supply_hexes(const Situation& now, PieceId unit) {
  const Setting& setting = now.setting;
  const int side = setting.side(unit);
  const int baseline = setting.baseline(side);
  FixedVector<Hex, HexBoard::kMaxColumns> hexes;
  for (const int row : {baseline, setting.at_top(side) ? baseline + 1 : baseline - 1}) {
    for (int x = row % 2; setting.board.at(x, row) != kNone; x += 2) {
      const Hex hex = setting.board.at(x, row);
      const bool same_section = (setting.tiles[hex].sections[side] & now.sections(unit)) != 0;
      const bool free = now.occupant(hex) == kNone || hex == now.hex(unit);
      if (same_section && free && !setting.ground(hex).bars(now.type_id(unit))) hexes.push_back(hex);
    }
    if (!hexes.empty()) break;
  }
  return hexes;
}

}  // namespace

bool may_relocate(const Situation& now, PieceId unit) {
  if (!now.is_unit(unit) || now.piece(unit).square || now.is_garrison(unit) || now.on_border(unit)) return false;
  return !now.state.on_map || !supply_hexes(now, unit).empty();
}

void run(const Step& step, RelocateFrame& frame) {
  if (frame.unit == kNone) {
    step.ask(Topic::Relocate, step.state.seat);
    step.offer_pieces(Verb::Relocate, [&](PieceId unit) { return may_relocate(step.now(), unit); });
  } else if (step.piece(frame.unit).in_play()) {
    step.ask(Topic::RelocateTo, step.setting.seat(frame.unit), frame.unit);
    for (const Hex hex : supply_hexes(step.now(), frame.unit)) step.offer_move(frame.unit, hex);
  }
  if (step.question.options.empty()) step.pop();
}

void take(const Step& step, RelocateFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Relocate) {
    frame.unit = answer.piece;
    return;
  }
  const Hex from = step.piece(answer.piece).hex;
  step.emit({.kind = Happening::Relocated, .piece = answer.piece, .from = from, .to = answer.hex});
  if (answer.hex != from) displace(step, answer.piece, answer.hex, step.now().is_led(answer.piece));
  step.piece(answer.piece).turn.resupplying = step.now().is_active(answer.piece);
  step.pop();
}

}  // namespace adjutant::command_hex
