// Quick combat between two stands of ancients.

#include "core/ancients/game.hpp"
#include "core/ancients/words/phrases.hpp"
#include "core/quick/form.hpp"

namespace adjutant::ancients {
namespace {

using namespace quick;

constexpr std::array kParties{Combat::kAttacker, Combat::kDefender};
constexpr std::array<const char*, 2> kRoles{"The attacker", "The target"};

int casualties_on(int face, int chance) {
  int casualties = kMostCasualties;
  while ((face -= casualty_faces(chance, casualties)) > 0) --casualties;
  return casualties;
}

std::vector<Report> rolled(const Rules& rules, const Fighters& fighters, Generator& generator) {
  Report first{.working = "A side takes a marker for each casualty that it suffers"};
  std::array<int, 2> inflicted{};
  for (const int party : kParties) {
    const int face = generator.below(kD100) + 1;
    inflicted[party] = casualties_on(face, hit_chance(rules, fighters, party));
    first.dice.push_back({.face = fmt::to_string(face), .counts = inflicted[party] > 0, .sides = kD100});
    first.text =
        joined({first.text, fmt::format("{} inflicts {}.", kRoles[party], casualties_phrase(inflicted[party]))}, " ");
  }
  Report second;
  for (int winner = kNone; winner == kNone;) {
    const std::array faces{generator.below(kD10) + 1, generator.below(kD10) + 1};
    const auto total = [&](int party) { return combat_points(fighters[party], inflicted[party]) * faces[party]; };
    const auto sum = [&](int party) {
      return fmt::format("({} + {}) × {} = {}", fighters[party].type->value, inflicted[party], faces[party],
                         total(party));
    };
    winner = higher_product(total(Combat::kAttacker), total(Combat::kDefender));
    for (const int party : kParties)
      second.dice.push_back({.face = fmt::to_string(faces[party]), .counts = party == winner, .sides = kD10});
    second.working += format_either(winner == kNone, "{} against {}: a tie. ", "{} against {}.", sum(0), sum(1));
    if (winner != kNone)
      second.text = fmt::format("{} wins. {} goes to the rally zone.", kRoles[winner], kRoles[1 - winner]);
  }
  return {first, second};
}

}  // namespace

void ancients_fight(Form& form, Generator* dice, Fight& fight) {
  const Rules rules = Ancients::rules_for(form.house_rules());
  Fighters fighters;
  for (const int party : kParties) {
    const auto part = static_cast<Part>(party);
    fighters[party] = {&rules.units[form.pick_from(part, "type", "Stand", rules.units)],
                       form.number(part, "flankers", "Flankers", 0, kMaxFlankers, 0)};
  }
  for (const int party : kParties) {
    Fighters with_pikes = fighters;
    with_pikes[party].pikes = !fighters[party].type->mounted;
    fighters[party].pikes =
        advantages(rules, with_pikes, party).pikes > 0 && form.flag(static_cast<Part>(party), "pikes", "Pikes facing");
  }
  fight.working = {chance_working(rules, fighters)};
  for (const int party : kParties) {
    const int chance = hit_chance(rules, fighters, party);
    fight.working.push_back(fmt::format("{}'s d100: 2 casualties up to {}, and 1 up to {}", kRoles[party],
                                        casualty_faces(chance, kMostCasualties), chance));
  }
  fight.working.emplace_back("Then each multiplies its value and casualties by a d10");
  const double win = win_chance(rules, fighters);
  fight.odds = {{"Who wins", {{"Attacker", win}, {"Target", 1 - win}}}};
  if (dice != nullptr) fight.result = rolled(rules, fighters, *dice);
}

}  // namespace adjutant::ancients
