// The names that a formula has only on a map.

#include "core/games/rulebook/language/compiler.hpp"

namespace adjutant::rulebook {
namespace {

constexpr Reads kOfMap{.play = true, .others = true};

/// `names` are those of the ops from `first` on, in order.
std::optional<Op> op_named(std::string_view names, Op first, const std::string& name) {
  const int place = place_named(split(std::string(names), ' '), name);
  return place == kNone ? std::nullopt : std::optional(static_cast<Op>(static_cast<int>(first) + place));
}

}  // namespace

int Compiler::between(Op op, int one, int other) {
  const Sort result = op == Op::Distance ? Sort::Number : (op == Op::Arc ? Sort::Word : Sort::Truth);
  return add({.op = op, .sort = result, .operands = {one, other, kNone}, .reads = kOfMap});
}

// NOLINTBEGIN(misc-no-recursion): a formula is a short tree

int Compiler::first_name_on_map(const std::string& name, const Context& context) {
  if (context.answered != nullptr && place_named(context.answered->choices, name) != kNone)
    return add({Op::Constant, Sort::Word, word_value(name)});
  const std::optional<Op> op = op_named(kPairNames, Op::Distance, name);
  if (!op || !context.unit || !context.target) return kNone;
  const int unit = first_name("unit", context);
  const int target = first_name("target", context);
  return op == Op::Arc ? between(*op, target, unit) : between(*op, unit, target);
}

int Compiler::call_on_map(const Syntax& syntax, const Context& context) {
  const std::optional<Op> op = op_named(kPairNames, Op::Distance, syntax.text);
  if (!op) return kNone;
  require(context.map, "`{}` is known only on a map. Use it in the `on_map` of a fact or an action.", syntax.text);
  const std::vector<int> units = collected(syntax.parts, [&](const Syntax& part) { return compile(part, context); });
  require(units.size() == 2 && sort(units[0]) == Sort::Unit && sort(units[1]) == Sort::Unit,
          "`{0}` needs two units, as in {0}(unit, target).", syntax.text);
  return between(*op, units[0], units[1]);
}

// NOLINTEND(misc-no-recursion)

int Compiler::part_on_map(int unit, const std::string& name) {
  static constexpr std::array kLabels{"ground", "height", "move so far this turn", "in contact", "room to fall back"};
  const std::optional<Op> op = op_named(kPlaceNames, Op::Ground, name);
  if (!op) return kNone;
  Term term{.op = *op, .operands = {unit, kNone, kNone}, .reads = kOfMap};
  if (*op <= Op::Room) {
    term.sort = op == Op::Ground ? Sort::Word : (op == Op::Engaged ? Sort::Truth : Sort::Number);
    return add(term, kLabels[static_cast<int>(*op) - static_cast<int>(Op::Ground)]);
  }
  term.op = Op::Count;
  term.index = static_cast<int>(name == "near-friends" ? Members::NearFriends : Members::NearEnemies);
  return add(term, name);
}

}  // namespace adjutant::rulebook
