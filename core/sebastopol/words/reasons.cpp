// Why an answer is a good one, for a hint.

#include "core/sebastopol/opponent/instinct.hpp"
#include "core/sebastopol/words/phrases.hpp"

namespace adjutant::sebastopol {

std::string reason_for(const Setting& setting, const State& state, const Answer& answer) {
  if (answer.verb == Verb::Draw) return "A new tile may get you moving again.";
  if (answer.verb != Verb::Lay) return "Any tile that you drew would be one more to get rid of.";
  const Aftermath after = aftermath(setting, state, answer);
  const std::string opens = holds(kDoubles, answer.tile) ? cat(opening(answer.tile), ", and ") : "";
  return cat("It ", opens, "leaves room for ", after.own_plays, " of your tiles and ", after.other_plays,
             " of those that you cannot see.");
}

}  // namespace adjutant::sebastopol
