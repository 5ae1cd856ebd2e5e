// Asking for real dice, one total at a time.

#include "core/games/skirmish/words/asking.hpp"

namespace adjutant::skirmish {
namespace {

Prompt melee_prompt(const Asking& asking, int place) {
  const Throw& dice = asking.question.dice;
  const std::string losers = asking.name(asking.action().parties[place / 2].group);
  const bool fell = place % 2 == 0;
  return {.question = asking.depth == 0
                          ? format_either(fell, "fight the melee. How many of {} fell?",
                                          "fight the melee. How many of {} lived but lost a horse?", losers)
                          : format_either(fell, "and how many of {} fell?",
                                          "and how many of {} lived but lost a horse?", losers),
          .help = fmt::format("Pair the men off and roll a die each; a tie hurts nobody.{}",
                              dice.men[0] == dice.men[1] ? "" : " Then pair the spare men with the enemy's survivors."),
          .working = melee_working(asking.now.rules(), dice, asking.action().flank, asking.question.modifiers)};
}

Prompt count_prompt(const Asking& asking, int place) {
  const Throw& dice = asking.question.dice;
  const Topic topic = asking.question.topic;
  const std::string faces = faces_phrase(dice.marks[0], place == 0 ? Mark::First : Mark::Second);
  Prompt prompt;
  const std::string count = dice_phrase(dice.men[0]);
  std::string cue = fmt::format("roll {}.", count);
  if (topic == Topic::Hits) {
    cue = fmt::format("roll {} at {}.", count, asking.name(asking.theirs().group));
    prompt.working = fire_working(dice, asking.action().cover[0]);
  } else if (topic == Topic::Saves || topic == Topic::CrossingSaves) {
    cue = fmt::format("roll {} to save {}.", count,
                      asking.name((topic == Topic::Saves ? asking.theirs() : asking.ours()).group));
    prompt.working = save_working(dice, asking.action().cover[1]);
  } else if (topic == Topic::Crossing) {
    cue = fmt::format("roll {} for the crossing of {}.", count, asking.name(asking.ours().group));
  }
  if (!prompt.working.empty()) prompt.working += modifiers_phrase(asking.now.rules(), asking.question.modifiers);
  prompt.question =
      asking.depth == 0 ? fmt::format("{} How many show {}?", cue, faces) : fmt::format("and how many show {}?", faces);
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
      return {.question = fmt::format("roll a die for {}. What does it show?", group),
              .help = fmt::format("On {} they keep good order. Otherwise they rout.", faces)};
    case Topic::Rally:
      return {.question = fmt::format("roll a die to rally {}. What does it show?", group),
              .help = fmt::format("On {} they rally. Otherwise they run on.", faces)};
    default:
      if (dice.kind == Throw::Kind::Single) return {.question = "roll a die. What does it show?"};
      return {.question = fmt::format("roll {}, one of them for {}. Is his {} lowest?", dice_phrase(dice.men[0]),
                                      question.topic == Topic::Officer ? officer_name(asking.setting(), question.seat)
                                                                       : "the man in question",
                                      dice.men[1] == 1 ? "the" : fmt::format("among the {}", dice.men[1])),
              .help = "Those who tie roll again."};
  }
}

}  // namespace

Choice number_choice(int number) {
  return {.label = fmt::to_string(number), .key = fmt::to_string(number), .number = true};
}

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
    prompt.help = format_either(roll.name.ends_with('?'), "{} {}", "{}. {}", roll.name, roll.summary());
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
