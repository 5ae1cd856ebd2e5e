// The words of each question that is not a roll.

#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/words/asking.hpp"
#include "core/games/skirmish/words/reference.hpp"

namespace adjutant::skirmish {
namespace {

/// One sentence for each thing that `says` gives for a side's groups, with the kinds of men that it is true of.
std::string by_kind(const Situation& now, const std::function<std::string(const Troop&)>& says) {
  std::vector<std::pair<std::string, std::vector<std::string>>> lines;
  for (const GroupId id : now.groups_of(now.state.active())) {
    const std::string phrase = says(now.troop(id));
    auto line = std::ranges::find_if(lines, [&](const auto& known) { return known.first == phrase; });
    if (line == lines.end()) line = lines.insert(line, {phrase, {}});
    const std::string kind = lower_case(now.troop(id).name);
    if (!std::ranges::contains(line->second, kind)) line->second.push_back(kind);
  }
  std::string text;
  for (const auto& [phrase, kinds] : lines) text += fmt::format("{} {}. ", capitalised(listed(kinds)), phrase);
  return text;
}

std::string routed_reminder(const Situation& now) {
  std::vector<std::string> names;
  for (const GroupId id : now.groups_of(now.state.active())) {
    if (now.group(id).routed) names.push_back(fmt::format("{} ({})", name_of(now, id), now.group(id).men));
  }
  return names.empty() ? ""
                       : fmt::format("{} are {}, and may not {}. ", listed(names), routed_word(now.setting),
                                     now.state.firing() ? fire_word(now.setting) : "move");
}

Prompt map_move_prompt(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (asking.depth < asking.aim_depth())
    return {.question = "which group moves?",
            .help = fmt::format("{}To attack, pick a group and then an enemy in its reach.",
                                weather_reminder(asking.now, false))};
  const Party party = asking.now.moving(asking.answer.piece);
  const std::string name = asking.name(party.group);
  const std::string men = asking.now.is_whole(party) ? name : fmt::format("{} of {}", party.men, name);
  if (answer.verb == Verb::Stay) return {.question = fmt::format("{} have nowhere to go.", men)};
  if (asking.depth > asking.aim_depth()) {
    return {.question = fmt::format("from where do {} attack {}?", men, asking.name(answer.target)),
            .subject = party.group,
            .object = answer.target};
  }
  Prompt prompt{.question = format_either(party.men == 1 && men != name, "where does {} go?", "where do {} go?", men),
                .help = fmt::format("Up to {} over open ground.", distance_phrase(asking.now, asking.now.pace(party))),
                .subject = party.group};
  if (std::ranges::any_of(asking.question.options,
                          [&](const Answer& each) { return each.verb == Verb::Split && each.piece == party.group; }))
    prompt.rows.push_back({.label = "Or send only"});
  return prompt;
}

Prompt orders_prompt(const Asking& asking) {
  const Situation& now = asking.now;
  const Answer& answer = asking.answer;
  const std::string fire = fire_word(now.setting);
  if (asking.depth > 0) {
    const std::string men = answer.piece == kNone ? "they" : asking.name(answer.piece);
    return {.question = format_either(now.state.firing(), "{} do {} {} at?", "{} do {} attack?",
                                      now.setting.options.story ? "who" : "whom", men, fire),
            .subject = answer.piece};
  }
  if (now.on_map()) return {.question = fmt::format("which group {}s?", fire), .help = weather_reminder(now, true)};
  if (!now.state.firing()) {
    return {.question = "move your men. Do any attack?",
            .help = fmt::format("{}{}{}{}", routed_reminder(now), weather_reminder(now, false),
                                by_kind(now, [&](const Troop& troop) { return move_phrase(now, troop); }),
                                going_reminder(now))};
  }
  const auto reach = [&](const Troop& troop) {
    return troop.weapon == kNone ? fmt::format("cannot {}", fire)
                                 : fmt::format("reach {}", distance_phrase(now, now.range(troop)));
  };
  return {.question = asking.setting().counts_heads() ? fmt::format("how many men {} together?", fire)
                                                      : fmt::format("which group {}s?", fire),
          .help = fmt::format("{}{}{}{}", routed_reminder(now), weather_reminder(now, true), by_kind(now, reach),
                              now.state.shots > 0 ? fmt::format("Fired so far: {}.", men_phrase(now.state.shots))
                                                  : "The line must be clear.")};
}

Prompt circumstances_prompt(const Asking& asking) {
  const Party ours = asking.ours();
  const Party theirs = asking.theirs();
  const bool firing = asking.now.state.firing();
  Prompt prompt;
  if (firing) {
    prompt.question = format_either(ours.men == 1, "{} {}s at {}. Who is in cover?", "{} {} at {}. Who is in cover?",
                                    ours.men, fire_word(asking.setting()), asking.name(theirs.group));
  } else {
    prompt.question = fmt::format("{} attack {}.", asking.name(ours.group), asking.name(theirs.group));
    const Situation& now = asking.now;
    prompt.working = melee_working(now.rules(), now.melee(ours, theirs, false), false, now.modifiers(ours.men));
  }
  for (const auto& [party, men] : asking.now.counts())
    prompt.rows.push_back({.label = firing ? "Men firing" : (party == 0 ? "Attackers" : "Defenders")});
  return prompt;
}

Prompt report_prompt(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (asking.depth == 0) return {.question = "what has happened?"};
  if (asking.depth == 1) return {.question = "which men?"};
  const std::string name = asking.name(answer.piece);
  if (answer.verb == Verb::Regroup) {
    return {.question = asking.depth == 2 ? fmt::format("whom do men of {} join?", name)
                                          : fmt::format("how many of {} join {}?", name, asking.name(answer.target)),
            .subject = answer.piece};
  }
  const std::string place = goal_place(asking.setting(), asking.now.side(answer.piece));
  return {.question = format_either(answer.verb == Verb::Home, "how many of {} have reached {}?",
                                    "how many of {} cross?", name, place),
          .subject = answer.piece};
}

Prompt unaddressed(const Asking& asking) {
  const Situation& now = asking.now;
  if (asking.question.source == Source::Dice) return dice_prompt(asking);
  switch (asking.question.topic) {
    case Topic::Moves:
    case Topic::Detach:
      return now.on_map() ? map_move_prompt(asking) : orders_prompt(asking);
    case Topic::Attackers:
      return {.question = fmt::format("how many of {} attack?", asking.name(asking.ours().group))};
    case Topic::Targets:
      return {.question = format_either(now.state.firing(), "how many of {} are in the target group?",
                                        "how many of {} do they attack?", asking.name(asking.theirs().group))};
    case Topic::Circumstances:
      return circumstances_prompt(asking);
    case Topic::Running:
      return {.question = format_either(
                  now.setting.options.story, "run {} {} towards your own edge. Are they still on the table?",
                  "run {} {} towards your baseline. Are they still on the table?", asking.name(asking.ours().group),
                  distance_phrase(now, now.pace(asking.ours())))};
    case Topic::WhichRoll:
      if (asking.depth == 0) return {.question = "what do you want to roll for?"};
      return {.question = "for how many men?", .help = now.rules().background.rolls[asking.answer.roll].summary()};
    case Topic::Report:
      return report_prompt(asking);
    case Topic::Scale:
      return {.question = asking.depth == 0 ? "what does your ruler measure in?" : "how long is the base distance?",
              .help = fmt::format("It stands for one hex, and is now {}.", now.state.scale.measure(1))};
    default:
      return orders_prompt(asking);
  }
}

}  // namespace

Prompt Skirmish::prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                        int depth) {
  const Asking asking{{setting, view}, question, answer, depth};
  Prompt prompt = unaddressed(asking);
  if (setting.options.story && question.source != Source::Dice) tell_as_story(asking, prompt);
  prompt.question = fmt::format("{}: {}", side_name(setting, question.seat), prompt.question);
  if (prompt.help.ends_with(' ')) prompt.help.pop_back();
  if (asking.ours().men > 0) prompt.subject = asking.ours().group;
  if (asking.theirs().men > 0) prompt.object = asking.theirs().group;
  return prompt;
}

}  // namespace adjutant::skirmish
