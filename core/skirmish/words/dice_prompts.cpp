// Asking for real dice, one total at a time.

#include "core/skirmish/words/asking.hpp"

namespace adjutant::skirmish {
namespace {

Prompt melee_prompt(const Asking& asking, int place) {
  const Throw& dice = asking.question.dice;
  const std::string losers = asking.name(asking.action().parties[place / 2].group);
  const std::string wanted = cat("many of ", losers, place % 2 == 0 ? " fell?" : " lived but lost a horse?");
  return {.question = cat(asking.depth == 0 ? "fight the melee. How " : "and how ", wanted),
          .help = cat("Pair the men off and roll a die each; a tie hurts nobody.",
                      dice.men[0] == dice.men[1] ? "" : " Then pair the spare men with the enemy's survivors."),
          .working = melee_working(asking.now.rules(), dice, asking.action().flank, asking.question.modifiers)};
}

Prompt count_prompt(const Asking& asking, int place) {
  const Throw& dice = asking.question.dice;
  const Topic topic = asking.question.topic;
  const std::string faces = faces_phrase(dice.marks[0], place == 0 ? Mark::First : Mark::Second);
  Prompt prompt;
  std::string occasion;
  if (topic == Topic::Hits) {
    occasion = cat(" at ", asking.name(asking.theirs().group));
    prompt.working = fire_working(dice, asking.action().cover[0]);
  } else if (topic == Topic::Saves || topic == Topic::CrossingSaves) {
    occasion = cat(" to save ", asking.name((topic == Topic::Saves ? asking.theirs() : asking.ours()).group));
    prompt.working = save_working(dice, asking.action().cover[1]);
  } else if (topic == Topic::Crossing) {
    occasion = cat(" for the crossing of ", asking.name(asking.ours().group));
  }
  if (!prompt.working.empty()) prompt.working += modifiers_phrase(asking.now.rules(), asking.question.modifiers);
  prompt.question = asking.depth == 0 ? cat("roll ", dice_phrase(dice.men[0]), occasion, ". How many show ", faces, "?")
                                      : cat("and how many show ", faces, "?");
  return prompt;
}

Prompt bare_prompt(const Asking& asking) {
  const Question& question = asking.question;
  const Throw& dice = question.dice;
  const int place = tally_places(dice)[asking.depth];
  if (dice.kind == Throw::Kind::Melee) return melee_prompt(asking, place);
  if (dice.kind == Throw::Kind::Count) return count_prompt(asking, place);
  const std::string group = asking.name(asking.action().parties[asking.action().loser].group);
  const std::string faces = good_order_faces(asking.now.rules());
  switch (question.topic) {
    case Topic::Initiative:
      return {.question = "roll a die for each side. Who is higher?", .help = "They move first. Roll again on a tie."};
    case Topic::Morale:
      return {.question = "roll a die each for morale. Who is lower?", .help = "They fall back. Roll again on a tie."};
    case Topic::Order:
      return {.question = cat("roll a die for ", group, ". What does it show?"),
              .help = cat("On ", faces, " they keep good order. Otherwise they rout.")};
    case Topic::Rally:
      return {.question = cat("roll a die to rally ", group, ". What does it show?"),
              .help = cat("On ", faces, " they rally. Otherwise they run on.")};
    default:
      if (dice.kind == Throw::Kind::Single) return {.question = "roll a die. What does it show?"};
      return {.question = cat("roll ", dice_phrase(dice.men[0]), ", one of them for ",
                              question.topic == Topic::Officer ? officer_name(asking.setting(), question.seat)
                                                               : "the man in question",
                              ". Is his ", dice.men[1] == 1 ? "the" : cat("among the ", dice.men[1]), " lowest?"),
              .help = "Those who tie roll again."};
  }
}

}  // namespace

Choice number_choice(int number) { return {.label = cat(number), .key = cat(number), .number = true}; }

FixedVector<int, 4> tally_places(const Throw& dice) {
  FixedVector<int, 4> places;
  for (int side = 0; side < (dice.kind == Throw::Kind::Melee ? 2 : 1); ++side) {
    places.push_back(2 * side);
    if (faces_with(dice.marks[side], Mark::Second) > 0) places.push_back(2 * side + 1);
  }
  return places;
}

Prompt dice_prompt(const Asking& asking) {
  Prompt prompt = bare_prompt(asking);
  if (asking.question.topic == Topic::AsideDice) {
    const Roll& roll = asking.now.rules().background.rolls[asking.action().roll];
    prompt.help = cat(roll.name, roll.name.ends_with('?') ? " " : ". ", roll.summary());
  }
  return prompt;
}

Choice dice_choice(const Asking& asking) {
  const Throw& dice = asking.question.dice;
  const int total = asking.answer.tally[tally_places(dice)[asking.depth]];
  if (asking.question.topic == Topic::Initiative) return {.label = side_name(asking.setting(), 1 - total)};
  if (dice.kind == Throw::Kind::Contest) return {.label = asking.name(asking.action().parties[total].group)};
  if (dice.kind == Throw::Kind::Lowest) return {.label = total == 1 ? "Yes" : "No", .key = total == 1 ? "y" : "n"};
  return number_choice(total);
}

}  // namespace adjutant::skirmish
