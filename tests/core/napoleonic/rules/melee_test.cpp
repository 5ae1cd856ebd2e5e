// Melee, battle back, advances, lancers, and cavalry that retires.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

/// Blue at G6 has just destroyed a battery at G5.
Bench after_a_win(Name type, Layout layout = {}) {
  layout.blue.insert(layout.blue.begin(), {type, "G6"});
  layout.red.push_back({kGuns, "G5", 1});
  Bench bench = under_orders(layout);
  bench.attack("G6", "G5");
  bench.roll({Artillery});
  return bench;
}

TEST_CASE("A melee is never compulsory, and leaders do not attack", "[rules][melee]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kLeader, "F6"}}, .red = {{kFoot, "G5"}}});
  REQUIRE(bench.ordered().contains("leader F6"));
  bench.say(Verb::Done);
  CHECK(bench.offered_pieces(Verb::Attack) == NameSet{"G6"});
  CHECK(bench.offers(Verb::Done));
}

TEST_CASE("A defender battles back with what it has left, against each attacker in turn", "[rules][melee]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kFoot, "F6"}}, .red = {{kFoot, "G5"}}});
  for (const auto& [attacker, dice] : {std::pair{"G6", 3}, std::pair{"F6", 2}}) {
    bench.attack(attacker, "G5");
    bench.roll({Infantry});
    CHECK(bench.roller() == "G5");
    CHECK(bench.dice() == dice);
    bench.roll({Sabres});
    CHECK(bench.blocks(attacker) == 3);
    CHECK(bench.combat_over());
  }
}

TEST_CASE("A battle back counts ground and type as an attack would, and no card", "[rules][melee]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}},
                              .red = {{"french/line", "G5"}},
                              .ground = {{"buildings", {"G6"}}},
                              .blue_cards = {"cold-steel"}});
  bench.attack("G6", "G5");
  bench.roll();
  CHECK(bench.dice() == 4 + 1 - 2);
}

TEST_CASE("A unit that moved in its own turn battles back with no penalty", "[rules][melee]") {
  Bench bench =
      under_orders({.blue = {{"spanish/line", "G7"}}, .red = {{kFoot, "G5"}}, .red_cards = {"assault-centre"}});
  bench.move("G7", "G6");
  bench.end_turn();
  bench.play("assault-centre");
  bench.attack("G5", "G7");
  bench.roll();
  CHECK(bench.dice() == 4);
}

TEST_CASE("A defender with no dice left makes no reply", "[rules][melee]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{kHorse, "G5", 3}}, .ground = {{"buildings", {"G6"}}}});
  bench.attack("G6", "G5");
  bench.roll();
  CHECK(bench.combat_over());
}

TEST_CASE("A defender that could not retreat still battles back", "[rules][melee]") {
  Bench bench = under_orders({.blue = {{kFoot, "G2"}}, .red = {{kFoot, "G1"}}});
  bench.attack("G2", "G1");
  bench.roll({Flag});
  CHECK(bench.roller() == "G1");
  CHECK(bench.dice() == 3);
}

