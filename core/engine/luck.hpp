#pragma once

#include <cmath>

#include "core/engine/question.hpp"
#include "core/scene/history.hpp"

namespace adjutant {

/// A roll beside all that it could have been.
template <class Topic, class Answer>
Luck luck_in(const QuestionOf<Topic, Answer>& question, const Answer& answer) {
  if (question.luck.empty()) return {};
  std::array<double, 3> moments{};
  int got = 0;
  for (std::size_t option = 0; option < question.options.size(); ++option) {
    const double amount = question.yields[option];
    if (question.options[option] == answer) got = static_cast<int>(amount);
    moments[0] += question.weights[option];
    moments[1] += question.weights[option] * amount;
    moments[2] += question.weights[option] * amount * amount;
  }
  const double mean = moments[1] / moments[0];
  return {.kind = std::string(question.luck),
          .got = got,
          .mean = std::llround(mean * Luck::kScale),
          .variance = std::llround((moments[2] / moments[0] - mean * mean) * Luck::kScale)};
}

}  // namespace adjutant
