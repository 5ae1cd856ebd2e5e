#pragma once

#include "core/games/ancients/words/phrases.hpp"
#include "core/scene/prompt.hpp"

namespace adjutant::ancients {

/// A question being put into words. `answer` is an option whose first `depth` picks have been made.
struct Asking {
  const Setting& setting;
  const State& state;
  const Question& question;
  const Answer& answer;
  int depth = 0;

  [[nodiscard]] const std::string& name(int stand) const { return stand_name(setting, stand); }
  [[nodiscard]] bool offers(Verb verb) const { return std::ranges::contains(question.options, verb, &Answer::verb); }
  [[nodiscard]] Choice stand_choice(StandId stand, std::string detail = {}) const {
    return {.label = name(stand),
            .detail = std::move(detail),
            .key = fmt::to_string(setting.counter_number(stand)),
            .piece = stand,
            .cell = state.stands[stand].square};
  }
};

inline Choice way_on(std::string label, std::string detail = {}) {
  return {.label = std::move(label), .detail = std::move(detail), .key = "Enter", .primary = true};
}

// The questions lack the seat's name, which Ancients::prompt puts before them.

// moves.cpp: returning, moving and reacting.
Prompt move_prompt(const Asking& asking);
Choice move_choice(const Asking& asking);

// fights.cpp: attacks, camps at a table, and circumstances.
Prompt fight_prompt(const Asking& asking);
Choice fight_choice(const Asking& asking);

// challenge.cpp: the form, and the loser's pick.
Prompt challenge_prompt(const Asking& asking);
Choice challenge_choice(const Asking& asking);

// story_prompts.cpp: the same for a child, where the usual words will not do.
void tell_as_story(const Asking& asking, Prompt& prompt);
void tell_as_story(const Asking& asking, Choice& choice);

// dice.cpp: real dice.
Prompt die_prompt(const Asking& asking);
Choice die_choice(const Asking& asking);

}  // namespace adjutant::ancients