TEST_CASE("A defender that retreats does not battle back, even if it is still adjacent", "[rules][melee]") {
  Bench bench = under_orders({.blue = {{kFoot, "H5"}}, .red = {{kFoot, "G5"}}});
  bench.attack("H5", "G5");
  bench.roll({Flag});
  bench.move("G5", "G4");
  bench.say(Verb::Done);
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("A battle back earns no advance", "[rules][melee]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6", 1}}, .red = {{kFoot, "G5"}}});
  bench.attack("G6", "G5");
  bench.roll();
  bench.roll({Infantry});
  CHECK(bench.banners(kRed) == 1);
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("Infantry may take the ground with its leader, and attacks no more", "[rules][advance]") {
  Bench bench = after_a_win(kFoot, {.blue = {{kLeader, "G6"}}, .red = {{kFoot, "G4"}}});
  CHECK(bench.offered_hexes("G6") == NameSet{"G5"});
  CHECK(bench.offers(Verb::Done));
  bench.move("G6", "G5");
  CHECK(bench.where("leader G6") == "G5");
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("Artillery never advances", "[rules][advance]") {
  CHECK(after_a_win(GENERATE(kGuns, "french/horse-artillery")).asks(Topic::Draw));
}

TEST_CASE("Cavalry breaks through one hex further, even back to where it began", "[rules][advance]") {
  const Bench bench = after_a_win(kHorse, {.red = {{kFoot, "G4"}}, .ground = {{"river", {"F4"}}}});
  CHECK(bench.offered_hexes("G6") == NameSet{"G5", "F5", "H5", "F6", "G6"});
}

TEST_CASE("Stopping ground ends a breakthrough, and woods or buildings the bonus attack too", "[rules][advance]") {
  const auto [ground, dice] = GENERATE(table<std::string, int>({{"stream", 4}, {"woods", 0}, {"buildings", 0}}));
  Bench bench = after_a_win("french/heavy-cavalry", {.red = {{kGuns, "G4"}}, .ground = {{ground, {"G5"}}}});
  CHECK(bench.offered_hexes("G6") == NameSet{"G5"});
  bench.move("G6", "G5");
  CHECK(bench.dice_for("G6", "G4") == dice);
}

TEST_CASE("There is no bonus attack from woods entered by the extra hex", "[rules][advance]") {
  Bench bench = after_a_win(kHorse, {.red = {{kGuns, "G3"}}, .ground = {{"woods", {"G4"}}}});
  bench.move("G6", "G4");
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("A bonus attack needs the breakthrough", "[rules][advance]") {
  Bench bench = after_a_win(kHorse, {.red = {{kGuns, "H6"}}});
  bench.say(Verb::Done);
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("A bonus attack is a normal melee, and a second win gives one hex and no more", "[rules][advance]") {
  Bench bench = after_a_win(kHorse, {.red = {{kGuns, "G3", 1}, {kGuns, "G2"}}});
  bench.move("G6", "G4");
  bench.attack("G6", "G3");
  CHECK(bench.dice() == 4);
  SECTION("lost") {
    bench.roll();
    CHECK(bench.roller() == "G3");
  }
  SECTION("won") {
    bench.roll({Sabres});
    CHECK(bench.offered_hexes("G6") == NameSet{"G3"});
    bench.move("G6", "G3");
    CHECK(bench.asks(Topic::Draw));
  }
}

TEST_CASE("A unit that has entered stopping ground or a lone leader's hex cannot advance", "[rules][advance]") {
  Layout layout{.blue = {{GENERATE(kFoot, kHorse), "G7"}}, .red = {{kGuns, "G5", 1}}};
  SECTION("a stream") { layout.ground = {{"stream", {"G6"}}}; }
  SECTION("a leader") { layout.blue.push_back({kLeader, "G6"}); }
  Bench bench = under_orders(layout);
  bench.move("G7", "G6");
  bench.attack("G7", "G5");
  bench.roll({Sabres});
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("A unit that began in stopping ground may advance out of it", "[rules][advance]") {
  CHECK(after_a_win(kFoot, {.ground = {{"stream", {"G6"}}}}).offered_hexes("G6") == NameSet{"G5"});
}

TEST_CASE("Lancers throw their flags once more, and both throws count", "[rules][lancers]") {
  Bench bench = under_orders({.blue = {{"french/lancers", "G6"}}, .red = {{kFoot, "G5"}}});
  bench.attack("G6", "G5");
  bench.roll({Flag, Flag, Infantry});
  REQUIRE(bench.asks(Topic::LancesDice));
  CHECK(bench.dice() == 2);
  bench.roll({Sabres, Flag});
  CHECK(bench.blocks("G5") == 2);
  CHECK(bench.reach("G5") == 3);
}

TEST_CASE("Lancers throw again on First Strike and at a lone leader", "[rules][lancers]") {
  Bench striking =
      under_orders({.blue = {{kFoot, "G6"}}, .red = {{"french/lancers", "G5"}}, .red_cards = {"first-strike"}});
  striking.declare("G6", "G5");
  striking.first_strike();
  striking.roll({Flag});
  CHECK(striking.asks(Topic::LancesDice));

  Bench hunting = under_orders({.blue = {{"french/lancers", "G6"}}, .red = {{kLeader, "G5"}}});
  hunting.attack("G6", "leader G5");
  hunting.roll({Flag});
  hunting.roll({Sabres});
  CHECK(hunting.banners(kBlue) == 1);
}

TEST_CASE("Lancers do not throw again at a target that is already destroyed", "[rules][lancers]") {
  Bench bench = under_orders({.blue = {{"french/lancers", "G6"}}, .red = {{kGuns, "G5", 1}}});
  bench.attack("G6", "G5");
  bench.roll({Sabres, Flag});
  CHECK(bench.asks(Topic::Advance));
}

TEST_CASE("Only cavalry attacked by infantry may retire", "[rules][retire]") {
  const std::string attacker = GENERATE(kFoot, kHorse, kGuns);
  const std::string defender = GENERATE(kFoot, kHorse, "french/horse-artillery");
  Bench bench = under_orders({.blue = {{attacker, "G6"}}, .red = {{defender, "G5"}}});
  bench.declare("G6", "G5");
  CHECK(bench.offers(Verb::Retire) == (attacker == kFoot && defender == kHorse));
}

TEST_CASE("Retiring cavalry is hit by its own symbol only, goes two hexes and does not reply", "[rules][retire]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{GENERATE(kHorse, "spanish/light-cavalry"), "G5", 3}}});
  bench.declare("G6", "G5");
  bench.say(Verb::Retire);
  CHECK(bench.dice() == 4);
  bench.roll({Cavalry, Sabres, Flag, Flag});
  CHECK(bench.blocks("G5") == 2);
  CHECK(bench.offered_hexes("G5") == NameSet{"F3", "G3", "H3"});
  bench.move("G5", "G3");
  bench.move("G6", "G5");
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("A hit on retiring cavalry puts its leader at risk", "[rules][retire]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{kHorse, "G5"}, {kLeader, "G5"}}});
  bench.declare("G6", "G5");
  bench.say(Verb::Retire);
  bench.roll({Cavalry});
  REQUIRE(bench.asks(Topic::LeaderDice));
  bench.roll();
  bench.move("G5", "G3");
  CHECK(bench.where("leader G5") == "G3");
}

TEST_CASE("Retiring needs two free hexes, or a lone leader to stop with", "[rules][retire]") {
  Layout layout{.blue = {{kFoot, "G3"}}, .red = {{kHorse, "G2"}}};
  const int leaders = GENERATE(0, 1, 2);
  if (leaders >= 1) layout.red.push_back({kLeader, "G1"});
  if (leaders == 2) layout.red.push_back({kLeader, "G2"});
  Bench bench = under_orders(layout);
  bench.declare("G3", "G2");
  CHECK(bench.offers(Verb::Retire) == (leaders == 1));
  if (leaders != 1) return;
  bench.say(Verb::Retire);
  bench.roll();
  CHECK(bench.where("G2") == "G1");
  CHECK(bench.blocks("G2") == 4);
}

TEST_CASE("Cavalry cannot retire from a battle back or a First Strike", "[rules][retire]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}, .red_cards = {"first-strike"}});
  bench.declare("G6", "G5");
  SECTION("battle back") {
    bench.say(Verb::Stand);
    bench.roll();
  }
  SECTION("First Strike") { bench.first_strike(); }
  CHECK(bench.asks(Topic::CombatDice));
  CHECK(bench.roller() == "G5");
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
