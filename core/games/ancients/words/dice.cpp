// Real dice. Each takes one tap: on its number, or on the range that it fell in.

#include "core/games/ancients/field/dice.hpp"
#include "core/games/ancients/play/step.hpp"
#include "core/games/ancients/words/asking.hpp"

namespace adjutant::ancients {
namespace {

Prompt combat_die_prompt(const Asking& asking) {
  const Setting& setting = asking.setting;
  const Combat& combat = asking.state.combat;
  const Fighters fighters = fighters_of(setting, combat);
  const bool clash = asking.state.stage == Stage::Clash;
  const StandId roller = combat.parties[combat.roller].stand;
  Prompt prompt{.question = format_either(clash, "roll a d10 for {}.", "roll a d100 for {}.", asking.name(roller)),
                .subject = combat.parties[Combat::kAttacker].stand,
                .object = combat.parties[Combat::kDefender].stand};
  if (!clash) {
    prompt.help = fmt::format("Your chance is {}. Read 00 as 100.", hit_chance(setting.rules, fighters, combat.roller));
    prompt.working = chance_working(setting.rules, fighters);
    return prompt;
  }
  const auto points = [&](int party) { return combat_points(fighters[party], combat.parties[party].inflicted); };
  prompt.help = "It multiplies your combat points, and the higher product wins. Read 0 as 10.";
  prompt.working = fmt::format("{} against {}.", counted(points(combat.roller), "combat point"),
                               combat.roller == Combat::kAttacker
                                   ? fmt::to_string(points(Combat::kDefender))
                                   : fmt::format("a product of {}", product(setting, combat, Combat::kAttacker)));
  return prompt;
}

Prompt try_prompt(const Asking& asking) {
  const Try& next = asking.state.challenge.tries[first_try(asking.state, Try::Result::Unrolled)];
  const int value = asking.setting.rules.units[next.type].value;
  const int sides = value <= kD6 ? kD6 : kD10;
  return {.question = fmt::format("roll a d{} against the {}.", sides, type_name(asking.setting, next.type)),
          .help = value < sides ? fmt::format("Roll again on anything over {}.", value) : "",
          .working = fmt::format("{} against a value of {}.", counted(next.markers, "marker"), value)};
}

std::string outcome(const Asking& asking) {
  const Stage stage = asking.state.stage;
  const int value = asking.answer.value;
  if (stage == Stage::Targets) return counted(asking.setting.rules.targets[value].size(), "stand");
  if (stage == Stage::Casualties) return capitalised(casualties_phrase(value));
  if (stage == Stage::Rally) return value == 1 ? "Ready" : "Still disordered";
  if (stage == Stage::Tries) return value == 1 ? "Destroyed" : "It holds";
  return "";
}

Prompt single_die_prompt(const Asking& asking) {
  switch (asking.state.stage) {
    case Stage::Targets:
      return {.question = "roll a d6 for your target.", .help = "It sets how many enemy stands you must destroy."};
    case Stage::Pips:
      return {.question = "roll a d6 for pips.", .help = "Each lets a group of touching stands move."};
    case Stage::Rally: {
      const StandId stand = stand_to_rally(asking.setting, asking.state);
      return {.question = fmt::format("roll a d100 to rally {}.", asking.name(stand)),
              .help = "A failure adds a marker to your box. Read 00 as 100.",
              .subject = stand};
    }
    case Stage::Tries:
      return try_prompt(asking);
    default:
      return combat_die_prompt(asking);
  }
}

}  // namespace

Prompt die_prompt(const Asking& asking) {
  Prompt prompt = single_die_prompt(asking);
  const char* two = keeps_lower(asking.question) ? "Roll two, and enter the lower." : "Roll two, and enter the higher.";
  if (asking.question.thrown != Throw::Single) prompt.help = joined({two, prompt.help}, " ");
  return prompt;
}

Choice die_choice(const Asking& asking) {
  const Question& question = asking.question;
  int lowest = 1;
  int index = 0;
  for (; question.options[index] != asking.answer; ++index) lowest += question.faces[index];
  const int highest = lowest + question.faces[index] - 1;
  return {.label = lowest == highest ? fmt::to_string(lowest) : fmt::format("{}–{}", lowest, highest),
          .detail = outcome(asking),
          // A d10's 10 is marked 0, which also spares waiting for a second digit after a 1.
          .key = fmt::to_string((index + 1) % kD10),
          .number = true};
}

}  // namespace adjutant::ancients
