// The words of each question that is not a roll.

#include "core/skirmish/game.hpp"
#include "core/skirmish/words/asking.hpp"
#include "core/skirmish/words/reference.hpp"
#include "core/skirmish/words/story.hpp"

namespace adjutant::skirmish {
namespace {

/// One sentence for each thing that `says` gives for a side's groups, with the kinds of men that it is true of.
std::string by_kind(const Situation& now, const std::function<std::string(const Troop&)>& says) {
  std::vector<std::pair<std::string, std::vector<std::string>>> lines;
  for (const GroupId id : now.slots()) {
    if (!now.fights_for(id, now.state.active())) continue;
    const std::string phrase = says(now.troop(id));
    auto line = std::ranges::find_if(lines, [&](const auto& known) { return known.first == phrase; });
    if (line == lines.end()) line = lines.insert(line, {phrase, {}});
    const std::string kind = lower_case(now.troop(id).name);
    if (!std::ranges::contains(line->second, kind)) line->second.push_back(kind);
  }
  std::string text;
  for (const auto& [phrase, kinds] : lines) text += cat(capitalised(listed(kinds)), " ", phrase, ". ");
  return text;
}

std::string routed_reminder(const Situation& now) {
  std::vector<std::string> names;
  for (const GroupId id : now.slots()) {
    if (now.fights_for(id, now.state.active()) && now.group(id).routed)
      names.push_back(cat(name_of(now, id), " (", now.group(id).men, ")"));
  }
  return names.empty() ? ""
                       : cat(listed(names), " are ", routed_word(now.setting), ", and may not ",
                             now.state.firing() ? fire_word(now.setting) : "move", ". ");
}

Prompt map_move_prompt(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (asking.depth < asking.aim_depth())
    return {
        .question = "which group moves?",
        .help = cat(weather_reminder(asking.now, false), "To attack, pick a group and then an enemy in its reach.")};
  const Party party = asking.movers();
  const std::string name = asking.name(party.group);
  const std::string men = asking.now.is_whole(party) ? name : cat(party.men, " of ", name);
  if (answer.verb == Verb::Stay) return {.question = cat(men, " have nowhere to go.")};
  if (asking.depth > asking.aim_depth()) {
    return {.question = cat("from where do ", men, " attack ", asking.name(answer.target), "?"),
            .subject = party.group,
            .object = answer.target};
  }
  Prompt prompt{.question = cat(party.men == 1 && men != name ? "where does " : "where do ", men, " go?"),
                .help = cat("Up to ", distance_phrase(asking.now, asking.now.pace(party)), " over open ground."),
                .subject = party.group};
  if (std::ranges::any_of(asking.question.options,
                          [&](const Answer& each) { return each.verb == Verb::Split && each.group == party.group; }))
    prompt.rows.push_back({.label = "Or send only"});
  return prompt;
}

Prompt orders_prompt(const Asking& asking) {
  const Situation& now = asking.now;
  const Answer& answer = asking.answer;
  const std::string fire = fire_word(now.setting);
  if (asking.depth > 0) {
    const std::string men = answer.group == kNone ? "they" : asking.name(answer.group);
    return {.question = cat(now.setting.options.story ? "who do " : "whom do ", men, " ",
                            now.state.firing() ? fire + " at?" : "attack?"),
            .subject = answer.group};
  }
  if (now.on_map()) return {.question = cat("which group ", fire, "s?"), .help = weather_reminder(now, true)};
  if (!now.state.firing()) {
    return {
        .question = "move your men. Do any attack?",
        .help = cat(routed_reminder(now), weather_reminder(now, false),
                    by_kind(now, [&](const Troop& troop) { return move_phrase(now, troop); }), going_reminder(now))};
  }
  const auto reach = [&](const Troop& troop) {
    return troop.weapon == kNone ? "cannot " + fire : cat("reach ", distance_phrase(now, now.range(troop)));
  };
  return {.question = asking.setting().counts_heads() ? cat("how many men ", fire, " together?")
                                                      : cat("which group ", fire, "s?"),
          .help = cat(routed_reminder(now), weather_reminder(now, true), by_kind(now, reach),
                      now.state.shots > 0 ? cat("Fired so far: ", men_phrase(now.state.shots), ".")
                                          : "The line must be clear.")};
}

Prompt circumstances_prompt(const Asking& asking) {
  const Party ours = asking.ours();
  const Party theirs = asking.theirs();
  const bool firing = asking.now.state.firing();
  Prompt prompt;
  if (firing) {
    prompt.question = cat(ours.men, " ", fire_word(asking.setting()), ours.men == 1 ? "s at " : " at ",
                          asking.name(theirs.group), ". Who is in cover?");
  } else {
    prompt.question = cat(asking.name(ours.group), " attack ", asking.name(theirs.group), ".");
    const Situation& now = asking.now;
    prompt.working = melee_working(now.rules(), now.melee(ours, theirs, false), false, now.modifiers(ours.men));
  }
  const auto offers = [&](Verb verb) { return std::ranges::contains(asking.question.options, verb, &Answer::verb); };
  if (offers(Verb::SetOurs)) prompt.rows.push_back({.label = firing ? "Men firing" : "Attackers"});
  if (offers(Verb::SetTheirs)) prompt.rows.push_back({.label = "Defenders"});
  return prompt;
}

Prompt report_prompt(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (asking.depth == 0) return {.question = "what has happened?"};
  if (asking.depth == 1) return {.question = "which men?"};
  const std::string name = asking.name(answer.group);
  if (answer.verb == Verb::Regroup) {
    return {.question = asking.depth == 2 ? cat("whom do men of ", name, " join?")
                                          : cat("how many of ", name, " join ", asking.name(answer.target), "?"),
            .subject = answer.group};
  }
  const std::string place = goal_place(asking.setting(), asking.now.side(answer.group));
  return {
      .question = cat("how many of ", name, answer.verb == Verb::Home ? cat(" have reached ", place, "?") : " cross?"),
      .subject = answer.group};
}

Prompt unaddressed(const Asking& asking) {
  const Situation& now = asking.now;
  if (asking.question.source == Source::Dice) return dice_prompt(asking);
  switch (asking.question.topic) {
    case Topic::Moves:
    case Topic::Detach:
      return now.on_map() ? map_move_prompt(asking) : orders_prompt(asking);
    case Topic::Attackers:
      return {.question = cat("how many of ", asking.name(asking.ours().group), " attack?")};
    case Topic::Targets:
      return {.question = cat("how many of ", asking.name(asking.theirs().group),
                              now.state.firing() ? " are in the target group?" : " do they attack?")};
    case Topic::Circumstances:
      return circumstances_prompt(asking);
    case Topic::Running:
      return {.question = cat("run ", asking.name(asking.ours().group), " ",
                              distance_phrase(now, now.pace(asking.ours())), " towards your ",
                              now.setting.options.story ? "own edge" : "baseline", ". Are they still on the table?")};
    case Topic::WhichRoll:
      if (asking.depth == 0) return {.question = "what do you want to roll for?"};
      return {.question = "for how many men?", .help = now.rules().background.rolls[asking.answer.roll].summary()};
    case Topic::Report:
      return report_prompt(asking);
    case Topic::Scale:
      return {.question = asking.depth == 0 ? "what does your ruler measure in?" : "how long is the base distance?",
              .help = cat("It stands for one hex, and is now ", now.state.scale.measure(1), ".")};
    default:
      return orders_prompt(asking);
  }
}

}  // namespace

Prompt Skirmish::prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                        int depth) {
  const Asking asking{{setting, view}, question, answer, depth};
  Prompt prompt = unaddressed(asking);
  if (setting.options.story && question.source != Source::Dice) simplify(asking, prompt);
  prompt.question = cat(side_name(setting, question.seat), ": ", prompt.question);
  if (prompt.help.ends_with(' ')) prompt.help.pop_back();
  if (asking.ours().men > 0) prompt.subject = int{asking.ours().group};
  if (asking.theirs().men > 0) prompt.object = int{asking.theirs().group};
  return prompt;
}

}  // namespace adjutant::skirmish
