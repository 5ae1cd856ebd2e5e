// Mother Russia: before the battle, a die for each card in hand gives blocks, new units and works.
#include "core/games/command_hex/field/routes.hpp"
#include "core/games/command_hex/play/pieces.hpp"
#include "core/games/command_hex/play/special_rules.hpp"

namespace adjutant::command_hex {
namespace {

/// Among the frame's dice.
int place_of(const Setting& setting, std::string_view symbol) {
  const auto flags = static_cast<int>(setting.rules.arms.size());
  return symbol == "sabres" ? flags + 1
                            : (symbol == "flag" ? flags : index_of(setting.rules.arms, std::string(symbol)));
}

/// The place of a die that would pay for a symbol's result, or kNone. A flag stands in for any that is not void.
int die_for(const Setting& setting, const RaisingFrame& frame, std::string_view symbol) {
  if (symbol.empty() || std::ranges::contains(setting.scenario.seats[frame.seat].voids, symbol)) return kNone;
  for (const int place : {place_of(setting, symbol), place_of(setting, "flag")}) {
    if (frame.left[place] > 0) return place;
  }
  return kNone;
}

std::string_view symbol_for(const Situation& now, const Answer& answer) {
  if (answer.verb == Verb::Dig) return "sabres";
  return answer.verb == Verb::Raise ? now.type(answer.piece).raised_on : now.type(answer.piece).gains_on;
}

bool may_dig(const Situation& now, PieceId unit) {
  if (now.is(unit, Trait::Mounted) || now.on_border(unit) || now.state.dug.full()) return false;
  const Ground& ground =
      now.setting.rules.grounds[now.state.on_map ? now.tile(now.hex(unit)).ground : now.piece(unit).ground];
  return !ground.works && !ground.fortified.empty();
}

void offer_results(const Step& step, const RaisingFrame& frame) {
  const Situation now = step.now();
  const auto offer = [&](const Answer& answer) {
    if (die_for(step.setting, frame, symbol_for(now, answer)) != kNone) step.offer(answer);
  };
  const auto is_own = [&](PieceId id) { return id != kNone && step.setting.seat(id) == frame.seat && now.is_unit(id); };
  for (const PieceId unit : now.pieces_where(is_own)) {
    if (now.full_strength(unit) <= std::min(now.type(unit).blocks, kMaxBlocks - 1) && !now.piece(unit).extra_block)
      offer({.verb = Verb::Strengthen, .piece = unit});
    if (may_dig(now, unit)) offer({.verb = Verb::Dig, .piece = unit});
  }
  const Pieces spares = now.pieces_where([&](PieceId id) {
    return step.setting.seat(id) == frame.seat && now.piece(id).status == Status::Spare && !now.is_garrison(id);
  });
  if (spares.empty()) return;
  if (!step.state.on_map) return offer({.verb = Verb::Raise, .piece = spares[0]});
  for (const Hex hex : step.setting.board.hexes()) {
    const auto has_friend = [&](Hex next) { return next != kNone && is_own(step.state.unit_at[next]); };
    if (!now.closed_to(spares[0], hex) && now.occupant(hex) == kNone &&
        std::ranges::any_of(step.setting.board.neighbours(hex), has_friend))
      offer({.verb = Verb::Raise, .piece = spares[0], .hex = hex});
  }
}

/// They face the enemy's baseline.
void dig(const Step& step, PieceId unit) {
  const Setting& setting = step.setting;
  Piece& piece = step.piece(unit);
  std::uint8_t edges = 0;
  for (const Edge edge : setting.rearward(enemy_of(setting.side(unit)))) edges |= 1U << static_cast<unsigned>(edge);
  if (step.state.on_map) {
    step.state.dug.push_back({piece.hex, edges});
  } else {
    piece.ground =
        static_cast<GroundId>(index_of(setting.rules.grounds, setting.rules.grounds[piece.ground].fortified));
  }
  step.emit({.kind = Happening::Dug, .piece = unit});
}

void take_roll(const Step& step, RaisingFrame& frame, const Answer& answer) {
  frame.rolled = true;
  frame.left = answer.tally;
  for (const std::string& symbol : step.setting.scenario.seats[frame.seat].voids)
    frame.left[place_of(step.setting, symbol)] = 0;
  step.emit_roll(answer, Purpose::Raising);
  step.emit({.kind = Happening::RaisingRolled,
             .seat = frame.seat,
             .amount = answer.tally[step.setting.rules.arms.size() + 1],
             .tally = answer.tally});
}

}  // namespace

SeatId next_to_raise(const Setting& setting, int from) {
  for (const SeatId seat : setting.seat_ids()) {
    if (seat >= from && setting.scenario.seats[seat].mother_russia) return seat;
  }
  return kNone;
}

void run(const Step& step, RaisingFrame& frame) {
  if (frame.rolled) {
    step.ask(Topic::Raising, frame.seat);
    offer_results(step, frame);
    return step.offer({.verb = Verb::Done});
  }
  Throw dice{step.setting.scenario.seats[frame.seat].hand};
  for (const ArmId arm : ids<ArmId>(step.setting.rules.arms.size())) dice.counted.push_back(only(arm));
  for (const Symbol symbol : {Symbol::Flag, Symbol::Sabres}) dice.counted.push_back(only(symbol));
  step.ask_dice(Topic::RaisingDice, frame.seat, dice, step.key(Purpose::Raising, frame.seat));
}

void take(const Step& step, RaisingFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Roll) return take_roll(step, frame, answer);
  if (answer.verb == Verb::Done) {
    const SeatId next = next_to_raise(step.setting, frame.seat + 1);
    return next == kNone ? step.pop() : step.replace(RaisingFrame{.seat = next});
  }
  --frame.left[die_for(step.setting, frame, symbol_for(step.now(), answer))];
  if (answer.verb == Verb::Dig) return dig(step, answer.piece);
  if (answer.verb == Verb::Raise) {
    bring_on(step, answer.piece, answer.hex, step.setting.roster[answer.piece].strength);
    if (!step.state.on_map) step.piece(answer.piece).ground = step.setting.rules.clear;
    return step.emit({.kind = Happening::Raised, .piece = answer.piece, .to = answer.hex});
  }
  step.piece(answer.piece).extra_block = true;
  ++step.piece(answer.piece).blocks;
  step.emit({.kind = Happening::Strengthened, .piece = answer.piece});
}

}  // namespace adjutant::command_hex
