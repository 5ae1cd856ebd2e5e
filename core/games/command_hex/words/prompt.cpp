// Which words a question gets, and the picks that lead to each answer.

#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/story.hpp"

namespace adjutant::command_hex {
namespace {

std::string_view topic_id(const Asking& asking) { return CommandHex::kTopics[static_cast<int>(asking.question.topic)]; }

std::string occasion(const Asking& asking) {
  const Topic topic = asking.question.topic;
  if (topic == Topic::CardDice) return fmt::format("for {}", asking.card_in_play().name);
  if (topic == Topic::CombatDice)
    return format_either(asking.frame<StrikeFrame>().purpose == Purpose::BattleBack, "for the battle back by {}",
                         "for {}", asking.subject());
  const std::string_view words = wording_of(asking.setting(), "occasion", topic_id(asking));
  if (words.empty()) return fmt::format("at {}", asking.object());
  return fmt::format(fmt::runtime(words), "subject"_a = asking.subject(), "object"_a = asking.object());
}

std::string stakes(const Asking& asking) {
  const std::string_view words = wording_of(asking.setting(), "stakes", topic_id(asking));
  return fmt::format(fmt::runtime(words), "dice"_a = asking.question.dice.dice == 1 ? "it" : "every die",
                     "sabres"_a = asking.faces(Symbol::Sabres),
                     "guns"_a = faces_phrase(asking.setting(), asking.question.dice.counted[0]),
                     "flag"_a = asking.faces(Symbol::Flag));
}

/// Asks for real dice, one count at a time.
Prompt dice_prompt(const Asking& asking) {
  const Question& question = asking.question;
  const std::string faces = faces_phrase(asking.setting(), question.dice.counted[asking.depth]);
  const bool combat = question.topic == Topic::CombatDice || question.topic == Topic::LancesDice;
  const bool rockets = combat && is_rocket_fire(asking.now, asking.frame<CombatFrame>());
  const bool hits = combat && !rockets && asking.depth == 0 && !asking.setting().is_leader(question.object);
  // Only these two names are known to have a plural.
  std::string wanted = faces == "flag" ? "flags" : (faces == "sabres" ? faces : "show " + faces);
  if (hits) wanted = "hits";
  Prompt prompt{.question = asking.depth == 0 ? fmt::format("roll {} {}. How many {}?", dice_phrase(question.dice.dice),
                                                            occasion(asking), wanted)
                                              : fmt::format("and how many {}?", wanted)};
  prompt.help = hits ? fmt::format("Count each die that shows {}.", faces) : stakes(asking);
  if (rockets) prompt.help = asking.setting().word("rockets");
  if (question.topic == Topic::CombatDice) {
    Battlefield field(asking.now);
    prompt.working =
        working_phrase(asking.setting(), count_strike(field, asking.frame<CombatFrame>(), asking.frame<StrikeFrame>()));
  }
  return prompt;
}

Pick piece_pick(int piece) { return {.kind = Choice::Kind::Piece, .value = piece}; }
Pick button(Verb verb, int value = 0) { return {.group = static_cast<int>(verb), .value = value}; }

Path dice_path(const Question& question, const Answer& answer) {
  static_assert(kMaxTallies <= Path::kCapacity);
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

/// The words for a pick on the way to playing, giving or exchanging a card.
Prompt card_pick_prompt(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Setting& setting = asking.setting();
  const bool card_chosen = asking.depth > 1 || answer.card == kUnknownCard;
  switch (answer.verb) {
    case Verb::Exchange:
      return {.question = "which card do you exchange?",
              .help = "It is discarded face down, you draw another, and your turn ends."};
    case Verb::Give:
      return {.question = fmt::format("which card goes from {} to {}?", seat_name(setting, answer.giver),
                                      seat_name(setting, answer.taker))};
    case Verb::ShiftLeader:
      if (card_chosen) return {.question = "which leader shifts?", .help = "He may even leave a square."};
      return {.question = "which card do you spend?",
              .help = "Its own effect is lost, and no more attacks can follow."};
    default:
      if (!card_chosen)
        return {.question = "which Tactician card do you play?", .help = "A unit can be given one a turn."};
      return {.question = fmt::format("who gets {}?", card_name(setting, answer.card)),
              .help = setting.card(answer.card).text};
  }
}

Prompt prompt_for(const Asking& asking) {
  if (asking.depth > 0 && is_about_a_card(asking.answer)) return card_pick_prompt(asking);
  if (asking.question.source == Source::Dice) return dice_prompt(asking);
  if (std::optional<Prompt> special = special_prompt(asking)) return *special;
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
    case Verb::Raise:
      if (!on_map) return {button(answer.verb)};
      return {button(answer.verb), cell};
    case Verb::Garrison:
      if (on_map) return {piece_pick(answer.piece), button(answer.verb), cell};
      return {button(answer.verb), piece_pick(answer.piece)};
    case Verb::Exit:
      if (on_map) return {piece_pick(answer.piece), button(answer.verb, answer.value)};
      [[fallthrough]];
    case Verb::Strengthen:
    case Verb::Dig:
    case Verb::Relieve:
    case Verb::Station:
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
