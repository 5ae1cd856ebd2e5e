// A unit falls back, and loses a block for each hex that it cannot cover.

#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/cards.hpp"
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
    step.emit({.kind = Happening::FellBack, .piece = frame.unit, .from = unit.hex, .to = to, .amount = hexes});
    // Even another army's leader is swept along.
    displace(step, frame.unit, to, true);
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

void run(const Step& step, RetreatFrame& frame) {
  Battlefield field(step.now());
  const int covered = room(field, frame);
  if (step.asks_about(field)) {
    if (frame.flags > 0) offer_cards(step).on(frame.unit, Effect::HoldLine);
    return;
  }
  if (covered == 0 || !step.state.on_map) return fall_back(step, frame, covered, kNone);
  step.ask(Topic::Retreat, step.setting.seat(frame.unit), frame.unit);
  for (const Hex hex : retreat_routes(step.now(), frame.unit, frame.hexes).ends) {
    step.offer({.verb = Verb::Move, .piece = frame.unit, .hex = hex});
  }
}

void take(const Step& step, RetreatFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Tactic) {
    step.emit({.kind = Happening::FlagsIgnored, .piece = frame.unit, .amount = frame.flags});
    return step.pop();
  }
  Battlefield field(step.now());
  fall_back(step, frame, room(field, frame), answer.hex);
}

}  // namespace adjutant::command_hex
