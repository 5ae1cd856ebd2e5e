#include "core/games/rulebook/field/aim.hpp"

namespace adjutant::rulebook {

int furthest_target(Evaluator& evaluator, const Action& action, HolderId unit) {
  if (action.needs_contact) return 1;
  if (action.furthest == kNone) return kMaxCells;
  return evaluator.value(action.furthest, {evaluator.setting.roles_of(unit)}) / evaluator.setting.rules.grid.size;
}

bool is_in_reach(Evaluator& evaluator, const Action& action, const Roles& roles) {
  const Rules& rules = evaluator.setting.rules;
  // A fact that the map cannot answer is asked afterwards, as at a table.
  const bool measurable = (rules.reads(action.needs).facts & ~rules.measured_facts) == 0;
  if (action.needs && measurable && !evaluator.holds_as_measured(action.needs, {roles})) return false;
  if (action.on_map || action.at != Action::At::Enemy) return evaluator.holds(action.on_map, {roles});
  return action.melee ? evaluator.field.in_contact(roles.unit, roles.target)
                      : evaluator.sight(roles.unit, roles.target).blocker == kNone;
}

}  // namespace adjutant::rulebook
