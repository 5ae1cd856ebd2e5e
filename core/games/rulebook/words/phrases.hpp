#pragma once

#include "core/games/rulebook/field/evaluator.hpp"
#include "core/games/rulebook/question.hpp"

namespace adjutant::rulebook {

/// "7 hits"; or its band, or nothing, if that is all that may be seen.
std::string track_phrase(const Setting& setting, HolderId holder, int place, int value, Track::Seen seen);

/// Its tracks and states, as far as the view shows them and they are worth a word.
std::vector<std::string> standing_phrases(Evaluator& evaluator, HolderId holder);

/// What fills a gap. With `seen` other than Number, `track` is the one whose value it is, or kNone, and `holder` has
/// it.
std::string gap_phrase(const Setting& setting, const Sentence::Gap& gap, int value,
                       Track::Seen seen = Track::Seen::Number, int track = kNone, HolderId holder = kNone);

/// With its gaps filled from a view.
std::string spoken(Evaluator& evaluator, const Sentence& sentence, const Scope& scope);
/// Which of a sentence's wordings is used. It takes no dice, and the same unit has the next one in the next turn.
inline std::size_t wording_for(int turn, HolderId who) {
  const int count = turn + who + 1;
  return static_cast<std::size_t>(count);
}

/// Every track that it has, as a number. Empty unless some can be secret, and the view shows them all.
std::string books_phrase(const Setting& setting, const State& view, HolderId holder);

/// "+2 for charging". `why` is what it says, or empty.
std::string adjustment_phrase(const Factor& factor, Adjustment adjustment, const std::string& amount,
                              const std::string& why);
inline std::string amount_phrase(Adjustment adjustment, int amount) {
  return adjustment == Adjustment::Add || amount < 0 ? signed_number(amount) : fmt::to_string(amount);
}

/// "2d6", or "3 average dice".
std::string dice_phrase(const Die& die, int count);

/// "4 to 6", or "hit or sabres": the faces that pass a test.
std::string faces_phrase(const Rules& rules, const Throw& thrown, bool Throw::Face::* test);

/// "1 as 0 and 2 as 1": the faces that are not worth what they show.
std::string worth_phrase(const Rules& rules, const Throw& thrown);

std::string fact_phrase(const Setting& setting, const Fact& fact, int value);

/// Of a stat or a track.
std::string rating_label(const Rules& rules, const std::string& id);

/// "Move 6, range 12; foot"
std::string ratings_phrase(const Rules& rules, const std::vector<Rating>& ratings,
                           const std::vector<std::string>& tags);

/// A line for each roll that the action under way will or may make.
std::vector<std::string> working_ahead(const Setting& setting, const State& state, bool only_sure);

/// The same for the roll that is waiting.
std::string working_now(const Setting& setting, const State& state);

/// Which pick an attack's target is. On a map it comes before the action, so that a tap on an enemy attacks him.
inline int depth_of_target(const State& view, const Answer& attack) { return view.on_map && attack.value == 0 ? 1 : 2; }

/// What a map asks of an action: "the target is in sight of the unit".
std::string reach_in_english(const Rules& rules, const Action& action);
/// "6 inches"
std::string distance_phrase(const Rules& rules, int distance);
/// The same by the players' ruler, at a table.
std::string measured(const Setting& setting, int distance);

/// Why a formula does not hold, as a sentence.
std::string refusal_for(const Rules& rules, const Action& action, const Formula& condition);

}  // namespace adjutant::rulebook
