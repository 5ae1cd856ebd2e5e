// The questions of a combat, dice and table facts apart.

#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

std::string what_hits(const Situation& now, CombatFrame combat, const Volley& volley) {
  combat.melee = volley.parts[0].range == 1;
  const Throw dice = throw_for(now, combat, {.striker = combat.attacker, .target = combat.target}, volley.dice());
  if (is_rocket_fire(now, combat)) return now.setting.word("rockets");
  if (!now.setting.is_leader(combat.target))
    return fmt::format("Hits on {}.", faces_phrase(now.setting, dice.counted[0]));
  const std::string sabres = faces_phrase(now.setting, Symbol::Sabres);
  return format_either(combat.melee, "He falls to {1}.", "He falls to {0} {1}.",
                       now.setting.rules.switches.sabres_to_shoot_leader, sabres);
}

std::string attack_sentence(const CombatFrame& combat, bool melee, const std::string& attacker,
                            const std::string& target) {
  if (combat.caracole == CombatFrame::Caracole::Declared)
    return fmt::format("{} caracole against {}.", attacker, target);
  return format_either(melee, "{} attack {}.", "{} fire on {}.", attacker, target);
}

Prompt declaration_prompt(const Asking& asking) {
  if (asking.depth > 0 && asking.now.is(asking.question.subject, Trait::Guns)) {
    return {.question = "which guns join the grand battery?",
            .help = "They must stand in a chain of hexes, unmoved, each with an order, range and a clear line."};
  }
  if (asking.depth > 0) {
    return {.question = "which guns join the attack?",
            .help = "They need an order, range and a clear line, and cannot fire over friends."};
  }
  const auto& combat = asking.frame<CombatFrame>();
  Battlefield field(asking.now);
  const Volley volley = count_declaration(field, combat);
  Prompt prompt{.question = attack_sentence(combat, volley.parts[0].range == 1, asking.subject(), asking.object())};
  if (!field.consulted().empty()) prompt.question += " Is this how it stands?";
  for (const KnownFact& read : field.consulted()) {
    prompt.rows.push_back(
        {.label = fact_label(asking.now, read.fact), .assumed = !asking.now.state.facts.value_of(read.fact)});
  }
  const DiceCount* barred = volley.barred();
  if (barred == nullptr || barred->bar == Bar::NoDice) prompt.working = working_phrase(asking.setting(), volley);
  if (barred != nullptr) prompt.refusal = bar_sentence(asking.now, barred->unit, barred->bar);
  if (barred == nullptr) prompt.help = what_hits(asking.now, combat, volley);
  if (barred == nullptr && combat.caracole != CombatFrame::Caracole::None)
    prompt.help += " A hit or a flag brings on a melee. Otherwise the enemy replies, and you may fall back 1 hex.";
  if (asking.on_map() && asking.offers(Verb::JoinGuns)) prompt.help += " Tap the marked guns to add their dice.";
  return prompt;
}

std::string bluff_note(const Asking& asking) {
  return asking.question.options.size() == 1 ? "You are asked so that the enemy cannot tell which cards you hold." : "";
}

Prompt reaction_prompt(const Asking& asking) {
  Battlefield field(asking.now);
  const auto& combat = asking.frame<CombatFrame>();
  const Volley volley = count_attack(field, combat);
  const bool charge = asking.now.is(combat.attacker, Trait::Mounted) && combat.caracole == CombatFrame::Caracole::None;
  const std::string threat = charge ? fmt::format("{} charge {}.", asking.object(), asking.subject())
                                    : attack_sentence(combat, combat.melee, asking.object(), asking.subject());
  return {.question = fmt::format("{} What do you do?", threat),
          .help = bluff_note(asking),
          .working = working_phrase(asking.setting(), volley)};
}

Prompt roll_prompt(const Asking& asking) {
  const bool reply = asking.question.topic == Topic::BattleBack;
  Battlefield field(asking.now);
  const StrikeFrame strike{.purpose = reply ? Purpose::BattleBack : Purpose::Attack,
                           .striker = asking.question.subject,
                           .target = asking.question.object};
  return {.question = format_either(reply, "{} battle back.", "{} ride on at the square.", asking.subject()),
          .help = bluff_note(asking),
          .working = working_phrase(asking.setting(), count_strike(field, asking.frame<CombatFrame>(), strike))};
}

