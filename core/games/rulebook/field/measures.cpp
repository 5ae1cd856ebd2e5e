// The parts of formulas that read a map.

#include "core/games/rulebook/field/reach.hpp"

namespace adjutant::rulebook {

// NOLINTBEGIN(misc-no-recursion): a fact's formula reads no other fact from the map

int Evaluator::measure_freely(int place, Roles roles) {
  const Fact& asked = setting.rules.facts[place];
  if (roles.unit == kNone) roles.unit = roles.each;
  if (roles.target == kNone) roles.target = roles.each == kNone ? roles.unit : roles.each;
  // A step for each command has no unit to measure from.
  if (roles.unit >= setting.units() || roles.target >= setting.units()) roles.unit = roles.target = kNone;
  const bool outer = std::exchange(within_fact_, true);
  const int found = value(asked.on_map.root, {roles});
  within_fact_ = outer;
  if (asked.is_flag()) return static_cast<int>(found != 0);
  if (asked.choices.empty()) return is_word(found) ? asked.unless_told() : std::max(found, asked.answer_for(found));
  return std::max(index_where(asked.choices, [&](const Step::Option& option) { return option.word == found; }), 0);
}

int Evaluator::measure(int place, const Roles& roles) {
  return std::min(measure_freely(place, roles), setting.rules.facts[place].highest());
}

bool Evaluator::holds_as_measured(const Formula& condition, const Scope& scope) {
  measures_facts_ = true;
  const bool result = holds(condition, scope);
  measures_facts_ = false;
  return result;
}

Field::Sight Evaluator::sight(HolderId from, HolderId to) {
  const int apart = field.distance(from, to);
  work_ += apart * apart / 4 + apart;
  return field.sight(from, to);
}

int Evaluator::of_map(const Term& term, HolderId unit, const Scope& scope) {
  constexpr int kMostRoom = 10;
  const int size = setting.rules.grid.size;
  const HolderId other = term.operands[1] == kNone ? unit : static_cast<HolderId>(value(term.operands[1], scope));
  if (!state.on_map || other == kNone) return 0;
  const Cell cell = field.cell(unit);
  switch (term.op) {
    case Op::Ground:
      return setting.ground_words[setting.terrain.grounds[cell]];
    case Op::Height:
      return static_cast<int>(setting.ground(cell).hill);
    case Op::Moved:
      return size * field.placing(unit).moved;
    case Op::Engaged:
      return static_cast<int>(field.is_engaged(cell, setting.side(unit)));
    case Op::Room: {
      const HolderId from = opponent_in(setting, scope.roles, unit);
      return size * setting.terrain.distance(cell, end_of_forced_move(*this, unit, Step::Way::Away, kMostRoom, from));
    }
    case Op::Distance:
      return size * field.distance(unit, other);
    case Op::Sight:
      return static_cast<int>(sight(unit, other).blocker == kNone);
    case Op::Obscured:
      return static_cast<int>(sight(unit, other).obscured);
    case Op::Contact:
      return static_cast<int>(field.in_contact(unit, other));
    case Op::Ahead:
      return static_cast<int>(field.arc(unit, other) == Arc::Front);
    default: {
      static const std::vector<int> kWords = collected(kArcNames, word_value);
      return kWords[static_cast<int>(field.arc(unit, other))];
    }
  }
}

int Evaluator::total_near(const Term& term, HolderId unit, const Scope& scope) {
  const bool friends = static_cast<Members>(term.index) == Members::NearFriends;
  Scope inner = scope;
  std::int64_t sum = 0;
  for (int direction = 0; state.on_map && direction < setting.board.directions(); ++direction) {
    ++work_;
    inner.roles.each = field.occupant(setting.board.neighbour(field.cell(unit), direction));
    if (inner.roles.each == kNone || (setting.side(inner.roles.each) == setting.side(unit)) != friends) continue;
    const int part = term.operands[1] == kNone ? 1 : number(term.operands[1], inner);
    sum += term.op == Op::Sum ? part : static_cast<int>(part != 0);
  }
  return bounded(sum);
}

// NOLINTEND(misc-no-recursion)

}  // namespace adjutant::rulebook
