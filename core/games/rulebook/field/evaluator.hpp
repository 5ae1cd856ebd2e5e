#pragma once

#include "core/games/rulebook/field/field.hpp"
#include "core/games/rulebook/field/work_done.hpp"
#include "core/games/rulebook/question.hpp"
#include "core/games/rulebook/state.hpp"

namespace adjutant::rulebook {

/// Where a formula is worked out.
struct Scope {
  Roles roles;
  const Frame* frame = nullptr;
  int face = 0;
  bool scored = false;

  static Scope of(const Frame& frame) { return {frame.roles, &frame}; }
};

/// Works out formulas. Whatever is read of nobody is 0, or a stat's usual value.
class Evaluator {
 public:
  /// Parts of formulas. Past so many, every formula gives 0: a few tenths of a second at worst.
  static constexpr int kMostWork = 20'000'000;

  Evaluator(const Setting& battle, const State& now, int most_work = kMostWork)
      : setting(battle), state(now), most_work_(most_work) {}
  Evaluator(const Evaluator&) = default;
  Evaluator& operator=(const Evaluator&) = delete;
  ~Evaluator() { work_done() += work_ + 1; }

  const Setting& setting;
  const State& state;
  Field field{setting, state};
  std::vector<Event>* look_ups = nullptr;  ///< Is told of every entry that is read from a table.

  /// A number, a word or a holder.
  int value(int place, const Scope& scope);
  /// A word counts as 0.
  int number(const Formula& formula, const Scope& scope, int usual = 0) {
    return formula ? number(formula.root, scope) : usual;
  }
  /// True if there is none.
  bool holds(const Formula& condition, const Scope& scope) { return !condition || value(condition.root, scope) != 0; }
  HolderId holder(const Formula& formula, const Scope& scope, HolderId usual = kNone) {
    return formula ? static_cast<HolderId>(value(formula.root, scope)) : usual;
  }
  /// Whether it is marked, or worked out.
  bool is_in(HolderId holder, int condition);

  // measures.cpp, for a map.
  /// As a player would have told it.
  int measure(int place, const Roles& roles);
  /// With its facts measured, whatever has been told.
  bool holds_as_measured(const Formula& condition, const Scope& scope);
  Field::Sight sight(HolderId from, HolderId to);

  [[nodiscard]] int work() const { return work_; }
  [[nodiscard]] bool exhausted() const { return work_ >= most_work_; }
  void charge(int work) { work_ += work; }

 private:
  int number(int term, const Scope& scope);
  int band(const Term& term, const Scope& scope);
  int of_holder(const Term& term, HolderId holder, const Scope& scope);
  int total(const Term& term, HolderId holder, const Scope& scope);
  int arithmetic(const Term& term, const Scope& scope);
  [[nodiscard]] int fact(int place, int told) const;

  /// It may be beyond the last answer on offer.
  int measure_freely(int place, Roles roles);
  int of_map(const Term& term, HolderId unit, const Scope& scope);
  int total_near(const Term& term, HolderId unit, const Scope& scope);

  bool measures_facts_ = false;
  bool within_fact_ = false;
  int most_work_;
  int work_ = 0;
};

constexpr int bounded(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -kMostNumber, kMostNumber));
}

/// Dividing by 0 gives 0. A half goes up.
int divided(std::int64_t number, std::int64_t by, Rounding rounding);

/// One thing that a factor did.
enum class Adjustment : std::uint8_t { Add, Multiply, Divide, Halve, AtLeast, AtMost };

/// Calls `made(factor, adjustment, amount)` for each that makes a difference, or would to most numbers.
int with_factors(Evaluator& evaluator, const Step& step, Factor::To to, int number, const Scope& scope, auto made) {
  for (const int place : step.factor_order) {
    const Factor& factor = step.factors[place];
    if (factor.to != to || !evaluator.holds(factor.when, scope)) continue;
    const auto adjust = [&](Adjustment adjustment, int amount, bool matters, std::int64_t result) {
      if (!matters) return;
      number = bounded(result);
      made(place, adjustment, amount);
    };
    if (is_word(number)) number = 0;
    const int more = evaluator.number(factor.add, scope);
    adjust(Adjustment::Add, more, more != 0, std::int64_t{number} + more);
    const int times = evaluator.number(factor.multiply, scope, 1);
    const int by = evaluator.number(factor.divide, scope, 1);
    const std::int64_t product = std::int64_t{number} * times;
    adjust(Adjustment::Multiply, times, times != 1, product);
    if (by != 1) adjust(Adjustment::Divide, by, true, divided(product, by, factor.round));
    if (factor.halve != Factor::Halve::No)
      adjust(Adjustment::Halve, 2, true,
             divided(number, 2, factor.halve == Factor::Halve::Up ? Rounding::Up : Rounding::Down));
    const int least = evaluator.number(factor.at_least, scope, number);
    adjust(Adjustment::AtLeast, least, number < least, least);
    const int most = evaluator.number(factor.at_most, scope, number);
    adjust(Adjustment::AtMost, most, number > most, most);
  }
  return number;
}

}  // namespace adjutant::rulebook
