// What the engine needs to fight a combat again with another unit and the same dice.

#include "core/napoleonic/game.hpp"

namespace adjutant::napoleonic {

std::optional<Combatants> Napoleonic::combatants(const Answer& answer) {
  if (answer.verb != Verb::Attack) return std::nullopt;
  return Combatants{answer.piece, answer.target};
}

Answer Napoleonic::renamed(Answer answer, int wrong, int right) {
  for (PieceId* piece : {&answer.piece, &answer.target, &answer.fact.piece, &answer.fact.other}) {
    if (*piece == wrong) *piece = static_cast<PieceId>(right);
  }
  return answer;
}

Answer Napoleonic::recounted(const Question& question, Answer answer) {
  if (answer.faces != Faces{}) answer.tally = question.dice.tally(answer.faces);
  std::fill(answer.tally.begin() + question.dice.counted.size(), answer.tally.end(), 0);
  return answer;
}

}  // namespace adjutant::napoleonic