Prompt flags_prompt(const Asking& asking) {
  const auto& strike = asking.frame<StrikeFrame>();
  Battlefield field(asking.now);
  const Steadiness steady = steadiness(field, strike);
  std::vector<std::string> reasons;
  if (steady.type > 0) reasons.push_back(fmt::format("{} as {}", steady.type, asking.now.type(strike.target).name));
  if (steady.ground > 0)
    reasons.push_back(fmt::format("{} for the {}", steady.ground, lower_case(field.ground(strike.target).name)));
  if (steady.leader > 0) reasons.emplace_back("1 for their leader");
  if (steady.support > 0) reasons.emplace_back("1 for support");
  return {.question = fmt::format("{} take {}. What do they do?", asking.subject(), counted(strike.flags, "flag")),
          .help = reasons.empty()
                      ? bluff_note(asking)
                      : fmt::format("They may ignore {}.{}", listed(reasons),
                                    strike.binding > 0 ? " The flag from the caracole must be heeded." : "")};
}

Prompt flight_prompt(const Asking& asking) {
  if (asking.depth > 0) return {.question = fmt::format("whose hex must {} cross?", asking.subject())};
  return {.question = fmt::format("{} is alone and must ride back. Where does he go?", asking.subject()),
          .help = fmt::format("Up to {} towards his baseline. He may stop with a unit that has no leader. Each enemy "
                              "unit that he crosses rolls at him.",
                              hexes_phrase(asking.setting().rules.switches.leader_retreat))};
}

/// Adds what the step would cost, and how to take it.
Prompt offering_a_step(const Asking& asking, Prompt prompt) {
  const auto objective = asking.now.piece(asking.question.subject).objective;
  if (objective != kNone)
    prompt.help =
        joined({prompt.help, fmt::format("They would give up {}.", objective_name(asking.setting(), objective))}, " ");
  if (asking.now.piece(asking.question.subject).stations != 0)
    prompt.help = joined({prompt.help, "They would leave their objective."}, " ");
  if (asking.on_map()) prompt.help = joined({prompt.help, "To go, tap a marked hex."}, " ");
  return prompt;
}

Prompt advance_prompt(const Asking& asking) {
  const auto& advance = asking.frame<AdvanceFrame>();
  if (advance.impetuous)
    return {.question = fmt::format("{} are impetuous, and must ride on if they can.", asking.subject())};
  if (!asking.offers(Verb::Done)) {
    return {.question = fmt::format("{} are rash, and must break through.", asking.subject()),
            .help = "Into the empty hex, and one further if need be, so as to attack again if they can."};
  }
  if (!advance.breakthrough) return {.question = fmt::format("do {} take the ground?", asking.subject())};
  return {.question = fmt::format("do {} break through?", asking.subject()),
          .help = std::string(asking.setting().rules.switches.endless_breakthrough
                                  ? "They may enter the empty hex and go one further, then attack again."
                                  : "They may enter the empty hex and go one further, then attack once more.")};
}

Prompt bonus_prompt(const Asking& asking) {
  if (asking.frame<AdvanceFrame>().compelled) {
    return {.question = fmt::format("{} must attack again. Whom?", asking.subject()),
            .help = asking.on_map()
                        ? "Tap a marked enemy."
                        : "Any enemy next to them. They need not attack into buildings, woods or earthworks."};
  }
  return {.question = fmt::format("do {} attack again?", asking.subject()),
          .help = asking.on_map() ? "Tap a marked enemy."
                                  : "Only if they have entered the empty hex, and are now next to the target."};
}

Prompt withdrawal_prompt(const Asking& asking) {
  const bool evades = asking.frame<CombatFrame>().reaction == CombatFrame::Reaction::Evade;
  return {.question = format_either(asking.setting().is_leader(asking.question.subject), "does {} fall back 1 hex?",
                                    "do {} fall back 1 hex?", asking.subject()),
          .help = evades ? "The attack is off, and the enemy cannot follow."
                         : "If they stay, they are in a continuing melee."};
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
      return {.question = fmt::format("where do {} fall back to?", asking.subject()), .help = "Tap a marked hex."};
    case Topic::Flight:
      return flight_prompt(asking);
    case Topic::Advance:
      return offering_a_step(asking, advance_prompt(asking));
    case Topic::Withdraw:
      return offering_a_step(asking, withdrawal_prompt(asking));
    default:
      return bonus_prompt(asking);
  }
}

}  // namespace adjutant::command_hex
