// The questions and buttons of the national rules and of a scenario's own.
#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

const Award& award_of(const Asking& asking) { return asking.setting().awards[asking.answer.value]; }

Prompt raising_prompt(const Asking& asking) {
  const auto& frame = asking.frame<RaisingFrame>();
  if (asking.depth > 0) {
    static const Wording<Verb> kQuestions{{Verb::Strengthen, "which unit gains a block?"},
                                          {Verb::Dig, "which unit digs in?"},
                                          {Verb::Raise, "where do the new {name} start?"}};
    return {.question = fill(kQuestions, asking.answer.verb, "name"_a = asking.name(asking.answer.piece))};
  }
  return {.question = "how do you use your roll?",
          .help = fmt::format("Left to use: {}. A unit gains one block at most.",
                              raising_phrase(asking.setting(), frame.left))};
}

Prompt guerrilla_prompt(const Asking& asking) {
  const State& state = asking.now.state;
  return {.question = fmt::format("do guerrillas waylay the orders for {}?",
                                  card_name(asking.setting(), state.plays[0].played)),
          .help = fmt::format("You have {}. The enemy saves the card only by rolling {}.",
                              counted(state.counters[asking.question.seat].guerrillas, "counter"),
                              asking.faces(Symbol::Sabres))};
}

/// After a first pick.
std::optional<Prompt> later_prompt(const Asking& asking) {
  switch (asking.answer.verb) {
    case Verb::Station:
      return Prompt{.question = fmt::format("who has come to {}, or left it?", award_of(asking).name)};
    case Verb::Exit:
      if (asking.on_map()) return std::nullopt;
      return Prompt{.question = fmt::format("who leaves by {}?", award_of(asking).name),
                    .help = "Leaving takes 1 hex of its move."};
    case Verb::Garrison:
      if (asking.on_map()) return std::nullopt;
      return Prompt{.question = "who leaves a garrison?",
                    .help = "It must march out of the building or garden where it began the turn."};
    case Verb::Relieve:
      return Prompt{.question = "which garrison does a friend replace?"};
    default:
      return std::nullopt;
  }
}

Choice iron_will_choice(const Asking& asking) {
  const auto& strike = asking.frame<StrikeFrame>();
  const int hexes = asking.now.type(strike.target).hexes_for(strike.flags - asking.answer.value);
  return {.label = fmt::format("Spend {} of Iron Will", asking.answer.value - asking.question.options[0].value),
          .detail = fmt::format("{}; you have {}", hexes == 0 ? "Stand firm" : "Give only " + hexes_phrase(hexes),
                                asking.now.state.counters[asking.question.seat].iron_will)};
}

Choice station_choice(const Asking& asking) {
  const auto there =
      names_of(asking.now, [&](PieceId unit) { return asking.now.piece(unit).is_stationed(asking.answer.value); });
  return {.label = fmt::format("A change on {}", award_of(asking).name),
          .detail = there.empty() ? "Nobody is there"
                                  : fmt::format("There now: {}", counted(static_cast<int>(there.size()), "unit")),
          .aside = asking.question.topic == Topic::Attacks};
}

}  // namespace

std::optional<Prompt> special_prompt(const Asking& asking) {
  switch (asking.question.topic) {
    case Topic::Raising:
      return raising_prompt(asking);
    case Topic::Guerrillas:
      return guerrilla_prompt(asking);
    case Topic::Scout:
      return Prompt{.question = "what do your scouts bring back?"};
    case Topic::Pledge:
      return Prompt{.question = "which card will you open with?",
                    .help = "Both are shown, and must be played. The one with fewer orders goes first."};
    default:
      return asking.depth > 0 ? later_prompt(asking) : std::nullopt;
  }
}

std::optional<Choice> special_choice(const Asking& asking) {
  static const std::map<Verb, Choice> kFixed{
      {Verb::Strengthen, {.label = "Add a block", .detail = "To a unit that may have one"}},
      {Verb::Dig, {.label = "Dig in", .detail = "Works on its two front edges"}},
      {Verb::TakeCounter, {.label = "A guerrilla counter", .detail = "And draw one card"}},
      {Verb::TakeBanner, {.label = "A banner", .detail = "And draw one card"}},
      {Verb::SendGuerrillas, {.label = "Send the guerrillas", .detail = "Spends a counter", .key = "y"}},
      {Verb::Relieve, {.label = "Replace a garrison", .detail = "A friend marches in", .aside = true}},
  };
  static const Wording<Topic> kDone{
      {Topic::Raising, "That is all"}, {Topic::Scout, "A choice of cards"}, {Topic::Guerrillas, "Let it pass"}};
  const Verb verb = asking.answer.verb;
  if (kFixed.contains(verb)) return kFixed.at(verb);
  switch (verb) {
    case Verb::Raise:
      return Choice{.label = fmt::format("Raise {}", asking.name(asking.answer.piece)),
                    .detail = "On an empty hex beside one of your units"};
    case Verb::Garrison:
      return Choice{
          .label = "Leave a garrison", .detail = "1 block, at no cost", .key = "g", .aside = !asking.on_map()};
    case Verb::Exit:
      return Choice{.label = fmt::format("Leave by {}", award_of(asking).name), .aside = !asking.on_map()};
    case Verb::Station:
      return station_choice(asking);
    case Verb::IronWill:
      return iron_will_choice(asking);
    default:
      if (verb != Verb::Done || !kDone.contains(asking.question.topic)) return std::nullopt;
      return Choice{.label = fill(kDone, asking.question.topic),
                    .key = "Enter",
                    .primary = asking.question.topic != Topic::Raising};
  }
}

}  // namespace adjutant::command_hex
