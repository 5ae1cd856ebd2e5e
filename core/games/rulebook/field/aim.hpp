#pragma once

#include "core/games/rulebook/field/reach.hpp"

namespace adjutant::rulebook {

/// In cells: how far off the target of a unit's action can be, at most.
int furthest_target(Evaluator& evaluator, const Action& action, HolderId unit);
/// Whether the map allows an action from where its parties stand, or are supposed to.
bool is_in_reach(Evaluator& evaluator, const Action& action, const Roles& roles);

/// Calls `visit(cell)` for each of these from which it would, until that gives false. The unit is supposed there
/// meanwhile.
void for_each_approach(Evaluator& evaluator, const Action& action, const Roles& roles, std::span<const Cell> cells,
                       auto visit) {
  const int furthest = furthest_target(evaluator, action, roles.unit);
  for (const Cell cell : cells) {
    evaluator.charge(1);
    if (roles.target != kNone &&
        evaluator.setting.terrain.distance(cell, evaluator.field.cell(roles.target)) > furthest)
      continue;
    const Supposing supposing(evaluator.field);
    evaluator.field.suppose(evaluator.field.after_move(roles.unit, cell, roles.target));
    if (is_in_reach(evaluator, action, roles) && !visit(cell)) return;
  }
}

/// How far it may go before the action.
inline int approach_of(Evaluator& evaluator, const Action& action, HolderId unit) {
  return evaluator.number(action.approach, {evaluator.setting.roles_of(unit)});
}

}  // namespace adjutant::rulebook
