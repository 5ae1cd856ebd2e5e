#include "core/games/ancients/field/combat.hpp"

namespace adjutant::ancients {
namespace {

/// Ties are rolled again, so they drop out.
double clash_chance(int attacker_points, int defender_points) {
  std::array<int, 2> wins{};
  for (int own = 1; own <= kD10; ++own) {
    for (int other = 1; other <= kD10; ++other) {
      const int party = higher_product(attacker_points * own, defender_points * other);
      if (party != kNone) ++wins[party];
    }
  }
  return static_cast<double>(wins[Combat::kAttacker]) / (wins[0] + wins[1]);
}

}  // namespace

Combat combat_on_map(const Setting& setting, const State& state, const Field& field, StandId attacker, StandId target) {
  const auto party = [&](StandId own, StandId enemy) {
    const int flankers = field.touching(state.stands[enemy].square, setting.side(own)) - 1;
    return Combat::Party{
        .stand = own, .flankers = static_cast<std::int8_t>(flankers), .faces_away = !field.faces(own, enemy)};
  };
  return {.parties = {party(attacker, target), party(target, attacker)}, .weather = state.weather};
}

Combat combat_opened(const Setting& setting, const State& state, StandId attacker, StandId target) {
  if (state.on_map) return combat_on_map(setting, state, Field(setting, state), attacker, target);
  return {.parties = {{{.stand = attacker}, {.stand = target}}}, .weather = state.weather};
}

Fighters fighters_of(const Setting& setting, const Combat& combat) {
  const auto fighter = [&](const Combat::Party& party) {
    return Fighter{&setting.type(party.stand), party.flankers, setting.roster[party.stand].pikes && !party.faces_away,
                   &setting.weather(combat.weather), setting.side(party.stand) == setting.options.handicap};
  };
  return {fighter(combat.parties[0]), fighter(combat.parties[1])};
}

KnownFacts<int, kFacing + 1> circumstances(const Setting& setting, const State& state) {
  KnownFacts<int, kFacing + 1> facts;
  Combat combat = state.combat;
  for (const int party : {Combat::kAttacker, Combat::kDefender}) {
    if (count_with(setting, state, setting.side(combat.parties[party].stand), Status::OnField) > 1)
      facts.set(party, combat.parties[party].flankers);
  }
  const bool away = std::exchange(combat.parties[Combat::kDefender].faces_away, false);
  if (pike_advantage(setting.rules, fighters_of(setting, combat), Combat::kDefender) > 0)
    facts.set(kFacing, away ? 1 : 0);
  return facts;
}

int pike_advantage(const Rules& rules, const Fighters& fighters, int party) {
  return fighters[party].pikes && fighters[1 - party].type->mounted ? rules.pike_advantage : 0;
}

Advantages advantages(const Rules& rules, const Fighters& fighters, int party) {
  const Fighter& own = fighters[party];
  Advantages held;
  held.add({Advantage::Value, std::max(own.type->value - fighters[1 - party].type->value, 0)});
  held.add({Advantage::Flankers, own.flankers * rules.flank_advantage});
  held.add({Advantage::Pikes, pike_advantage(rules, fighters, party)});
  held.add({Advantage::Type, own.type->advantage});
  if (own.weather != nullptr && own.type->missiles) held.add({Advantage::Weather, own.weather->fire});
  if (own.helped) held.add({Advantage::Handicap, rules.background.handicap});
  return held;
}

int hit_chance(const Rules& rules, const Fighters& fighters, int party) {
  const int lead = advantages(rules, fighters, party).total() - advantages(rules, fighters, 1 - party).total();
  return std::clamp(kD100 / 2 + lead * rules.step, rules.least_chance, kD100 - rules.least_chance);
}

CasualtyFaces casualty_faces(const Rules& rules, const Fighters& fighters, int party) {
  const int chance = hit_chance(rules, fighters, party);
  return {kD100 - chance, chance - chance / 2, chance / 2};
}

int combat_points(const Fighter& fighter, int inflicted) { return fighter.type->value + inflicted; }

int product(const Setting& setting, const Combat& combat, int party) {
  const Combat::Party& own = combat.parties[party];
  return combat_points({&setting.type(own.stand)}, own.inflicted) * own.d10;
}

int higher_product(int attacker, int defender) {
  if (attacker == defender) return kNone;
  return attacker > defender ? Combat::kAttacker : Combat::kDefender;
}

int victor(const Setting& setting, const Combat& combat) {
  return higher_product(product(setting, combat, Combat::kAttacker), product(setting, combat, Combat::kDefender));
}

double win_chance(const Rules& rules, const Fighters& fighters) {
  const CasualtyFaces ours = casualty_faces(rules, fighters, Combat::kAttacker);
  const CasualtyFaces theirs = casualty_faces(rules, fighters, Combat::kDefender);
  double ways = 0;
  for (int own = 0; own <= kMostCasualties; ++own) {
    for (int other = 0; other <= kMostCasualties; ++other)
      ways +=
          ours[own] * theirs[other] * clash_chance(combat_points(fighters[0], own), combat_points(fighters[1], other));
  }
  return ways / (kD100 * kD100);
}

}  // namespace adjutant::ancients
