#pragma once

// A roll: one die, or the better or worse of two.

#include "core/games/ancients/question.hpp"

namespace adjutant::ancients {

/// Of two dice.
bool keeps_lower(const Question& question);
/// Gives each option its weight, from the faces and the throw.
void weigh_faces(Question& question);
/// The option that the kept face gives.
Answer outcome_of(const Question& question, int face, int spare);
Answer roll_die(const Question& question, Generator& generator);

}  // namespace adjutant::ancients
