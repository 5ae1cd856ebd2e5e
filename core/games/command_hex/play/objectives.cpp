// Banners for objectives, given as a side's turn begins.

#include "core/games/command_hex/play/pieces.hpp"

namespace adjutant::command_hex {
namespace {

using Holder = ObjectivesFrame::Holder;

/// Saves a tap in its next combat.
void assume_ground_of(const Step& step, PieceId unit, std::int8_t objective) {
  GroundId& ground = step.piece(unit).ground;
  const std::vector<int>& hexes = step.setting.objectives[objective].cells;
  const auto ground_at = [&](int hex) { return step.setting.tiles[hex].ground; };
  if (!hexes.empty() && !std::ranges::contains(hexes, ground, ground_at)) ground = ground_at(hexes.front());
}

void award(const Step& step, const ObjectivesFrame& frame) {
  for (const PieceId unit : step.state.piece_ids()) {
    if (step.setting.side(unit) != step.now().active_side()) continue;
    const Holder* holder = std::ranges::find(frame.holders, unit, &Holder::unit);
    const std::int8_t objective = holder == frame.holders.end() ? std::int8_t{kNone} : holder->objective;
    if (step.piece(unit).objective == objective) continue;
    hold_objective(step, unit, objective);
    if (objective != kNone && !step.state.on_map) assume_ground_of(step, unit, objective);
  }
  step.pop();
  check_victory(step);
}

}  // namespace

void run(const Step& step, ObjectivesFrame& frame) {
  if (step.now().knows_positions()) return award(step, frame);
  const Setting& setting = step.setting;
  const int side = step.now().active_side();
  step.ask(Topic::Objectives, step.state.seat);
  step.question.source = Source::Fact;
  step.offer({.verb = Verb::Done});
  for (const Holder& holder : frame.holders) step.offer({.verb = Verb::Vacate, .piece = holder.unit});
  for (const std::int8_t objective : ids<std::int8_t>(setting.objectives.size())) {
    const Objective& place = setting.objectives[objective];
    if (place.side != side || !place.has_room_for(std::ranges::count(frame.holders, objective, &Holder::objective) + 1))
      continue;
    for (const PieceId unit : step.state.piece_ids()) {
      const bool free = step.now().is_unit(unit) && !std::ranges::contains(frame.holders, unit, &Holder::unit);
      if (free && setting.side(unit) == side) step.offer({.verb = Verb::Hold, .piece = unit, .value = objective});
    }
  }
}

void take(const Step& step, ObjectivesFrame& frame, const Answer& answer) {
  if (answer.verb == Verb::Done) return award(step, frame);
  if (answer.verb == Verb::Hold) return frame.holders.push_back({answer.piece, static_cast<std::int8_t>(answer.value)});
  frame.holders.erase_if([&](const Holder& holder) { return holder.unit == answer.piece; });
}

}  // namespace adjutant::command_hex
