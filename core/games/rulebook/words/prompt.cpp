
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/scene/scene.hpp"

#include "core/games/rulebook/words/phrases.hpp"

namespace adjutant::rulebook {
namespace {

std::string with_stop(const std::string& sentence) {
  return sentence.empty() || std::string_view(".?!").contains(sentence.back()) ? sentence : sentence + ".";
}

/// On a map, once a unit has been picked.
Prompt unit_prompt(Evaluator& evaluator, const Question& question, HolderId unit) {
  const Setting& setting = evaluator.setting;
  const auto has = [&](Verb verb) {
    return std::ranges::any_of(question.options,
                               [&](const Answer& option) { return option.piece == unit && option.verb == verb; });
  };
  const std::string& name = setting.profiles[unit].name;
  const int distance = evaluator.number(setting.rules.phases[evaluator.state.phase].moves, {setting.roles_of(unit)});
  const bool moves = has(Verb::Move);
  const bool attacks = has(Verb::Attack);
  const char* asked = has(Verb::Act) || moves == attacks ? "what is the order for {}?"
                                                         : (moves ? "{}, to where?" : "{}, against whom?");
  return {.question = fmt::format(fmt::runtime(asked), name),
          .help = joined({moves ? fmt::format("Tap a marked {}: it has {} to go.", setting.rules.grid.cell_word(),
                                              distance_phrase(setting.rules, distance))
                                : "",
                          attacks ? "Tap a marked target." : ""},
                         " "),
          .subject = unit};
}

Prompt move_prompt(Evaluator& evaluator, const Question& question) {
  const Setting& setting = evaluator.setting;
  const Frame& frame = evaluator.state.stack.back();
  const HolderId unit = question.options.front().piece;
  const std::string& name = setting.profiles[unit].name;
  const std::string cell = setting.rules.grid.cell_word();
  if (question.topic == Stage::Move)
    return {.question = fmt::format("{}, to where?", name),
            .help = fmt::format("Tap a marked {}: it has {} to go.", cell, distance_phrase(setting.rules, frame.need)),
            .subject = unit};
  return {.question = fmt::format("{}, by {}. From where?",
                                  uncapitalised(setting.rules.actions[frame.at.procedure].label()), name),
          .help = fmt::format("It may move first, to any marked {}.", cell),
          .subject = unit,
          .object = frame.roles.target};
}

Prompt act_prompt(Evaluator& evaluator, const Question& question, const Answer& answer, int depth) {
  const Setting& setting = evaluator.setting;
  const State& view = evaluator.state;
  const Phase& phase = setting.rules.phases[view.phase];
  if (depth == 1 && view.on_map && (answer.value == 0 || answer.verb == Verb::Move || answer.verb == Verb::Face))
    return unit_prompt(evaluator, question, answer.piece);
  if (depth == 2 && depth_of_target(view, answer) == 1)
    return {.question = fmt::format("what is the order for {}?", setting.profiles[answer.piece].name),
            .subject = answer.piece,
            .object = answer.target};
  if (depth > 0) {
    const Action& action = setting.rules.actions[answer.item];
    const std::string& unit = setting.profiles[answer.piece].name;
    if (action.any_time && depth == 1)
      return {.question = fmt::format("{}. For which unit?", uncapitalised(action.label())), .help = action.about};
    if (depth == 1) return {.question = fmt::format("what is the order for {}?", unit), .subject = answer.piece};
    return {.question = format_either(action.at == Action::At::Enemy, "{}, by {}. Against whom?",
                                      "{}, by {}. For whom?", uncapitalised(action.label()), unit),
            .help = action.about,
            .subject = answer.piece};
  }
  const std::string whose =
      view.command == kNone || setting.profiles[view.command].name == setting.side_name(view.active)
          ? ""
          : fmt::format(", for {}", setting.profiles[view.command].name);
  const bool any = std::ranges::any_of(question.options | std::views::take(question.for_computers()),
                                       [](const Answer& option) { return option.piece != kNone; });
  const bool may_turn = !any && view.last_mover != kNone;
  const std::string more = !any || view.allowance == kNone ? ""
                                                           : format_either(view.allowance == 1, "One unit may act.",
                                                                           "{} units may act.", view.allowance);
  return {.question = format_either(any, "{}{}. Which unit?", "{}{}.", uncapitalised(phase.label()), whose),
          .help = may_turn
                      ? fmt::format("Tap {} to turn it, or else Done.", setting.profiles[view.last_mover].name)
                      : joined({capitalised(spoken(evaluator, phase.cue, {roles_of_go(setting, view)})), more}, " ")};
}

Prompt form_prompt(Evaluator& evaluator, const Question& question) {
  constexpr std::size_t kMostLines = 2;
  const Setting& setting = evaluator.setting;
  const State& view = evaluator.state;
  const Frame& frame = view.stack.back();
  const Action& action = setting.rules.actions[frame.at.procedure];
  Prompt prompt{.question = format_either(question.options.size() > 1, "{}. How do things stand?", "{}. Ready?",
                                          uncapitalised(action.label())),
                .subject = frame.roles.unit,
                .object = frame.roles.target};
  int last = kNone;
  for (const Answer& option : question.options) {
    if (option.verb != Verb::Tell || std::exchange(last, option.item) == option.item) continue;
    const Fact& fact = setting.rules.facts[option.item];
    prompt.rows.push_back(
        {.label = fact.distance
                      ? fmt::format("{}, in {}", fact.label(), split(measured(setting, kMostValue), ' ').back())
                      : fact.label(),
         .assumed = !has_bit(view.told, option.item) && view.facts[option.item] != fact.unless_told()});
  }
  prompt.working =
      joined(working_ahead(setting, view, true) | std::views::take(kMostLines) | std::ranges::to<std::vector>(), ". ");
  if (!evaluator.holds(action.needs, Scope::of(frame)))
    prompt.refusal = refusal_for(setting.rules, action, action.needs);
  return prompt;
}

Prompt roll_prompt(Evaluator& evaluator, const Question& question) {
  using enum Throw::Reading;
  const Rules& rules = evaluator.setting.rules;
  const Step& step = rules.step(evaluator.state.stack.back().at);
  const Throw& thrown = question.thrown;
  if (thrown.reading == Counted)
    return {.question =
                fmt::format("of the same dice, how many show {}?", faces_phrase(rules, thrown, &Throw::Face::counted))};
  const std::string asked =
      thrown.reading == Scores
          ? fmt::format("How many show {}?", faces_phrase(rules, thrown, &Throw::Face::scores))
          : (thrown.dice == 1 ? (step.worth ? "What is it worth?" : "What does it show?")
                              : (thrown.reading == Total
                                     ? "What do they come to?"
                                     : (thrown.reading == Highest ? "What is the highest?" : "What is the lowest?")));
  const bool again = std::ranges::any_of(thrown.faces, &Throw::Face::again);
  const std::string worth = worth_phrase(rules, thrown);
  return {.question = fmt::format("roll {}. {}", dice_phrase(rules.all_dice[step.die], thrown.dice), asked),
          .help = joined({again ? fmt::format("First throw again, once, any that show {}.",
                                              faces_phrase(rules, thrown, &Throw::Face::again))
                                : "",
                          worth.empty() ? "" : fmt::format("Count {}.", worth)},
                         " "),
          .working = working_now(evaluator.setting, evaluator.state)};
}

Prompt step_prompt(Evaluator& evaluator, const Question& question) {
  const Setting& setting = evaluator.setting;
  const Frame& frame = evaluator.state.stack.back();
  const Step& step = setting.rules.step(frame.at);
  const Scope scope = Scope::of(frame);
  Prompt prompt;
  if (question.by_chance()) {
    prompt = roll_prompt(evaluator, question);
  } else if (question.topic == Stage::Check) {
    const std::string label = setting.rules.facts[question.options.front().item].label();
    prompt = {.question = label.ends_with('?') ? label : label + "?",
              .help = fmt::format("For {}.", lower_case(step.label()))};
  } else if (question.topic == Stage::Wait) {
    prompt.question = with_stop(spoken(evaluator, step.say, scope));
  } else if (!step.ask.text.empty()) {
    prompt.question = spoken(evaluator, step.ask, scope);
  } else {
    prompt.question =
        format_either(question.topic == Stage::Pick, "which friends are near {1}?", "{}. Which is it to be?",
                      uncapitalised(step.label()), setting.profiles[frame.roles.actor()].name);
  }
  if (question.topic == Stage::Pick) prompt.help = "Tap each, and then Done.";
  const HolderId about = evaluator.holder(step.by, scope, frame.roles.actor());
  prompt.subject = about < setting.units() ? about : kNone;
  return prompt;
}

}  // namespace

Prompt Rulebook::prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                        int depth) {
  Evaluator evaluator(setting, view);
  Prompt prompt{.question = "that is the end of the turn."};
  if (question.topic == Stage::Act) prompt = act_prompt(evaluator, question, answer, depth);
  if (question.topic == Stage::Form) prompt = form_prompt(evaluator, question);
  if (question.topic == Stage::Approach || question.topic == Stage::Move) {
    prompt = move_prompt(evaluator, question);
  } else if (question.topic > Stage::Form) {
    prompt = step_prompt(evaluator, question);
  }
  if (question.topic == Stage::Objectives) {
    prompt.question = "who holds each objective?";
    for (const WrittenObjective& objective : setting.places)
      prompt.rows.push_back({.label = capitalised(objective.name)});
  }
  const bool for_both =
      question.topic == Stage::Act && depth == 0 &&
      std::ranges::any_of(question.options | std::views::take(question.for_computers()), [&](const Answer& option) {
        return option.piece != kNone && setting.side(option.piece) != question.seat;
      });
  const int side =
      question.topic == Stage::Act && depth > 0 && answer.value == 0 ? setting.side(answer.piece) : question.seat;
  prompt.question = format_either(for_both, "{0} and {1}: {2}", "{0}: {2}", setting.side_name(side),
                                  setting.side_name(enemy_of(side)), prompt.question);
  return prompt;
}

}  // namespace adjutant::rulebook
