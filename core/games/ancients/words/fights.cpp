// Asking about attacks, and at a table about camps and the circumstances of a combat.

#include "core/games/ancients/words/asking.hpp"

namespace adjutant::ancients {
namespace {

Prompt circumstances_prompt(const Asking& asking) {
  const Rules& rules = asking.setting.rules;
  const auto& parties = asking.state.combat.parties;
  const StandId attacker = parties[Combat::kAttacker].stand;
  const StandId target = parties[Combat::kDefender].stand;
  const Fighters fighters = fighters_of(asking.setting, asking.state.combat);
  Prompt prompt{.question = format_either(asking.setting.type(attacker).general, "{} attacks {}.", "{} attack {}.",
                                          asking.name(attacker), asking.name(target)),
                .help = "A flanker is any other stand that shares an edge with the enemy in this combat.",
                .working = fmt::format("{} The attack wins {} of the time.", chance_working(rules, fighters),
                                       percent(win_chance(rules, fighters))),
                .subject = attacker,
                .object = target};
  const auto flanking = [&](int party) {
    return fmt::format("{} flanking {}", asking.setting.side_name(asking.setting.side(parties[party].stand)),
                       asking.name(parties[1 - party].stand));
  };
  for (const auto& [fact, value] : circumstances(asking.setting, asking.state))
    prompt.rows.push_back({.label = fact == kFacing ? "The pikes face the attacker" : flanking(fact)});
  return prompt;
}

Choice circumstance_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Combat& combat = asking.state.combat;
  if (answer.verb == Verb::Fight)
    return way_on(
        fmt::format("Fight at {}", chances_phrase(asking.setting.rules, fighters_of(asking.setting, combat))));
  const int fact = answer.verb == Verb::Flankers ? answer.row : kFacing;
  Choice choice{.label = fmt::to_string(answer.value)};
  if (fact == Combat::kAttacker) choice.key = choice.label;
  if (fact == kFacing) choice = {.label = answer.value == 0 ? "Yes" : "No", .key = answer.value == 0 ? "y" : "n"};
  circumstances(asking.setting, asking.state).place(choice, fact, answer.value);
  return choice;
}

/// At a table, moves cost no taps, so this one question cues them too.
Prompt table_prompt(const Asking& asking) {
  const State& state = asking.state;
  if (std::ranges::any_of(state.stands, &Stand::attacked)) return {.question = "does another stand attack?"};
  if (!asking.offers(Verb::Attack))
    return {.question = "move any stands that you have.",
            .help = fmt::format("No attack can be made.{}", weather_cue(asking.setting, state))};
  return {.question = "move, then who attacks?",
          .help = fmt::format(
              "{}{}{}",
              state.pips > 0 ? fmt::format("Move up to {} of touching stands. ", counted(state.pips, "group")) : "",
              asking.setting.rules.switches.own_reaction
                  ? "Horse adds its reaction points to its move."
                  : fmt::format("Before you attack, {} may react, unless it began next to one of your stands.",
                                owned_by(asking.setting, state.passive(), "horse")),
              weather_cue(asking.setting, state))};
}

Choice target_choice(const Asking& asking) {
  const Setting& setting = asking.setting;
  const Answer& answer = asking.answer;
  Choice choice = asking.stand_choice(answer.target);
  choice.hostile = true;
  if (!asking.state.on_map) return choice;
  const Fighters fighters = fighters_of(setting, combat_opened(setting, asking.state, answer.piece, answer.target));
  choice.detail =
      fmt::format("{}, wins {}", chances_phrase(setting.rules, fighters), percent(win_chance(setting.rules, fighters)));
  return choice;
}

Choice camp_choice(const Asking& asking) {
  if (asking.depth > 0) return asking.stand_choice(asking.answer.piece);
  const int owner = enemy_of(asking.setting.side(asking.answer.piece));
  const std::string camp = capitalised(owned_by(asking.setting, owner, "camp"));
  if (asking.answer.verb == Verb::EnterCamp) return {.label = fmt::format("{} is taken", camp), .aside = true};
  return {.label = fmt::format("{} is free", camp),
          .detail = stand_does(asking.setting, asking.answer.piece, "have left", "has left"),
          .aside = true};
}

}  // namespace

Prompt fight_prompt(const Asking& asking) {
  const Setting& setting = asking.setting;
  const Answer& answer = asking.answer;
  if (asking.state.stage == Stage::Circumstances) return circumstances_prompt(asking);
  if (asking.question.cue) return {.question = "nobody is on the field.", .help = "End the bound to go on."};
  if (asking.depth == 0 && !asking.state.on_map) return table_prompt(asking);
  if (asking.depth == 0)
    return {.question = "who attacks?", .help = "Tap a stand, then its enemy. Each may attack once."};
  if (answer.verb == Verb::EnterCamp)
    return {.question = fmt::format("which stand is in {}?", owned_by(setting, answer.row, "camp"))};
  return {.question = format_either(setting.type(answer.piece).general, "{} does {} attack?", "{} do {} attack?",
                                    setting.options.story ? "who" : "whom", asking.name(answer.piece)),
          .help = "The loser goes to the rally zone.",
          .subject = answer.piece};
}

Choice fight_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  if (asking.state.stage == Stage::Circumstances) return circumstance_choice(asking);
  if (answer.verb == Verb::Done) return way_on(asking.offers(Verb::Attack) ? "Done attacking" : "Go on");
  if (answer.verb != Verb::Attack) return camp_choice(asking);
  if (asking.depth > 0) return target_choice(asking);
  Choice attacker = asking.stand_choice(answer.piece);
  if (asking.state.stands[answer.piece].attacked) attacker.warning = "Has attacked";
  return attacker;
}

}  // namespace adjutant::ancients
