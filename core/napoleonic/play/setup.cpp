// Before the first card, the players may adjust where their pieces start.

#include "core/napoleonic/field/routes.hpp"
#include "core/napoleonic/play/pieces.hpp"

namespace adjutant::napoleonic {
namespace {

bool may_start_at(const Situation& now, PieceId piece, Hex hex) {
  const Setting& setting = now.setting;
  const Hex printed = setting.members[piece].start;
  const int side = setting.side(piece);
  if (setting.board.distance(printed, hex) > setting.scenario.adjust_start) return false;
  if (!may_stand(now, piece, hex) || setting.tiles[hex].objective[side] != kNone) return false;
  if (now.is_led(piece) && now.state.leader_at[hex] != kNone) return false;
  const auto enemy_in = [&](Hex other) { return other != kNone && now.is_foe(now.occupant(other), side); };
  return std::ranges::none_of(setting.board.neighbours(hex), enemy_in);
}

}  // namespace

void run(const Step& step, SetupFrame& /*frame*/) {
  step.ask(Topic::Setup, step.state.seat);
  step.offer({.verb = Verb::Done});
  for (const PieceId piece : step.state.piece_ids()) {
    if (!step.piece(piece).in_play()) continue;
    for (const Hex hex : ids<Hex>(step.setting.board.size())) {
      if (may_start_at(step.now(), piece, hex)) step.offer({.verb = Verb::Move, .piece = piece, .hex = hex});
    }
  }
}

void take(const Step& step, SetupFrame& /*frame*/, const Answer& answer) {
  if (answer.verb == Verb::Done) return step.pop();
  place(step, answer.piece, answer.hex);
}

}  // namespace adjutant::napoleonic
