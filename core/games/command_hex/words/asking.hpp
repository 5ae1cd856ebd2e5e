#pragma once

#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/question.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {

/// A question being put, and an option whose first `depth` picks have been made.
struct Asking {
  Situation now;
  const Question& question;
  const Answer& answer;
  int depth = 0;

  [[nodiscard]] const Setting& setting() const { return now.setting; }
  [[nodiscard]] bool on_map() const { return now.state.on_map; }
  [[nodiscard]] std::string name(PieceId piece) const { return piece_name(now.setting, piece); }
  [[nodiscard]] std::string faces(auto... symbols) const { return faces_phrase(now.setting, only(symbols...)); }
  [[nodiscard]] std::string subject() const { return name(question.subject); }
  [[nodiscard]] std::string object() const { return name(question.object); }
  /// The question is asked by this frame, or by one that it called.
  template <class Wanted>
  [[nodiscard]] const Wanted& frame() const {
    return *now.state.find<Wanted>();
  }
  /// The card that is being made ready, or is giving its orders.
  [[nodiscard]] int play() const { return frame<TurnFrame>().next_play - 1; }
  [[nodiscard]] const Card& card_in_play() const { return now.setting.card(now.state.plays[play()].card); }
  /// The attack that is being declared.
  [[nodiscard]] Volley declared() const {
    Battlefield field(now);
    return count_declaration(field, frame<CombatFrame>());
  }
  [[nodiscard]] bool offers(Verb verb) const { return std::ranges::contains(question.options, verb, &Answer::verb); }
};

std::vector<std::string> names_of(const Situation& now, auto predicate) {
  const Pieces found = now.pieces_where([&](PieceId piece) { return now.piece(piece).in_play() && predicate(piece); });
  return collected(found, [&](PieceId piece) { return piece_name(now.setting, piece); });
}

inline std::string change_verb(const Situation& now, PieceId unit) {
  return now.is(unit, Trait::Mounted) ? "dismount" : "mount";
}

inline bool is_about_a_card(const Answer& answer) {
  return answer.verb == Verb::Tactic || answer.verb == Verb::ShiftLeader || answer.verb == Verb::Exchange ||
         answer.verb == Verb::Give;
}

/// These questions have few cards to offer, so each is a button. Elsewhere one button leads to them all.
inline bool shows_each_card(Topic topic) { return topic > Topic::Declare; }

// The question without the seat's name, which the caller puts in front.
Prompt turn_prompt(const Asking& asking);
Prompt combat_prompt(const Asking& asking);
// These two are empty unless it is a matter of a special rule.
std::optional<Prompt> special_prompt(const Asking& asking);
std::optional<Choice> special_choice(const Asking& asking);

/// What one card orders: "2 on your left", "up to 4 cavalry", or nothing.
std::string orders_phrase(const Situation& now, int play);
/// What the turn's cards order between them, or "nobody".
std::string orders_phrase(const Situation& now);

Choice button_choice(const Asking& asking);
/// What a fleeing leader risks on the way to the answer's hex; empty if nothing.
std::string gauntlet_detail(const Asking& asking);

/// The value of a fact as a choice, on the form or as a question of its own.
Choice fact_choice(const Asking& asking);
Prompt fact_prompt(const Asking& asking);
std::string fact_label(const Situation& now, const Fact& fact);

}  // namespace adjutant::command_hex
