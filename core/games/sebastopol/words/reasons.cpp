// Why an answer is a good one, for a hint.

#include "core/games/sebastopol/opponent/instinct.hpp"
#include "core/games/sebastopol/words/phrases.hpp"

namespace adjutant::sebastopol {

std::string reason_for(const Setting& setting, const State& state, const Answer& answer) {
  if (answer.verb == Verb::Draw) return "A new tile may get you moving again.";
  if (answer.verb != Verb::Lay) return "Any tile that you drew would be one more to get rid of.";
  const Aftermath after = aftermath(setting, state, answer);
  const std::string opens = holds(kDoubles, answer.tile) ? fmt::format("{}, and ", opening(answer.tile)) : "";
  return fmt::format("It {}leaves room for {} of your tiles and {} of those that you cannot see.", opens,
                     after.own_plays, after.other_plays);
}

}  // namespace adjutant::sebastopol
