// Infantry that marches out of a building may leave one block to hold it.
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

/// One that has never been lost, if there is one; or kNone.
PieceId spare_garrison(const Situation& now, PieceId unit) {
  const Pieces spares = now.pieces_where([&](PieceId id) {
    return now.is_garrison(id) && now.setting.roster[id].spare && now.setting.seat(id) == now.setting.seat(unit) &&
           !now.piece(id).in_play();
  });
  return spares.empty()
             ? PieceId{kNone}
             : std::ranges::min(spares, {}, [&](PieceId id) { return now.piece(id).status != Status::Spare; });
}

}  // namespace

bool may_leave_garrison(const Situation& now, PieceId unit) {
  if (!now.setting.rules.switches.garrisons || !now.is(unit, Trait::OnFoot)) return false;
  const Piece& piece = now.piece(unit);
  if (piece.blocks < 2 || piece.square || piece.turn.battled || piece.turn.moved > 0) return false;
  return (!now.state.on_map || now.setting.ground(piece.hex).garrisons) && spare_garrison(now, unit) != kNone;
}

void leave_garrison(const Step& step, PieceId unit, const std::function<void()>& move_out) {
  const Setting& setting = step.setting;
  const PieceId garrison = spare_garrison(step.now(), unit);
  const Piece before = step.piece(unit);
  step.piece(unit).objective = kNone;
  move_out();
  step.piece(garrison) = {.objective = before.objective, .ground = before.ground, .stations = before.stations};
  bring_on(step, garrison, before.hex, 1);
  const auto takes_one = [&](GroundId ground) { return setting.rules.grounds[ground].garrisons; };
  if (!step.state.on_map && !takes_one(before.ground))
    step.piece(garrison).ground = *std::ranges::find_if(setting.table_grounds, takes_one);
  step.emit({.kind = Happening::GarrisonLeft, .piece = garrison, .other = unit, .from = before.hex});
}

void relieve(const Step& step, PieceId garrison) {
  step.emit({.kind = Happening::GarrisonRelieved, .piece = garrison});
  take_off(step, garrison, step.setting.roster[garrison].spare ? Status::Spare : Status::LeftField);
}

}  // namespace adjutant::command_hex
