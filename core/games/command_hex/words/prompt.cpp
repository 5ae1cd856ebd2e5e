// Which words a question gets, and the picks that lead to each answer.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/asking.hpp"
#include "core/games/command_hex/words/story.hpp"

namespace adjutant::command_hex {
namespace {

Pick piece_pick(int piece) { return {.kind = Choice::Kind::Piece, .value = piece}; }
Pick button(Verb verb, int value = 0) { return {.group = static_cast<int>(verb), .value = value}; }

Path dice_path(const Question& question, const Answer& answer) {
  Path path;
  for (int set = 0; set < question.dice.counted.size(); ++set)
    path.push_back({.value = answer.tally[set], .implied = true});
  return path;
}

Path fact_path(const Answer& answer) {
  const Fact& fact = answer.fact;
  if (fact.kind == Fact::Kind::LeaderWith && answer.value != kNone) return {piece_pick(answer.value)};
  // Negative, so that no verb's button is taken for a fact's.
  const int row = (static_cast<int>(fact.kind) * (kMaxPieces + 1) + fact.piece) * (kMaxPieces + 1) + fact.other + 1;
  return {{.group = -row, .value = answer.value}};
}

/// A button, then the card unless it is one that the app never sees, then the piece if there is a choice.
Path card_path(const Question& question, const Answer& answer) {
  if (shows_each_card(question.topic)) return {button(answer.verb, answer.card)};
  const bool unseen = answer.card == kUnknownCard;
  const int errand =
      answer.verb == Verb::Give ? (answer.giver * kMaxSeats + answer.taker) * 2 + (unseen ? answer.value : 0) : 0;
  Path path{button(answer.verb, errand)};
  if (!unseen) path.push_back({.kind = Choice::Kind::Card, .value = answer.card});
  if (answer.piece != kNone)
    path.push_back({.kind = Choice::Kind::Piece, .value = answer.piece, .implied = question.topic == Topic::Declare});
  return path;
}

Prompt prompt_for(const Asking& asking) {
  if (asking.depth > 0 && is_about_a_card(asking.answer)) return card_pick_prompt(asking);
  if (asking.question.source == Source::Dice) return dice_prompt(asking);
  if (asking.question.topic == Topic::Fact) return fact_prompt(asking);
  return asking.question.topic < Topic::Declare ? turn_prompt(asking) : combat_prompt(asking);
}

}  // namespace

Path CommandHex::path(const View& view, const Question& question, const Answer& answer) {
  if (is_about_a_card(answer)) return card_path(question, answer);
  const bool on_map = view.known.on_map;
  const Pick cell{.kind = Choice::Kind::Cell, .value = answer.hex};
  switch (answer.verb) {
    case Verb::Card:
      return {{.kind = Choice::Kind::Card, .value = answer.card}};
    case Verb::Roll:
      return dice_path(question, answer);
    case Verb::Tell:
      return fact_path(answer);
    case Verb::Rally:
    case Verb::Relocate:
    case Verb::Order:
      return {piece_pick(answer.piece)};
    case Verb::Move:
      if (question.subject == kNone) return {piece_pick(answer.piece), cell};
      return {on_map ? cell : button(answer.verb)};
    case Verb::Attack:
      if (question.topic == Topic::BonusAttack) return {piece_pick(answer.target)};
      return {piece_pick(answer.piece), piece_pick(answer.target)};
    case Verb::Reload:
      return {button(answer.verb, 2 * answer.piece + answer.value)};
    case Verb::Change:
    case Verb::LeaveSquare:
      if (on_map) return {piece_pick(answer.piece), button(answer.verb)};
      return {button(answer.verb, answer.piece)};
    case Verb::JoinGuns:
      if (on_map) return {piece_pick(answer.piece)};
      return {button(answer.verb), piece_pick(answer.piece)};
    case Verb::Hold:
    case Verb::Caught:
    case Verb::PassThrough:
      return {button(answer.verb, answer.value), piece_pick(answer.piece)};
    case Verb::Vacate:
      return {button(answer.verb, answer.piece)};

    default:
      return {button(answer.verb, answer.value)};
  }
}

Prompt CommandHex::prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth) {
  const Asking asking{{setting, view.known}, question, answer, depth};
  Prompt prompt = prompt_for(asking);
  if (setting.options.story) retell(asking, prompt);
  prompt.question = fmt::format("{}: {}", seat_name(setting, question.seat), prompt.question);
  if (prompt.subject == kNone) prompt.subject = question.subject;
  prompt.object = question.object;
  return prompt;
}

}  // namespace adjutant::command_hex
