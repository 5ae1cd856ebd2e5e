#pragma once

#include "core/napoleonic/question.hpp"
#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {

/// A question being put, and an option whose first `depth` picks have been made.
struct Asking {
  Situation now;
  const Question& question;
  const Answer& answer;
  int depth = 0;

  [[nodiscard]] const Setting& setting() const { return now.setting; }
  [[nodiscard]] bool on_map() const { return now.state.on_map; }
  [[nodiscard]] std::string name(PieceId piece) const { return piece_name(now.setting, piece); }
  [[nodiscard]] std::string subject() const { return name(question.subject); }
  [[nodiscard]] std::string object() const { return name(question.object); }
  /// The question is asked by this frame, or by one that it called.
  template <class Wanted>
  [[nodiscard]] const Wanted& frame() const {
    return *now.state.find<Wanted>();
  }
  [[nodiscard]] bool offers(Verb verb) const { return std::ranges::contains(question.options, verb, &Answer::verb); }
};

// The question without the seat's name, which the caller puts in front.
Prompt turn_prompt(const Asking& asking);
Prompt combat_prompt(const Asking& asking);
Prompt dice_prompt(const Asking& asking);

/// What the card in play orders: "2 on your left", "up to 4 cavalry".
std::string orders_phrase(const Situation& now);

/// The value of a fact as a choice, on the form or as a question of its own.
Choice fact_choice(const Asking& asking);
Prompt fact_prompt(const Asking& asking);
std::string fact_label(const Situation& now, const Fact& fact);

}  // namespace adjutant::napoleonic
