#include "core/games/ancients/field/dice.hpp"
#include "core/games/ancients/game.hpp"

namespace adjutant::ancients {

std::optional<Repeat<Answer>> Ancients::repeated(const Setting& /*setting*/, const State& /*state*/,
                                                 const Question& question, const Earlier<Ancients>& earlier,
                                                 const Renaming& names) {
  const Question& asked = earlier.question;
  const Answer& answer = earlier.answer;
  if (asked.topic != question.topic) return std::nullopt;
  if (question.source != Source::Dice) {
    const Answer of_pikes{.verb = Verb::FacesAway};
    if (answer.verb == Verb::Fight && question.allows(of_pikes) && !asked.allows(of_pikes)) return std::nullopt;
    return {{answer.verb == Verb::Attack ? names.in(answer) : answer}};
  }

  if (names.of(asked.key.unit) != question.key.unit || asked.key.repeat != question.key.repeat) return std::nullopt;
  if (answer.face != 0) return {{outcome_of(question, answer.face, answer.spare)}};
  // A real die is known only by the band that it fell in.
  if (asked.faces != question.faces) return std::nullopt;
  return {{answer}};
}

}  // namespace adjutant::ancients
