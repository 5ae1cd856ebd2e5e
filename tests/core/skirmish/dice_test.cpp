#include <catch_amalgamated.hpp>
#include <cmath>

#include "core/games/skirmish/field/throws.hpp"
#include "core/games/skirmish/game.hpp"
#include "tests/core/support/games.hpp"

namespace adjutant::skirmish {
namespace {

using Catch::Approx;
using Chances = std::map<Tally, double>;

Chances chances_of(const Throw& dice) {
  Chances chances;
  dice.for_each_outcome([&](const Tally& tally, double chance) { CHECK(chances.emplace(tally, chance).second); });
  return chances;
}

Throw melee(std::map<std::string, std::string> switches, int attackers, int defenders, const char* armour = "none") {
  const Rules rules = rule_layers<Rules>(manifest_of("skirmish")).rules_for({.switches = std::move(switches)});
  const Armour* worn = &rules.armours[index_of(rules.armours, armour)];
  return melee_throw(rules, {attackers, defenders}, {worn, worn}, false);
}

std::vector<double> killed(std::map<std::string, std::string> keys) {
  return std::get<std::vector<double>>(typed_odds("skirmish", std::move(keys), {}).figures.back().second);
}

TEST_CASE("Skirmish: the chances of a melee", "[skirmish]") {
  // Of the 36 throws of a pair, 15 go to each man; with impetus, 21 to the attacker and 10 to the defender.
  Chances pair = chances_of(melee({}, 1, 1));
  CHECK(pair[{0, 0, 1, 0}] == Approx(21.0 / 72));
  CHECK(pair[{1, 0, 0, 0}] == Approx(10.0 / 72));
  pair = chances_of(melee({{"impetus", "off"}, {"melee_saves", "off"}}, 1, 1));
  CHECK(pair[{1, 0, 0, 0}] == Approx(15.0 / 36));
  CHECK(pair[{}] == Approx(6.0 / 36));
  // The spare men fight a lone defender in turn, for as long as he stands.
  Chances three = chances_of(melee({}, 3, 1));
  CHECK(three[{3, 0, 0, 0}] == Approx(std::pow(10.0 / 72, 3)));
  CHECK(three[{0, 0, 1, 0}] == Approx(21.0 / 72 * (1 + 41.0 / 72 + std::pow(41.0 / 72, 2))));
  CHECK(chances_of(melee({{"armour", "on"}}, 1, 1, "cavalry"))[{0, 0, 0, 1}] == Approx(21.0 / 36 / 6));
}

TEST_CASE("Skirmish: the app's dice fall as the listed chances say", "[skirmish]") {
  constexpr int kThrows = 20'000;
  const Rules rules = rule_layers<Rules>(manifest_of("skirmish")).rules_for({});
  for (const Throw& dice :
       {melee({}, 6, 4), melee({}, 2, 5), melee({{"melee_saves", "off"}}, 4, 4),
        melee({{"armour", "on"}}, 5, 2, "cavalry"), melee({{"armour", "on"}}, 1, 4, "armoured-cavalry"),
        fire_throw(rules, 6, true), officer_throw(6, 1), officer_throw(5, 3), Throw{.kind = Throw::Kind::Contest},
        Throw{.kind = Throw::Kind::Single}}) {
    Generator generator(1);
    Chances seen;
    for (int count = 0; count < kThrows; ++count) seen[dice.roll(generator, nullptr)] += 1.0 / kThrows;
    double total = 0;
    for (const auto& [tally, chance] : chances_of(dice)) {
      CHECK(seen[tally] == Approx(chance).margin(4 * std::sqrt(chance / kThrows) + 1.0 / kThrows));
      seen.erase(tally);
      total += chance;
    }
    CHECK((total == Approx(1) && seen.empty()));
  }
}

TEST_CASE("Skirmish: the odds of a volley", "[skirmish]") {
  CHECK(killed({{"firers", "1"}, {"targets", "5"}})[1] == Approx(1.0 / 12));
  CHECK(killed({{"firers", "1"}, {"firer_cover", "1"}})[1] == Approx(1.0 / 6));
  CHECK(killed({{"firers", "1"}, {"target_cover", "1"}})[1] == Approx(1.0 / 18));
  CHECK(killed({{"firers", "1"}, {"armour", "none"}})[1] == Approx(5.0 / 36));
  CHECK(killed({{"firers", "6"}, {"targets", "6"}})[0] == Approx(std::pow(11.0 / 12, 6)));
  // However many hit a lone man, he saves once.
  const std::vector<double> lone = killed({{"firers", "10"}, {"targets", "1"}});
  CHECK((lone.size() == 2 && lone[1] == Approx((1 - std::pow(5.0 / 6, 10)) / 2)));
  CHECK_FALSE(typed_odds("skirmish", {{"firers", "3"}, {"weapon", "pistols"}, {"range", "3"}}, {}).refusal.empty());
}

TEST_CASE("Skirmish: sight is the same both ways, on both grids", "[skirmish]") {
  const Grid grid(GENERATE(false, true), 7, 7);
  const auto line = [&](int from, int to, Grid::Nudge nudge) {
    Grid::Line cells = grid.between(static_cast<Cell>(from), static_cast<Cell>(to), nudge);
    std::ranges::sort(cells);
    return cells;
  };
  for (int from = 0; from < grid.size(); ++from) {
    for (int to = 0; to < from; ++to)
      REQUIRE((line(from, to, Grid::Nudge::Left) == line(to, from, Grid::Nudge::Right)));
  }
  // From A1 to C2 the line crosses B1 and B2, and to C3 it crosses B2 and brushes two corners on either side.
  if (!grid.squares()) return;
  CHECK((line(0, 9, Grid::Nudge::Left) == Grid::Line{1, 8}));
  CHECK((line(0, 16, Grid::Nudge::Left) == Grid::Line{1, 8, 9}));
  CHECK((line(0, 16, Grid::Nudge::Right) == Grid::Line{7, 8, 15}));
}

}  // namespace
}  // namespace adjutant::skirmish
