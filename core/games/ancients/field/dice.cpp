#include "core/games/ancients/field/dice.hpp"

#include <numeric>

namespace adjutant::ancients {
namespace {

int sides_of(const Question& question) { return std::accumulate(question.faces.begin(), question.faces.end(), 0); }

}  // namespace

bool keeps_lower(const Question& question) {
  const bool high_is_good = question.topic == Stage::Pips || question.topic == Stage::Clash;
  return high_is_good == (question.thrown == Throw::WorseOfTwo);
}

void weigh_faces(Question& question) {
  const int sides = sides_of(question);
  int below = 0;
  for (const int faces : question.faces) {
    // With two dice, both show these faces, or either does and the other shows one that is not kept.
    const int passed_over = keeps_lower(question) ? sides - below - faces : below;
    question.weights.push_back(question.thrown == Throw::Single ? faces : faces * (faces + 2 * passed_over));
    below += faces;
  }
}

Answer outcome_of(const Question& question, int face, int spare) {
  int index = 0;
  for (int last = question.faces[0]; face > last && index + 1 < question.faces.size();) last += question.faces[++index];
  Answer answer = question.options[index];
  answer.face = static_cast<std::int8_t>(face);
  answer.spare = static_cast<std::int8_t>(spare);
  return answer;
}

Answer roll_die(const Question& question, Generator& generator) {
  const int first = generator.below(sides_of(question)) + 1;
  if (question.thrown == Throw::Single) return outcome_of(question, first, 0);
  const int second = generator.below(sides_of(question)) + 1;
  return (first < second) == keeps_lower(question) ? outcome_of(question, first, second)
                                                   : outcome_of(question, second, first);
}

}  // namespace adjutant::ancients
