// Asking for real dice, one count at a time.

#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

std::string occasion(const Asking& asking) {
  static const Wording<Topic> kOccasions{
      {Topic::TacticDice, "to reform {subject}"},
      {Topic::ReinDice, "to hold {subject}"},
      {Topic::EscapeDice, "as {object} rides through {subject}"},
      {Topic::LancesDice, "again for the flags of {subject}"},
  };
  const Topic topic = asking.question.topic;
  if (topic == Topic::CardDice) return fmt::format("for {}", asking.card_in_play().name);
  if (topic == Topic::CombatDice)
    return format_either(asking.frame<StrikeFrame>().purpose == Purpose::BattleBack, "for the battle back by {}",
                         "for {}", asking.subject());
  return kOccasions.contains(topic)
             ? fill(kOccasions, topic, "subject"_a = asking.subject(), "object"_a = asking.object())
             : fmt::format("at {}", asking.object());
}

std::string stakes(const Asking& asking) {
  static const Wording<Topic> kStakes{
      {Topic::LeaderDice, "He falls only if {dice} shows {sabres}."},
      {Topic::SparkDice, "The first battery whose die shows {guns} explodes."},
      {Topic::BlastDice, "Each {guns} or {sabres} costs a block. Any {sabres} will carry the blast to its neighbours."},
      {Topic::SplinterDice, "Their own symbol costs a block, and a {flag} kills their leader."},
  };
  return fill(kStakes, asking.question.topic, "dice"_a = asking.question.dice.dice == 1 ? "it" : "every die",
              "sabres"_a = asking.faces(Symbol::Sabres), "guns"_a = asking.faces(Arm::Artillery),
              "flag"_a = asking.faces(Symbol::Flag));
}

}  // namespace

Prompt dice_prompt(const Asking& asking) {
  const Question& question = asking.question;
  const std::string faces = faces_phrase(asking.setting(), question.dice.counted[asking.depth]);
  const bool combat = question.topic == Topic::CombatDice || question.topic == Topic::LancesDice;
  const bool hits = combat && asking.depth == 0 && !asking.setting().is_leader(question.object);
  // Only these two names are known to have a plural.
  std::string wanted = faces == "flag" ? "flags" : (faces == "sabres" ? faces : "show " + faces);
  if (hits) wanted = "hits";
  Prompt prompt{.question = asking.depth == 0 ? fmt::format("roll {} {}. How many {}?", dice_phrase(question.dice.dice),
                                                            occasion(asking), wanted)
                                              : fmt::format("and how many {}?", wanted)};
  prompt.help = hits ? fmt::format("Count each die that shows {}.", faces) : stakes(asking);
  if (question.topic == Topic::CombatDice) {
    Battlefield field(asking.now);
    prompt.working =
        working_phrase(asking.setting(), count_strike(field, asking.frame<CombatFrame>(), asking.frame<StrikeFrame>()));
  }
  return prompt;
}

}  // namespace adjutant::command_hex
