#include "core/games/rulebook/field/orders.hpp"

namespace adjutant::rulebook {

std::vector<int> landmarks_for(const Setting& setting, const State& state, const Step& step, const Roles& roles) {
  using enum Step::Among;
  const HolderId own = roles.target != kNone ? setting.profiles[roles.target].command : roles.command;
  const auto is_offered = [&](int value) {
    const HolderId command = setting.landmarks[value].command;
    if (command == kNone) return value > 0 && (step.among == Places || step.among == PlacesOrEnemies);
    const bool friendly = setting.army(setting.side(command)) == roles.army;
    return (friendly ? step.among == Friends && command != own : step.among >= Enemies) &&
           std::ranges::any_of(setting.profiles[command].units,
                               [&](HolderId unit) { return state.holders[unit].on_field(); });
  };
  return ids<int>(setting.landmarks.size()) | std::views::filter(is_offered) | std::ranges::to<std::vector>();
}

Bounds::Bounds(Evaluator& evaluator, const Phase& phase, HolderId unit) : terrain_(evaluator.setting.terrain) {
  if (!phase.keeps_to) return;
  const Setting& setting = evaluator.setting;
  const Scope scope{setting.roles_of(unit)};
  landmark = &setting.landmark(evaluator.number(phase.keeps_to, scope));
  cells_ = landmark->cells;
  if (landmark->command != kNone) {
    for (const HolderId other : setting.profiles[landmark->command].units) {
      if (evaluator.state.holders[other].on_field()) cells_.push_back(evaluator.state.holders[other].cell);
    }
  }
  within_ = evaluator.number(phase.within, scope) / setting.rules.grid.size;
  start_ = way_from(evaluator.state.holders[unit].cell);
}

int Bounds::way_from(Cell cell) const {
  int least = cells_.empty() ? 0 : kMaxCells;
  for (const Cell each : cells_) least = std::min(least, terrain_.distance(cell, each));
  return least;
}

}  // namespace adjutant::rulebook
