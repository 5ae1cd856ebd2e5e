// Why a tap on the map did nothing.

#include "core/games/rulebook/field/aim.hpp"
#include "core/games/rulebook/field/orders.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/language/english.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/games/rulebook/words/phrases.hpp"

namespace adjutant::rulebook {
namespace {

/// The first of the parts that must all hold, and does not.
int failing_part(Evaluator& evaluator, int place, const Scope& scope) {  // NOLINT(misc-no-recursion): a short tree
  const Term& term = evaluator.setting.rules.term(place);
  if (term.op != Op::And) return place;
  return failing_part(evaluator, term.operands[evaluator.value(term.operands[0], scope) == 0 ? 0 : 1], scope);
}

Refusal why_not_that_target(Evaluator& evaluator, const Action& action, const Roles& roles) {
  const Rules& rules = evaluator.setting.rules;
  const Scope scope{roles};
  for (const Formula* condition : {&action.by, &action.against}) {
    if (!evaluator.holds(*condition, scope)) return {refusal_for(rules, action, *condition)};
  }
  const std::string moved = action.approach ? " No move would mend that." : "";
  if (action.on_map && evaluator.holds(action.on_map, scope))
    return {action.needs ? refusal_for(rules, action, action.needs) + moved : ""};
  const int part = action.on_map ? failing_part(evaluator, action.on_map.root, scope) : kNone;
  const Cell blocker = evaluator.sight(roles.unit, roles.target).blocker;
  const bool unseen = blocker != kNone && (part == kNone ? !action.melee : rules.term(part).op == Op::Sight);
  if (part == kNone && action.needs && !unseen && !evaluator.holds_as_measured(action.needs, scope))
    return {refusal_for(rules, action, action.needs) + moved};
  return {
      fmt::format("“{}” is only allowed if {}. They are {} apart.{}", action.label(),
                  part == kNone ? reach_in_english(rules, action) : condition_in_english(rules, part),
                  distance_phrase(rules, rules.grid.size * evaluator.field.distance(roles.unit, roles.target)), moved),
      unseen ? std::vector<int>{blocker} : std::vector<int>{}};
}

Refusal why_not_there(Evaluator& evaluator, HolderId unit, Cell cell) {
  const Setting& setting = evaluator.setting;
  const Rules& rules = setting.rules;
  const Ground& ground = setting.ground(cell);
  const std::string& name = setting.profiles[unit].name;
  if (evaluator.field.occupant(cell) != kNone)
    return {fmt::format("A {} holds one unit.", rules.grid.cell_word()), {cell}};
  if (!may_enter(evaluator, unit, ground))
    return {fmt::format("{} may not enter the {}.", name, lower_case(ground.label())), {cell}};
  if (!may_leave(evaluator, unit)) return {fmt::format("{} may not move out of contact.", name)};
  if (!Going(evaluator, unit).may_contact && evaluator.field.is_engaged(cell, setting.side(unit)))
    return {fmt::format("{} may not move into contact.", name)};
  if (const Bounds bounds(evaluator, rules.phases[evaluator.state.phase], unit);
      evaluator.state.stack.empty() && evaluator.state.seen_by != kNobody && !bounds.allows(cell))
    return {fmt::format("By their orders, {} must keep near {}, or make for it.", name, bounds.landmark->name)};
  return {fmt::format("That is too far for {}, by any way that is open.", name)};
}

Refusal why_idle(Evaluator& evaluator, const Question& question, HolderId unit) {
  const Setting& setting = evaluator.setting;
  const State& view = evaluator.state;
  const Phase& phase = setting.rules.phases[view.phase];
  const std::string& name = setting.profiles[unit].name;
  if (std::ranges::contains(question.options, unit, &Answer::piece)) return {};
  if (!is_in_go(setting, view, kNone, unit))
    return {fmt::format("It is not the go of {}.", setting.profiles[setting.profiles[unit].command].name)};
  if (view.holders[unit].acted > 0 || view.holders[unit].origin != kNone)
    return {fmt::format("{}: no more in this phase.", name)};
  if (view.allowance == 0) return {"No more units may act in this go."};
  if (phase.on_offer.empty()) return {fmt::format("{}: no move is open.", name)};
  const HolderId enemy = evaluator.field.nearest_enemy(view.holders[unit].cell, setting.side(unit));
  const Action& action = setting.rules.actions[phase.on_offer.front()];
  return enemy == kNone ? Refusal{}
                        : why_not_that_target(evaluator, action,
                                              setting.roles_of(unit, action.at == Action::At::Enemy ? enemy : unit));
}

}  // namespace

Refusal Rulebook::explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth, int cell) {
  if (!view.on_map || cell < 0 || cell >= setting.board.size()) return {};
  Evaluator evaluator(setting, view);
  const Cell tapped(cell);
  const HolderId there = view.occupants[cell];
  const auto is_offered = [&](const Answer& option) {
    return option.piece == answer.piece && (option.cell == tapped || (there != kNone && option.target == there));
  };
  if (std::ranges::any_of(question.options, is_offered)) return {};
  if (question.topic == Stage::Move) return why_not_there(evaluator, answer.piece, tapped);
  if (question.topic == Stage::Approach)
    return {fmt::format("Only the marked {} are within its move and allow the action.",
                        setting.board.squares() ? "squares" : "hexes")};
  if (question.topic != Stage::Act) return {};
  const bool own = there != kNone && setting.side(there) == question.seat;
  if (own) return why_idle(evaluator, question, there);
  if (depth == 0) return {there == kNone ? "" : "First tap the unit that acts."};
  const Phase& phase = setting.rules.phases[view.phase];
  const auto fits = [&](int place) {
    const Action& action = setting.rules.actions[place];
    return action.at == Action::At::Enemy && evaluator.holds(action.by, {setting.roles_of(answer.piece)});
  };
  if (const auto action = std::ranges::find_if(phase.on_offer, fits); there != kNone && action != phase.on_offer.end())
    return why_not_that_target(evaluator, setting.rules.actions[*action], setting.roles_of(answer.piece, there));
  return phase.moves ? why_not_there(evaluator, answer.piece, tapped) : Refusal{};
}

}  // namespace adjutant::rulebook
