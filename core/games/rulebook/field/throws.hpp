#pragma once

#include "core/games/rulebook/field/evaluator.hpp"
#include "core/games/rulebook/question.hpp"

namespace adjutant::rulebook {

inline constexpr int kMostInPool = 5000;
inline constexpr int kMostInTotal = 30;

inline int most_dice(const Step& step) { return step.is_pool() ? kMostInPool : kMostInTotal; }

/// The dice of a step that has a `roll`.
void make_throw(Evaluator& evaluator, const Step& step, Scope scope, int dice, int need, Throw& thrown);

/// Adds every result that the question's throw can give, lowest first, with its chance.
void list_results(Question& question);

/// What that cost, in parts of formulas.
int work_of_listing(const Question& question);

/// Throws the app's dice, and calls `landed(face)` for each, after any second throw.
int result_of(const Throw& thrown, std::uint32_t seed, auto landed) {
  using enum Throw::Reading;
  Generator generator(seed);
  int result = 0;
  for (int die = 0; die < thrown.dice; ++die) {
    const Throw::Face* face = &thrown.faces[generator.below(thrown.faces.size())];
    const int second = generator.below(thrown.faces.size());
    if (face->again) face = &thrown.faces[second];
    landed(*face);
    if (thrown.reading == Scores || thrown.reading == Counted) {
      result += static_cast<int>(thrown.reading == Scores ? face->scores : face->counted);
    } else if (die == 0) {
      result = face->value;
    } else {
      result = thrown.reading == Total
                   ? result + face->value
                   : (thrown.reading == Highest ? std::max(result, face->value) : std::min(result, face->value));
    }
  }
  return result;
}

}  // namespace adjutant::rulebook
