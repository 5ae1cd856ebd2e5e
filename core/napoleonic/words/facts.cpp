// Asking a table what a map would know.

#include "core/napoleonic/play/combat.hpp"
#include "core/napoleonic/words/asking.hpp"

namespace adjutant::napoleonic {
namespace {

using Kind = Fact::Kind;

Choice yes_or_no(int value) {
  return value != 0 ? Choice{.label = "Yes", .key = "y"} : Choice{.label = "No", .key = "n"};
}

Choice room_choice(int room, int hexes) {
  if (room == hexes) return {.label = "Yes", .key = "y", .primary = true};
  const std::string cost = cat("Costs ", counted(hexes - room, "block"));
  if (room == 0) return {.label = "Not at all", .detail = cost, .key = "n"};
  return {.label = cat("Only ", hexes_phrase(room)), .detail = cost, .key = cat(room)};
}

Choice value_choice(const Asking& asking) {
  const int value = asking.answer.value;
  switch (asking.answer.fact.kind) {
    case Kind::Range:
      return {.label = value == 1 ? "Melee" : hexes_phrase(value), .key = cat(value)};
    case Kind::Ground:
      return {.label = ground_name(asking.setting(), static_cast<GroundId>(value))};
    case Kind::LeaderWith:
      if (value == kNone) return {.label = "No", .key = "n", .primary = true};
      return {.label = asking.name(asking.answer.value),
              .detail = "Yes, he is there",
              .key = cat(value + 1),
              .piece = value};
    case Kind::OrderedBy:
      return {.label = card_name(asking.setting(), asking.now.state.plays[value].card)};
    case Kind::RetreatRoom:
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
    case Kind::Range:
      return combat != nullptr && combat->attacker == fact.piece ? "Range" : cat("Range from ", name);
    case Kind::OrderedBy:
      return cat("Order for ", name);
    case Kind::Ground:
      return cat("Ground under ", name);
    case Kind::Moved:
      return cat("Have ", name, " moved?");
    case Kind::Continuing:
      return "Still in the hexes where they last fought?";
    default:
      return cat("Do the works of ", name, " face ", piece_name(now.setting, fact.other), "?");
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
    case Kind::LeaderWith:
      return {.question = cat(asking.now.piece(fact.piece).in_play() ? "is" : "was", " a leader with ", name, "?")};
    case Kind::Supported:
      return {.question = cat("are ", name, " supported?"),
              .help = cat("They are if ", asking.setting().rules.switches.supporters,
                          " or more friendly units or lone leaders are next to them.",
                          asking.setting().scenario.separate_leaders ? " An ally's leader does not count." : "")};
    case Kind::RetreatRoom:
      return {.question = cat(name, " fall back ", hexes_phrase(fact.hexes), ". Is there room?"),
              .help =
                  "Each step is towards their own baseline. Units, enemy leaders, impassable ground and the table's "
                  "edge bar the way. Stopping with a lone friendly leader counts as room."};
    case Kind::Ground:
      return {.question = cat("what ground is under ", name, "?")};
    case Kind::Moved:
      return {.question = cat("did ", name, " move this turn?")};
    case Kind::Continuing:
      return {.question = cat("are ", name, " and ", asking.object(), " in the same hexes as when they last fought?"),
              .help = "If so, this is not the first round of their melee."};
    case Kind::Range:
      return {.question = cat("how far is it from ", name, " to ", asking.object(), "?")};
    default:
      return {.question = cat("do the works of ", name, " face ", asking.object(), "?")};
  }
}

}  // namespace adjutant::napoleonic
