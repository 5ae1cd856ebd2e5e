#pragma once

#include "core/games/skirmish/words/phrases.hpp"
#include "core/scene/prompt.hpp"

namespace adjutant::skirmish {

/// A question being put into words, with the first `depth` picks of `answer` made.
struct Asking {
  Situation now;
  const Question& question;
  const Answer& answer;
  int depth;

  [[nodiscard]] const Setting& setting() const { return now.setting; }
  [[nodiscard]] const Action& action() const { return now.state.action; }
  [[nodiscard]] Party ours() const { return action().parties[0]; }
  [[nodiscard]] Party theirs() const { return action().parties[1]; }
  [[nodiscard]] std::string name(GroupId id) const { return name_of(now, id); }

  /// The depth at which a move's place, or an attack's target, is picked.
  [[nodiscard]] int aim_depth() const { return question.topic == Topic::Detach ? 0 : 1; }
};

// dice_prompts.cpp
/// Which places of the tally real dice must fill, in the order that they are asked.
FixedVector<int, 4> tally_places(const Throw& dice);
Prompt dice_prompt(const Asking& asking);
Choice dice_choice(const Asking& asking);

Choice number_choice(int number);

// story_prompts.cpp: the same for a child, with no dice and no sums.
void tell_as_story(const Asking& asking, Prompt& prompt);
void tell_as_story(const Asking& asking, Choice& choice);
std::string story_ground(const Rules& rules, const Ground& ground);

// story_reports.cpp
/// Nothing where the usual words will do, and empty for an event that goes untold.
std::optional<std::string> story_text(const Setting& setting, const Event& event);

}  // namespace adjutant::skirmish
