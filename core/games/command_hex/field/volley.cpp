// One roll: whose dice go into it, and which faces count.

#include "core/games/command_hex/field/dice_count.hpp"

namespace adjutant::command_hex {
namespace {

int total_of(const Volley& volley) {
  int total = 0;
  for (const DiceCount& part : volley.parts) total += part.terms.total();
  return total;
}

Volley attack_as_declared(Battlefield& field, const CombatFrame& combat) {
  Volley volley;
  const Purpose purpose = combat.caracole == CombatFrame::Caracole::Declared ? Purpose::Caracole : Purpose::Attack;
  volley.parts.push_back(count_dice(field, {.striker = combat.attacker,
                                            .target = combat.target,
                                            .purpose = purpose,
                                            .bonus = combat.bonus,
                                            .struck_first = combat.reaction == CombatFrame::Reaction::FirstStrike,
                                            .may_be_unloaded = !field.now.state.on_map}));
  for (const PieceId gun : combat.guns)
    volley.parts.push_back(count_dice(field, {.striker = gun, .target = combat.target, .joins = true}));
  const bool grand_battery = volley.parts[0].range > 1 && !combat.guns.empty();
  for (DiceCount& part : volley.parts) {
    if (grand_battery && field.moved(part.unit)) part.bar = Bar::MovedGuns;
    if (!combat.guns.empty()) part.raise_to_none();
  }
  if (!field.now.has_tactic(combat.target, Effect::Smoke)) return volley;
  const CardId smoke = field.now.tactic(combat.target);
  const int over = total_of(volley) - field.now.setting.card(smoke).count;
  if (over > 0) volley.parts.back().add({.kind = Happening::DiceForSmoke, .card = smoke}, -over);
  return volley;
}

Volley corrected(Volley volley, int extra) {
  const int wanted = Throw{volley.dice()}.with_more(extra);
  volley.added = wanted - volley.dice();
  if (volley.added == 0) return volley;
  if (volley.parts.size() == 1) volley.parts[0].raise_to_none();
  volley.parts.back().add({.kind = Happening::DiceForCorrection}, wanted - total_of(volley));
  return volley;
}

}  // namespace

int Volley::dice() const { return std::clamp(total_of(*this), 0, kMaxThrow); }

const DiceCount* Volley::barred() const {
  for (const DiceCount& part : parts) {
    const bool helped = added > 0 || (part.range == 1 && parts.size() > 1);
    const bool excused = &part == parts.begin() && part.bar == Bar::NoDice && helped;
    if (part.bar != Bar::None && !excused) return &part;
  }
  return nullptr;
}

bool fires_unloaded(const Situation& now, const Volley& volley) {
  return volley.parts[0].range > 1 && now.piece(volley.parts[0].unit).unloaded;
}

Volley count_attack(Battlefield& field, const CombatFrame& combat) {
  return corrected(attack_as_declared(field, combat), field.now.state.adjusted.attack_dice);
}

Volley count_strike(Battlefield& field, const CombatFrame& combat, const StrikeFrame& strike) {
  const Adjustments& adjusted = field.now.state.adjusted;
  if (strike.striker == combat.attacker)
    return corrected(attack_as_declared(field, combat), adjusted.attack_dice + adjusted.roll_dice);
  return corrected({.parts = {count_dice(field, {strike.striker, strike.target, strike.purpose})}}, adjusted.roll_dice);
}

int hits_needed(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike) {
  if (combat.melee) return 1;
  if (now.setting.is_leader(strike.target)) return now.setting.rules.switches.sabres_to_shoot_leader;
  if (is_rocket_fire(now, combat)) return now.is_garrison(strike.target) ? 1 : 2;
  return now.type(strike.target).cuirass && now.is(strike.striker, Trait::OnFoot) ? 2 : 1;
}

int hits_that_tell(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike, int hits) {
  const int needed = hits_needed(now, combat, strike);
  return is_rocket_fire(now, combat) ? hits / std::max(needed, 1) : std::max(hits - needed + 1, 0);
}

bool throws_flags_again(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike) {
  const Setting& setting = now.setting;
  if (!combat.melee || !now.type(strike.striker).lances) return false;
  if (setting.rules.switches.lancers_always) return true;
  const bool at_cuirassiers = !setting.is_leader(strike.target) && now.type(strike.target).cuirass;
  return strike.purpose != Purpose::BattleBack && !at_cuirassiers;
}

Throw throw_for(const Situation& now, const CombatFrame& combat, const StrikeFrame& strike, int dice) {
  const Die& die = now.setting.rules.die;
  if (now.setting.is_leader(strike.target)) {
    if (throws_flags_again(now, combat, strike)) return {dice, {only(Symbol::Sabres), only(Symbol::Flag)}, die};
    return {dice, {only(Symbol::Sabres)}, die};
  }
  const ArmId arm = now.type(strike.target).arm;
  if (combat.withdrawal > 0) return {dice, {only(arm)}, die};
  const bool garrison = now.is_garrison(strike.target);
  if (is_rocket_fire(now, combat))
    return {dice,
            {garrison ? only(arm, Symbol::Flag) : only(arm), garrison ? SymbolSet{0} : only(Symbol::Flag),
             only(Symbol::Sabres)},
            die};
  if (garrison) return {dice, {combat.melee ? only(arm, Symbol::Flag, Symbol::Sabres) : only(arm, Symbol::Flag)}, die};
  const bool pistols = combat.caracole == CombatFrame::Caracole::Declared;
  const bool sabres = combat.melee && !pistols && !now.type(strike.striker).no_sabres;
  return {dice, {sabres ? only(arm, Symbol::Sabres) : only(arm), only(Symbol::Flag)}, die};
}

}  // namespace adjutant::command_hex
