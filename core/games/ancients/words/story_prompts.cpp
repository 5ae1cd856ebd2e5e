// Questions and choices for a child. Real dice, if somebody has chosen them, keep their usual words.

#include "core/games/ancients/field/advice.hpp"
#include "core/games/ancients/words/asking.hpp"
#include "core/scene/story.hpp"

namespace adjutant::ancients {
namespace {

std::string chance_to_win(const Setting& setting, const Combat& combat) {
  return capitalised(chance_words(win_chance(setting, combat)));
}

void tell_move(const Asking& asking, Prompt& prompt) {
  const Setting& setting = asking.setting;
  if (asking.depth > 0 && asking.answer.verb == Verb::Advance) {
    prompt.question = "how far does everyone march?";
    prompt.help = "They stop if something is in the way.";
  } else if (asking.depth > 0) {
    prompt.help = setting.type(asking.answer.piece).mounted ? "Tap a marked square."
                                                            : "Tap a marked square, or turn to face another way.";
  } else if (asking.state.stage == Stage::React) {
    prompt.question = "do your riders want to move before the enemy attacks?";
    prompt.help = fmt::format("They can go a little way.{}", weather_cue(setting, asking.state));
  } else {
    prompt.question = "move your soldiers.";
    prompt.help = fmt::format("Tap one, then tap where it goes. Get next to an enemy to fight.{}",
                              weather_cue(setting, asking.state));
  }
}

void tell_fight(const Asking& asking, Prompt& prompt) {
  const State& state = asking.state;
  if (asking.question.cue) {
    prompt.help = "Everyone is resting.";
  } else if (asking.depth > 0) {
    if (asking.answer.verb == Verb::Attack) prompt.help = "Whoever loses runs off to rest.";
  } else if (state.on_map) {
    prompt.help = "Tap one of yours, then the enemy that it fights.";
  } else if (std::ranges::any_of(state.stands, &Stand::attacked)) {
    prompt.question = "does anyone else attack?";
  } else if (asking.offers(Verb::Attack)) {
    prompt.help =
        fmt::format("{}{}{}",
                    state.pips > 0 ? fmt::format("You may move {} on the table.", counted(state.pips, "group"))
                                   : "Move your soldiers on the table.",
                    asking.setting.rules.switches.own_reaction ? "" : " Then the enemy's riders may move a little way.",
                    weather_cue(asking.setting, state));
  }
}

void tell_circumstances(const Asking& asking, Prompt& prompt) {
  prompt.help = fmt::format("{} to win. Friends who also touch the enemy help.",
                            chance_to_win(asking.setting, asking.state.combat));
  prompt.working.clear();
  for (FormRow& row : prompt.rows) {
    if (row.label.contains(" flanking "))
      row.label = fmt::format("Other {}", replaced(row.label, " flanking ", " touching "));
  }
}

void tell_advice(const Asking& asking, Choice& choice) {
  const State& state = asking.state;
  const Needs needs = needs_of(asking.setting, state, state.active);
  const Split split = advised_split(needs, state.spendable(), asking.answer.advice);
  const double victory = victory_chance(needs, split);
  const double first = static_cast<double>(split[0].markers) / asking.setting.rules.units[split[0].type].value;
  const double chance = victory > 0 ? victory : first;
  choice.label = victory > 0        ? "Shout to win the battle"
                 : split.size() > 1 ? "Frighten some away"
                                    : "Frighten one away";
  choice.detail = chance == 1 ? "Sure to work" : capitalised(chance_words(chance));
}

}  // namespace

void tell_as_story(const Asking& asking, Prompt& prompt) {
  switch (asking.state.stage) {
    case Stage::Return:
      prompt.help = "Tap a marked square on your own edge.";
      return;
    case Stage::Move:
    case Stage::React:
      return tell_move(asking, prompt);
    case Stage::Fight:
      return tell_fight(asking, prompt);
    case Stage::Circumstances:
      return tell_circumstances(asking, prompt);
    case Stage::Challenge:
      prompt.question = "do you try to frighten the enemy away?";
      prompt.help = "The more they are hurt, the better it works. A shout uses that up, so it can pay to wait.";
      return;
    default:
      prompt.question =
          fmt::format("which of your {} run away?", type_name(asking.setting, asking.state.challenge.tries[0].type));
      prompt.help = "You can pick one that is resting.";
  }
}

void tell_as_story(const Asking& asking, Choice& choice) {
  const State& state = asking.state;
  const Answer& answer = asking.answer;
  if (answer.verb == Verb::Move) choice.detail.clear();
  if (choice.hostile)
    choice.detail = chance_to_win(asking.setting, combat_opened(asking.setting, state, answer.piece, answer.target));
  if (answer.verb == Verb::Fight) choice.label = "Fight!";
  if (answer.verb == Verb::Suggest) tell_advice(asking, choice);
  if (answer.verb == Verb::Done && state.stage == Stage::Challenge) choice.label = "Wait";
  if (answer.verb == Verb::Done && state.stage == Stage::React) choice.label = "Done riding";
}

}  // namespace adjutant::ancients
