// What the engine needs to fight a combat again, with another group and the same dice.

#include "core/skirmish/game.hpp"

namespace adjutant::skirmish {

std::optional<Combatants> Skirmish::combatants(const Answer& answer) {
  if (answer.verb != Verb::Fire && answer.verb != Verb::Again && answer.verb != Verb::Attack) return std::nullopt;
  return Combatants{answer.group, answer.target};
}

// Only the opening answer names anyone. Moves that were made after the combat stay with the groups that made them.
Answer Skirmish::renamed(const Answer& answer, int from, int to) {
  if (!combatants(answer)) return answer;
  Answer other = answer;
  if (other.group == from) other.group = small(to);
  if (other.target == from) other.target = small(to);
  if (other.verb != Verb::Again) return other;
  return {.verb = Verb::Fire,
          .group = other.group,
          .target = other.target,
          .men = other.group == kNone ? other.men : small(0)};
}

// Saves follow from the hits, and a melee's dice from its men, so only a volley keeps its number of dice.
int Skirmish::dice_in(const Question& question) { return question.topic == Topic::Hits ? question.dice.men[0] : 0; }

Answer Skirmish::recounted(const Question& question, const Answer& answer) {
  if (answer.cast == 0) return answer;
  Generator dice(answer.cast);
  return {.verb = Verb::Roll, .tally = question.dice.roll(dice, nullptr), .cast = answer.cast};
}

}  // namespace adjutant::skirmish
