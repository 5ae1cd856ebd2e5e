// Asking a table what a map would know.

#include "core/games/command_hex/play/combat.hpp"
#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

Choice yes_or_no(int value) {
  return value != 0 ? Choice{.label = "Yes", .key = "y"} : Choice{.label = "No", .key = "n"};
}

Choice room_choice(int room, int hexes) {
  if (room == hexes) return {.label = "Yes", .key = "y", .primary = true};
  const std::string cost = fmt::format("Costs {}", counted(hexes - room, "block"));
  if (room == 0) return {.label = "Not at all", .detail = cost, .key = "n"};
  return {.label = fmt::format("Only {}", hexes_phrase(room)), .detail = cost, .key = fmt::to_string(room)};
}

Choice value_choice(const Asking& asking) {
  const int value = asking.answer.value;
  switch (asking.answer.fact.kind) {
    case Fact::Kind::Range:
      return {.label = value == 1 ? "Melee" : hexes_phrase(value), .key = fmt::to_string(value)};
    case Fact::Kind::Ground:
      return {.label = ground_name(asking.setting(), static_cast<GroundId>(value))};
    case Fact::Kind::LeaderWith:
      if (value == kNone) return {.label = "No", .key = "n", .primary = true};
      return {.label = asking.name(asking.answer.value),
              .detail = "Yes, he is there",
              .key = fmt::to_string(asking.setting().survivors.number_of(value)),
              .piece = value};
    case Fact::Kind::OrderedBy:
      return {.label = card_name(asking.setting(), asking.now.state.plays[value].card)};
    case Fact::Kind::RetreatRoom:
      return room_choice(value, asking.answer.fact.hexes);
    default:
      return yes_or_no(value);
  }
}

}  // namespace

std::string fact_label(const Situation& now, const Fact& fact) {
  const std::string name = piece_name(now.setting, fact.piece);
  const auto* combat = now.state.find<CombatFrame>();
  switch (fact.kind) {
    case Fact::Kind::Range:
      return combat != nullptr && combat->attacker == fact.piece ? "Range" : fmt::format("Range from {}", name);
    case Fact::Kind::OrderedBy:
      return fmt::format("Order for {}", name);
    case Fact::Kind::Ground:
      return fmt::format("Ground under {}", name);
    case Fact::Kind::Moved:
      return fmt::format("Have {} moved?", name);
    case Fact::Kind::Continuing:
      return "Still in the hexes where they last fought?";
    default:
      return fmt::format("Do the works of {} face {}?", name, piece_name(now.setting, fact.other));
  }
}

Choice fact_choice(const Asking& asking) {
  Choice choice = value_choice(asking);
  if (asking.question.topic != Topic::Declare) return choice;
  Battlefield field(asking.now);
  weigh_declaration(field, asking.frame<CombatFrame>());
  const KnownFact* row = std::ranges::find(field.consulted(), asking.answer.fact, &KnownFact::fact);
  choice.row = static_cast<int>(row - field.consulted().begin());
  choice.current = row->value == asking.answer.value;
  return choice;
}

Prompt fact_prompt(const Asking& asking) {
  const Fact& fact = asking.answer.fact;
  const std::string name = asking.subject();
  switch (fact.kind) {
    case Fact::Kind::LeaderWith:
      return {.question = format_either(asking.now.piece(fact.piece).in_play(), "is a leader with {}?",
                                        "was a leader with {}?", name)};
    case Fact::Kind::Supported:
      return {
          .question = fmt::format("are {} supported?", name),
          .help = fmt::format("They are if {} or more friendly units or lone leaders are next to them.{}",
                              asking.setting().rules.switches.supporters,
                              asking.setting().scenario.separate_leaders ? " An ally's leader does not count." : "")};
    case Fact::Kind::RetreatRoom:
      return {.question = fmt::format("{} fall back {}. Is there room?", name, hexes_phrase(fact.hexes)),
              .help =
                  "Each step is towards their own baseline. Units, enemy leaders, impassable ground and the table's "
                  "edge bar the way. Stopping with a lone friendly leader counts as room."};
    case Fact::Kind::Ground:
      return {.question = fmt::format("what ground is under {}?", name)};
    case Fact::Kind::Moved:
      return {.question = fmt::format("did {} move this turn?", name)};
    case Fact::Kind::Continuing:
      return {
          .question = fmt::format("are {} and {} in the same hexes as when they last fought?", name, asking.object()),
          .help = "If so, this is not the first round of their melee."};
    case Fact::Kind::Range:
      return {.question = fmt::format("how far is it from {} to {}?", name, asking.object())};
    default:
      return {.question = fmt::format("do the works of {} face {}?", name, asking.object())};
  }
}

}  // namespace adjutant::command_hex
