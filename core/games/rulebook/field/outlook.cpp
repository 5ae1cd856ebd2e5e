#include "core/games/rulebook/field/outlook.hpp"

namespace adjutant::rulebook {

// NOLINTBEGIN(misc-no-recursion): the depths of formulas and of procedures are checked as they are compiled

bool Outlook::is_settled(const Reads& reads, const Point& point) const {
  if ((reads.steps & ~point.known) != 0 || (reads.given && !point.knows_given) || (reads.passing && !point.reached))
    return false;
  // What is asked must not depend on a secret.
  const Setting& setting = evaluator_.setting;
  const bool from_secret = (reads.steps != 0 || reads.given) && setting.options.secret_hands &&
                           setting.rules.procedure(point.frame.at).secret;
  return !(reads.play && point.after_effects) && !setting.is_secret(reads) && !from_secret;
}

Outlook::Reading Outlook::read(int place, const Point& point) {
  const Term& term = evaluator_.setting.rules.term(place);
  const auto [first, second, third] = term.operands;
  const auto own_value = [&] {
    return is_settled(term.reads, point) ? std::optional(evaluator_.value(place, Scope::of(point.frame)))
                                         : std::nullopt;
  };
  evaluator_.charge(1);
  if (evaluator_.exhausted()) return {std::nullopt, term.reads.facts};
  if (term.op == Op::And || term.op == Op::Or) {
    const int decisive = term.op == Op::Or ? 1 : 0;
    const auto decides = [&](const Reading& side) { return side.value && (*side.value != 0) == (decisive != 0); };
    // The second's facts come up once the first has been changed.
    const Reading left = read(first, point);
    if (decides(left) && left.facts == 0) return {decisive};
    const Reading right = read(second, point);
    if (decides(right) && right.facts == 0) return {decisive};
    if (decides(left)) return {decisive, left.facts};
    return {decides(right) ? std::optional(decisive)
                           : (left.value && right.value ? std::optional(1 - decisive) : std::nullopt),
            left.facts | right.facts};
  }
  if (term.op == Op::Not) {
    const Reading inner = read(first, point);
    return {inner.value ? std::optional(static_cast<int>(*inner.value == 0)) : std::nullopt, inner.facts};
  }
  if (term.reads.facts == 0 || term.op <= Op::Sum) return {own_value(), term.reads.facts};
  const Reading left = read(first, point);
  if (term.op == Op::If && left.value) {
    const Reading taken = read(*left.value != 0 ? second : third, point);
    return {taken.value, taken.facts | left.facts};
  }
  const Reading right = second == kNone ? Reading{} : read(second, point);
  if (term.op == Op::Multiply && ((left.is_false() && left.facts == 0) || (right.is_false() && right.facts == 0)))
    return {0};
  return {own_value(), left.facts | right.facts | (third == kNone ? 0 : read(third, point).facts)};
}

std::optional<int> Outlook::settled(Factor::To to, const Formula& base, int usual, const Point& point) {
  const Step& step = evaluator_.setting.rules.step(point.frame.at);
  const auto is_known = [&](const Formula* part) { return read(*part, point).value.has_value(); };
  for (const Factor& factor : step.factors) {
    if (factor.to == to && !read(factor.when, point).is_false() &&
        !std::ranges::all_of(
            std::array{&factor.when, &factor.add, &factor.multiply, &factor.divide, &factor.at_least, &factor.at_most},
            is_known))
      return std::nullopt;
  }
  const std::optional<int> plain = base ? read(base, point).value : usual;
  return plain ? std::optional(with_factors(evaluator_, step, to, *plain, Scope::of(point.frame), [](auto...) {}))
               : std::nullopt;
}

std::optional<int> Outlook::look_at(const Point& point) {
  const Rules& rules = evaluator_.setting.rules;
  const Step& step = rules.step(point.frame.at);
  const auto note = [&](const Formula& formula) {
    const Reading reading = read(formula, point);
    facts |= reading.facts;
    return reading;
  };
  evaluator_.charge(static_cast<int>(step.factors.size()) + kMaxSteps);
  const Reading condition = note(step.when);
  if (condition.is_false()) return 0;
  for (const Formula* formula : {&step.dice, &step.need, &step.value, &step.by, &step.remove, &step.capture,
                                 &step.goes_first, &step.wins, &step.as_unit, &step.as_target, &step.in_turns})
    note(*formula);
  // No face is known yet.
  for (const Formula* formula : {&step.scores, &step.counts, &step.reroll, &step.worth})
    facts |= rules.reads(*formula).facts;
  for (const Factor& factor : step.factors) {
    if (note(factor.when).is_false()) continue;
    for (const Formula* formula : {&factor.add, &factor.multiply, &factor.divide, &factor.at_least, &factor.at_most})
      note(*formula);
  }
  for (const auto* changes : {&step.add, &step.take, &step.set}) {
    for (const Change& change : *changes) facts |= note(change.by).facts | rules.term(change.subject).reads.facts;
  }
  for (const Sentence* sentence : {&step.say, &step.ask}) {
    for (const Sentence::Gap& gap : sentence->gaps) facts |= read(gap.root, point).facts;
  }
  return condition.value;
}

void Outlook::look_into_call(Point& point, bool sure) {
  const Setting& setting = evaluator_.setting;
  const Frame& frame = point.frame;
  const Step& step = setting.rules.step(frame.at);
  const Reading unit = step.as_unit ? read(step.as_unit, point) : Reading{frame.roles.unit};
  const Reading target = step.as_target ? read(step.as_target, point) : Reading{frame.roles.target};
  if (step.each != Step::Each::None || !unit.value || !target.value || evaluator_.exhausted()) {
    facts |= setting.rules.procedures[step.callee].reads.facts;
    point.after_effects = true;
    return;
  }
  Point inner{
      .frame = {.at = {List::Procedures, static_cast<std::int16_t>(step.callee)},
                .roles = setting.roles_of(static_cast<HolderId>(*unit.value), static_cast<HolderId>(*target.value)),
                .given = frame.values[frame.at.step]},
      .knows_given = has_bit(point.known, frame.at.step),
      .after_effects = point.after_effects,
      .sure = sure,
      .source = frame.at};
  // A number that is only handed on keeps its name.
  if (const Term* handed = step.value && step.factors.empty() ? &setting.rules.term(step.value.root) : nullptr) {
    if (handed->op == Op::Given) inner.source = point.source;
    if (handed->op == Op::Result) inner.source.step = static_cast<std::int8_t>(handed->index);
  }
  look_through(inner);
  point.after_effects = inner.after_effects;
}

void Outlook::look_through(Point& point) {
  Frame& frame = point.frame;
  const Rules& rules = evaluator_.setting.rules;
  const Procedure& procedure = rules.procedure(frame.at);
  facts |= rules.reads(procedure.gives).facts;
  for (const int index : procedure.order) {
    const Step& step = procedure.steps[index];
    const auto own = bit<std::uint64_t>(index);
    frame.at.step = static_cast<std::int8_t>(index);
    const std::optional<int> holds = look_at(point);
    if (holds == 0) {
      frame.details[index] = kPassedOver;
      point.known |= own;
      continue;
    }
    const bool certain = holds && step.each == Step::Each::None;
    if (step.each == Step::Each::None && (step.die != kNone || !step.factors.empty()) && !planned.full()) {
      planned.push_back(point);
      planned.back().sure = point.sure && certain;
    }
    const bool plain = certain && step.die == kNone && step.deck == kNone && !step.chooses();
    if (const auto value = plain ? settled(Factor::To::Result, step.value, 0, point) : std::nullopt) {
      frame.values[index] = *value;
      point.known |= own;
    }
    point.after_effects = point.after_effects || step.has_effects();
    if (step.callee != kNone && !step.in_turns) {
      look_into_call(point, point.sure && certain);
      if (rules.procedures[step.callee].gives) point.known &= ~own;
    }
    if (step.ends != Ending::None && certain) return;
    point.sure = point.sure && step.ends == Ending::None;
  }
}

void Outlook::look_at_action(const Frame& frame) {
  Point point{.frame = {.at = frame.at, .roles = frame.roles}};
  facts |= read(evaluator_.setting.rules.actions[frame.at.procedure].needs, point).facts;
  look_through(point);
}

// NOLINTEND(misc-no-recursion)

}  // namespace adjutant::rulebook
