// Five other families of rules, each written as a rulebook in games/.

#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

TEST_CASE("A hit unit rolls by its quality, and its owner chooses a loss or a retreat", "[rulebook]") {
  Bench bench(test_game("loss-or-retreat"));
  bench.tap({"Guards", "Attack", "Foot", "Roll", "1"});
  CHECK(bench.question() == "Blues: roll d6. What does it show?");
  SECTION("with a failure there is no choice") { CHECK(bench.tap({"3"}).track("Foot", "stands") == 1); }
  SECTION("a loss") {
    CHECK(bench.tap({"4"}).question() == "Blues: do Foot stand or give way?");
    CHECK(bench.tap({"Lose a stand"}).track("Foot", "stands") == 1);
  }
  SECTION("a retreat") {
    CHECK(bench.tap({"4", "Retreat"}).track("Foot", "stands") == 2);
    CHECK(bench.is("Foot", "retreated"));
  }
}

TEST_CASE("A card decides how many units act", "[rulebook]") {
  std::set<bool> seen;
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Bench bench(test_game("loss-or-retreat"), {.seed = seed});
    const bool two = *seen.insert(bench.log().contains("Reds draw “Two units”")).first;
    bench.tap({"Guards", "March"});
    if (two) bench.tap({"Line", "March"});
    CHECK(bench.question().starts_with("Blues"));
  }
  CHECK(seen.size() == 2);
}

TEST_CASE("At a third lost, an army may no longer attack", "[rulebook]") {
  Bench bench(test_game("loss-or-retreat"));
  bench.tap({"Guards", "Attack", "Mob", "Roll", "1", "1"}).pass_until("Blues");
  CHECK(bench.is("Blues", "exhausted"));
  CHECK_FALSE(bench.is("Reds", "exhausted"));
  CHECK_FALSE(std::ranges::contains(bench.match().question().options, Verb::Attack, &Answer::verb));
}

TEST_CASE("A die for every five men, each less so much for range, and then saving throws", "[rulebook]") {
  Bench bench(test_game("five-men"));
  bench.tap({"Buffs", "Volley", "Zouaves", "Range in inches=12", "Roll"});
  CHECK(bench.question() == "Reds: roll 4d6. What do they come to?");
  CHECK(bench.scene().prompt.help == "Count 1 as 0, 2 as 0, 3 as 1, 4 as 2, 5 as 3 and 6 as 4.");
  CHECK((bench.offers("0") && bench.offers("16") && !bench.offers("17")));
  CHECK(bench.tap({"7"}).question() == "Blues: roll 7d6. How many show 5 or 6?");
  CHECK(bench.tap({"2"}).track("Zouaves", "men") == 9);

  // One die at 18 inches hits 1, 2 or 3 men a sixth of the time each, and each is saved one time in three.
  const Fight fight =
      odds_by(test_game("five-men"),
              {{"action", "volley"}, {"unit", "infantry"}, {"target", "infantry"}, {"unit.men", "9"}, {"range", "18"}});
  CHECK(chance_of(fight, "target.men", 20) == near(0.5 + (1 / 3.0 + 1 / 9.0 + 1 / 27.0) / 6));
  CHECK(chance_of(fight, "target.men", 17) == near(8 / 27.0 / 6));
}

TEST_CASE("After a melee each side multiplies its survivors by a die, and the lower retires", "[rulebook]") {
  Bench bench(test_game("five-men"));
  // 18 men and 11 are left.
  bench.tap({"Buffs", "Melee", "Zouaves", "Roll", "3", "2", "3"});
  const bool beaten = GENERATE(false, true);
  bench.tap({beaten ? "5" : "4"});
  CHECK(bench.is("Buffs", "retired") == beaten);
  CHECK(bench.is("Zouaves", "retired") != beaten);
}

TEST_CASE("Equal numbers kill each other, and an isolated weaker force is partly taken", "[rulebook]") {
  Bench bench(test_game("little-wars"));
  SECTION("equals, of whom nothing need be asked") {
    bench.tap({"Ten", "Zouaves"});
    CHECK((bench.status("Ten") == Status::Removed && bench.status("Zouaves") == Status::Removed));
  }
  SECTION("supported") {
    bench.tap({"Eleven", "Nine", "Do it"});
    CHECK((bench.track("Eleven", "men") == 2 && bench.track("Reds", "prisoners") == 0));
  }
  SECTION("isolated, whichever attacks") {
    GENERATE(false, true) ? bench.tap({"Eleven", "Nine"}) : bench.tap({"Done", "Nine", "Eleven"});
    bench.tap({"The weaker force is isolated=Yes", "Do it"});
    CHECK((bench.track("Eleven", "men") == 4 && bench.track("Reds", "prisoners") == 2));
    CHECK_THAT(bench.log(), ContainsSubstring("7 men fall on each side, with 2 prisoners taken."));
  }
}

TEST_CASE("A table gives men lost, with a figure for every twenty and the rest carried", "[rulebook]") {
  Bench bench(test_game("casualty-table"));
  // Twelve figures at 4 − 3 + 2 kill 33.
  bench.tap({"Cretans", "Medes", "Roll", "3", "4"});
  CHECK((bench.track("Medes", "figures") == 11 && bench.track("Medes", "carried") == 13));
  // Six at 5 − 4 + 2 − 2 kill 9.
  bench.tap({"Syrians", "Medes", "Target in cover=Yes", "Roll", "4", "5"});
  CHECK((bench.track("Medes", "figures") == 10 && bench.track("Medes", "carried") == 2));
}

TEST_CASE("A ratio is rounded down, shifted by ground, and read against a die", "[rulebook]") {
  const auto losses = [](const char* unit, const char* target, const char* ground) {
    const Fight fight = odds_by(test_game("results-table"), {{"unit", unit}, {"target", target}, {"ground", ground}});
    return std::pair(std::lround(6 * chance_of(fight, "unit.removed")),
                     std::lround(6 * chance_of(fight, "target.removed")));
  };
  // 11 to 4 is 2:1, and 3 to 8 is off the table's end.
  CHECK(losses("armour", "infantry", "clear") == std::pair(2L, 4L));
  CHECK(losses("armour", "infantry", "woods") == std::pair(0L, 0L));
  CHECK(losses("armour", "infantry", "town") == std::pair(4L, 0L));
  CHECK(losses("infantry", "armour", "town") == std::pair(4L, 0L));
  CHECK(losses("infantry", "infantry", "clear") == std::pair(4L, 0L));
}

}  // namespace
}  // namespace adjutant::rulebook
