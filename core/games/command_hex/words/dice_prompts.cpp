// Asking for real dice, one count at a time.

#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

std::string occasion(const Asking& asking) {
  switch (asking.question.topic) {
    case Topic::CardDice:
      return fmt::format("for {}", asking.card_in_play().name);
    case Topic::TacticDice:
      return fmt::format("to reform {}", asking.subject());
    case Topic::ReinDice:
      return fmt::format("to hold {}", asking.subject());
    case Topic::SparkDice:
    case Topic::BlastDice:
    case Topic::SplinterDice:
    case Topic::LeaderDice:
      return fmt::format("at {}", asking.object());
    case Topic::EscapeDice:
      return fmt::format("as {} rides through {}", asking.object(), asking.subject());
    case Topic::LancesDice:
      return fmt::format("again for the flags of {}", asking.subject());
    default:
      return format_either(asking.frame<StrikeFrame>().purpose == Purpose::BattleBack, "for the battle back by {}",
                           "for {}", asking.subject());
  }
}

std::string stakes(const Asking& asking) {
  const std::string sabres = asking.faces(Symbol::Sabres);
  const std::string guns = asking.faces(Symbol::Artillery);
  switch (asking.question.topic) {
    case Topic::LeaderDice:
      return format_either(asking.question.dice.dice == 1, "He falls if it shows {}.",
                           "He falls only if every die shows {}.", sabres);
    case Topic::SparkDice:
      return fmt::format("The first battery whose die shows {} explodes.", guns);
    case Topic::BlastDice:
      return fmt::format("{} and {} each cost a block. Any {} will carry the blast to its neighbours.",
                         capitalised(guns), sabres, sabres);
    case Topic::SplinterDice:
      return fmt::format("Their own symbol costs a block, and a {} kills their leader.", asking.faces(Symbol::Flag));
    default:
      return {};
  }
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
