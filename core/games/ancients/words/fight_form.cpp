// Quick combat between two stands of ancients.

#include "core/wargame/fight_form.hpp"
#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/phrases.hpp"

namespace adjutant::ancients {
namespace {

constexpr std::array kParties{Combat::kAttacker, Combat::kDefender};
constexpr std::array<const char*, 2> kRoles{"The attacker", "The target"};

int casualties_on(int face, const CasualtyFaces& faces) {
  int casualties = kMostCasualties;
  while ((face -= faces[casualties]) > 0) --casualties;
  return casualties;
}

std::vector<Report> rolled(const Rules& rules, const Fighters& fighters, Generator& generator) {
  Report first{.working = "A side takes a marker for each casualty that it suffers"};
  std::array<int, 2> inflicted{};
  for (const int party : kParties) {
    const int face = generator.below(kD100) + 1;
    inflicted[party] = casualties_on(face, casualty_faces(rules, fighters, party));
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

void Ancients::fight(FightForm& form, Fight& fight) {
  static constexpr std::array<std::array<const char*, 3>, 2> kKeys{
      {{"attacker", "flankers", "attacker_pikes"}, {"target", "target_flankers", "pikes"}}};
  const Rules rules = rule_layers<Rules>(form.game).rules_for(form.rule_choices());
  Fighters fighters;
  for (const int party : kParties) {
    const auto part = static_cast<Part>(party);
    fighters[party] = {
        &rules.units[form.pick_from({part, "type", "Stand", kKeys[party][0]}, rules.units, FightForm::kRequired)],
        form.number({part, "flankers", "Flankers", kKeys[party][1]}, 0, kMaxFlankers, 0, kMaxArmy)};
  }
  for (const int party : kParties) {
    Fighters with_pikes = fighters;
    const UnitType& type = *fighters[party].type;
    with_pikes[party].pikes = !type.mounted;
    fighters[party].pikes = (form.typed() || pike_advantage(rules, with_pikes, party) > 0) &&
                            form.flag({static_cast<Part>(party), "pikes", "Pikes facing", kKeys[party][2]});
    if (fighters[party].pikes && type.mounted)
      fight.refusal = fmt::format("{} cannot have pikes: only infantry can.", type.name);
  }
  if (!fight.refusal.empty()) return;

  fight.working = {chance_working(rules, fighters)};
  std::vector<int> chances;
  for (const int party : kParties) {
    const int chance = chances.emplace_back(hit_chance(rules, fighters, party));
    fight.working.push_back(fmt::format("{}'s d100: 2 casualties up to {}, and 1 up to {}", kRoles[party],
                                        casualty_faces(rules, fighters, party).back(), chance));
  }
  fight.working.emplace_back("Then each multiplies its value and casualties by a d10");
  // A real table may be laid out more loosely than the grid, so this warns and does not refuse.
  if (std::max(fighters[0].flankers, fighters[1].flankers) > kMaxFlankers)
    fight.working.push_back(fmt::format("On the grid there is room for only {} flankers.", kMaxFlankers));
  const double win = win_chance(rules, fighters);
  fight.odds = {{"Who wins", {{"Attacker", win}, {"Target", 1 - win}}}};
  fight.figures = {{"chance", chances}, {"win", win}};
  if (form.dice) fight.result = rolled(rules, fighters, *form.dice);
}

}  // namespace adjutant::ancients
