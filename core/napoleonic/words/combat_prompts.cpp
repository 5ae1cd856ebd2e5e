// The questions of a combat, dice and table facts apart.

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/field/flags.hpp"
#include "core/napoleonic/play/combat.hpp"
#include "core/napoleonic/words/asking.hpp"

namespace adjutant::napoleonic {
namespace {

std::string what_hits(const Situation& now, CombatFrame combat, const Volley& volley) {
  combat.melee = volley.parts[0].range == 1;
  const Throw dice = throw_for(now, combat, {.striker = combat.attacker, .target = combat.target}, volley.dice());
  if (!now.setting.is_leader(combat.target)) return cat("Hits on ", faces_phrase(dice.counted[0]), ".");
  return combat.melee ? "He falls to sabres."
                      : cat("He falls to ", now.setting.rules.switches.sabres_to_shoot_leader, " sabres.");
}

Prompt declaration_prompt(const Asking& asking) {
  if (asking.depth > 0 && asking.setting().is(asking.question.subject, Arm::Artillery)) {
    return {.question = "which guns join the grand battery?",
            .help = "They must stand in a chain of hexes, unmoved, each with an order, range and a clear line."};
  }
  if (asking.depth > 0) {
    return {.question = "which guns join the attack?",
            .help = "They need an order, range and a clear line, and cannot fire over friends."};
  }
  const auto& combat = asking.frame<CombatFrame>();
  Battlefield field(asking.now);
  const Volley volley = weigh_declaration(field, combat);
  Prompt prompt{.question =
                    cat(asking.subject(), volley.parts[0].range == 1 ? " attack " : " fire on ", asking.object(), ".")};
  if (!field.consulted().empty()) prompt.question += " Is this how it stands?";
  for (const KnownFact& read : field.consulted()) {
    prompt.rows.push_back({.label = fact_label(asking.now, read.fact), .assumed = !field.was_told(read.fact)});
  }
  const DiceCount* barred = volley.barred();
  if (barred == nullptr || barred->bar == Bar::NoDice) prompt.working = working_phrase(asking.setting(), volley);
  if (barred != nullptr) prompt.refusal = bar_sentence(asking.now, barred->unit, barred->bar);
  if (barred == nullptr) prompt.help = what_hits(asking.now, combat, volley);
  if (asking.on_map() && asking.offers(Verb::JoinGuns)) prompt.help += " Tap the marked guns to add their dice.";
  return prompt;
}

std::string bluff_note(const Asking& asking) {
  return asking.question.options.size() == 1 ? "You are asked so that the enemy cannot tell which cards you hold." : "";
}

Prompt reaction_prompt(const Asking& asking) {
  Battlefield field(asking.now);
  const Volley volley = count_attack(field, asking.frame<CombatFrame>());
  std::string verb = asking.setting().is(asking.question.object, Arm::Cavalry) ? " charge " : " attack ";
  if (!asking.frame<CombatFrame>().melee) verb = " fire on ";
  return {.question = cat(asking.object(), verb, asking.subject(), ". What do you do?"),
          .help = bluff_note(asking),
          .working = working_phrase(asking.setting(), volley)};
}

Prompt roll_prompt(const Asking& asking) {
  const bool reply = asking.question.topic == Topic::BattleBack;
  Battlefield field(asking.now);
  const StrikeFrame strike{.purpose = reply ? Purpose::BattleBack : Purpose::Attack,
                           .striker = asking.question.subject,
                           .target = asking.question.object};
  return {.question = cat(asking.subject(), reply ? " battle back." : " ride on at the square."),
          .help = bluff_note(asking),
          .working = working_phrase(asking.setting(), count_strike(field, asking.frame<CombatFrame>(), strike))};
}

Prompt flags_prompt(const Asking& asking) {
  const auto& strike = asking.frame<StrikeFrame>();
  Battlefield field(asking.now);
  const Steadiness steady = steadiness(field, strike);
  std::vector<std::string> reasons;
  if (steady.type > 0) reasons.push_back(cat(steady.type, " as ", asking.setting().type(strike.target).name));
  if (steady.ground > 0)
    reasons.push_back(cat(steady.ground, " for the ", lower_case(field.ground(strike.target).name)));
  if (steady.leader > 0) reasons.emplace_back("1 for their leader");
  if (steady.support > 0) reasons.emplace_back("1 for support");
  return {.question = cat(asking.subject(), " take ", counted(strike.flags, "flag"), ". What do they do?"),
          .help = reasons.empty() ? bluff_note(asking) : cat("They may ignore ", listed(reasons), ".")};
}

Prompt flight_prompt(const Asking& asking) {
  if (asking.depth > 0) return {.question = cat("whose hex must ", asking.subject(), " cross?")};
  return {.question = cat(asking.subject(), " is alone and must ride back. Where does he go?"),
          .help = cat("Up to ", hexes_phrase(asking.setting().rules.switches.leader_retreat),
                      " towards his baseline. He may stop with a unit that has no leader. Each enemy unit that he "
                      "crosses rolls at him.")};
}

Prompt advance_prompt(const Asking& asking) {
  const bool breakthrough = asking.frame<AdvanceFrame>().breakthrough;
  Prompt prompt{.question = cat("do ", asking.subject(), breakthrough ? " break through?" : " take the ground?")};
  if (breakthrough) prompt.help = "They may enter the empty hex and go one further, then attack once more.";
  const int objective = asking.now.piece(asking.question.subject).objective;
  if (objective != kNone)
    prompt.help =
        joined({prompt.help, cat("They would give up ", objective_name(asking.setting(), objective), ".")}, " ");
  return prompt;
}

}  // namespace

Prompt combat_prompt(const Asking& asking) {
  switch (asking.question.topic) {
    case Topic::Declare:
      return declaration_prompt(asking);
    case Topic::React:
      return reaction_prompt(asking);
    case Topic::BreakSquare:
    case Topic::BattleBack:
      return roll_prompt(asking);
    case Topic::IgnoreFlags:
      return flags_prompt(asking);
    case Topic::Retreat:
      return {.question = cat("where do ", asking.subject(), " fall back to?"), .help = "Tap a marked hex."};
    case Topic::Flight:
      return flight_prompt(asking);
    case Topic::Advance:
      return advance_prompt(asking);
    default:
      return {.question = cat("do ", asking.subject(), " attack again?"),
              .help = asking.on_map() ? "Tap a marked enemy."
                                      : "Only if they have entered the empty hex, and are now next to the target."};
  }
}

}  // namespace adjutant::napoleonic
