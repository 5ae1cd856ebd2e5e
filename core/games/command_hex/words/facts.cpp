// Asking a table what a map would know.

#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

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
      return {.label = asking.name(PieceId(value)),
              .detail = "Yes, he is there",
              .key = fmt::to_string(asking.setting().counter_number(value)),
              .piece = value};
    case Fact::Kind::OrderedBy:
      return {.label = card_name(asking.setting(), asking.now.state.plays[value].card)};
    case Fact::Kind::RetreatRoom:
      return room_choice(value, asking.answer.fact.hexes);
    default:
      return value != 0 ? Choice{.label = "Yes", .key = "y"} : Choice{.label = "No", .key = "n"};
  }
}

}  // namespace

std::string fact_label(const Situation& now, const Fact& fact) {
  static const Wording<Fact::Kind> kLabels{
      {Fact::Kind::Range, "Range from {name}"},
      {Fact::Kind::OrderedBy, "Order for {name}"},
      {Fact::Kind::Ground, "Ground under {name}"},
      {Fact::Kind::Moved, "Have {name} moved?"},
      {Fact::Kind::Crossed, "Have {name} crossed a brook?"},
      {Fact::Kind::Continuing, "Still in the hexes where they last fought?"},
      {Fact::Kind::WorksFace, "Do the works of {name} face {other}?"},
  };
  if (fact.kind == Fact::Kind::Range && now.state.find<CombatFrame>()->attacker == fact.piece) return "Range";
  return fill(kLabels, fact.kind, "name"_a = piece_name(now.setting, fact.piece),
              "other"_a = piece_name(now.setting, fact.other));
}

Choice fact_choice(const Asking& asking) {
  Choice choice = value_choice(asking);
  if (asking.question.topic != Topic::Declare) return choice;
  Battlefield field(asking.now);
  count_declaration(field, asking.frame<CombatFrame>());
  field.consulted().place(choice, asking.answer.fact, asking.answer.value);
  return choice;
}

Prompt fact_prompt(const Asking& asking) {
  static const Wording<Fact::Kind> kQuestions{
      {Fact::Kind::LeaderWith, "{is} a leader with {name}?"},
      {Fact::Kind::Supported, "are {name} supported?"},
      {Fact::Kind::RetreatRoom, "{name} fall back {hexes}. Is there room?"},
      {Fact::Kind::Ground, "what ground is under {name}?"},
      {Fact::Kind::Moved, "did {name} move this turn?"},
      {Fact::Kind::Crossed, "did {name} cross a brook this turn?"},
      {Fact::Kind::Continuing, "are {name} and {other} in the same hexes as when they last fought?"},
      {Fact::Kind::Range, "how far is it from {name} to {other}?"},
      {Fact::Kind::OrderedBy, "which card ordered {name}?"},
      {Fact::Kind::WorksFace, "do the works of {name} face {other}?"},
  };
  static const Wording<Fact::Kind> kHelp{
      {Fact::Kind::Supported, "They are if {friends} or more friendly units or lone leaders are next to them.{allies}"},
      {Fact::Kind::RetreatRoom,
       "Each step is towards their own baseline. Units, enemy leaders, impassable ground and the table's edge bar the "
       "way. Stopping with a lone friendly leader counts as room."},
      {Fact::Kind::Continuing, "If so, this is not the first round of their melee."},
  };
  const Fact& fact = asking.answer.fact;
  const Setting& setting = asking.setting();
  return {.question = fill(kQuestions, fact.kind, "name"_a = asking.subject(), "other"_a = asking.object(),
                           "is"_a = asking.now.piece(fact.piece).in_play() ? "is" : "was",
                           "hexes"_a = hexes_phrase(fact.hexes)),
          .help = fill(kHelp, fact.kind, "friends"_a = setting.rules.switches.supporters,
                       "allies"_a = setting.scenario.separate_leaders ? " An ally's leader does not count." : "")};
}

}  // namespace adjutant::command_hex
