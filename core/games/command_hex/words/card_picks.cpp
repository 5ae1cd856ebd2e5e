// Choosing a card: to play, to give, to exchange, or to spend on a leader.

#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

/// With the app's cards, so that a player sees at a glance that there is one worth a look.
std::string playable_names(const Asking& asking) {
  constexpr std::size_t kNamed = 2;
  if (asking.setting().options.real_cards) return {};
  std::vector<std::string> names;
  for (const Answer& option : asking.question.options) {
    const std::string name = card_name(asking.setting(), option.card);
    if (option.verb == Verb::Tactic && !std::ranges::contains(names, name)) names.push_back(name);
  }
  return names.size() <= kNamed ? listed(names, "or") : fmt::format("{} can be played now", names.size());
}

}  // namespace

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

Choice card_button(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Setting& setting = asking.setting();
  switch (answer.verb) {
    case Verb::Exchange:
      return {.label = "Exchange a card", .detail = "In place of your turn", .key = "x", .aside = true};
    case Verb::ShiftLeader:
      return {.label = "Shift a leader", .detail = "For a Tactician card; ends combat", .aside = true};
    case Verb::Give: {
      std::string what = "a card";
      if (answer.card == kUnknownCard)
        what = static_cast<Deck>(answer.value) == Deck::Command ? "a Command card" : "a Tactician card";
      return {.label = fmt::format("{} give {}", seat_name(setting, answer.giver), what),
              .detail = fmt::format("To {}", seat_name(setting, answer.taker))};
    }
    default:
      if (!shows_each_card(asking.question.topic))
        return {.label = "Tactician card", .detail = playable_names(asking), .key = "t", .aside = true};
      return {.label = fmt::format("Play {}", card_name(setting, answer.card)),
              .detail = setting.card(answer.card).text,
              .key = "p",
              .aside = setting.options.real_cards};
  }
}

Choice card_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Card& card = asking.setting().card(answer.card);
  const Topic topic = asking.question.topic;
  const bool from_hand = topic != Topic::KeepCard && topic != Topic::Copy && topic != Topic::Swap;
  const int holder = answer.verb == Verb::Give ? int{answer.giver} : asking.question.seat;
  const int copies = from_hand ? asking.now.state.cards(card.deck).hands[holder][answer.card] : 1;
  return {.label = card.name, .detail = copies > 1 ? fmt::format("You hold {}", copies) : "", .card = scene_card(card)};
}

}  // namespace adjutant::command_hex
