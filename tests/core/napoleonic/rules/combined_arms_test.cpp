// Guns that join a melee.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

TEST_CASE("Guns join a melee, each with its own dice and ground, in one roll with sabres", "[rules][combined]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kGuns, "E5"}, {kGuns, "I5"}},
                              .red = {{kFoot, "G5", 8}},
                              .ground = {{"woods", {"G5", "E5"}}}});
  bench.attack("G6", "G5", {"E5", "I5"});
  CHECK(bench.dice() == (4 - 1) + (3 - 1 - 1) + (3 - 1));
  bench.roll(std::vector(6, Sabres));
  CHECK(bench.blocks("G5") == 2);
  bench.roll({Infantry});
  CHECK(bench.blocks("G6") == 3);
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("Guns that join from a distance count the ground as for fire", "[rules][combined]") {
  Bench bench =
      under_orders({.blue = {{kFoot, "G6"}, {kGuns, "E5"}}, .red = {{kFoot, "G5"}}, .ground = {{"stream", {"G5"}}}});
  bench.attack("G6", "G5", {"E5"});
  CHECK(bench.dice() == (4 - 1) + 3);
}

TEST_CASE("Guns that join militia or rifles lose their sabres too", "[rules][combined]") {
  Bench bench = under_orders({.blue = {{"british/rifles", "G6"}, {kGuns, "E5"}}, .red = {{kFoot, "G5"}}});
  bench.attack("G6", "G5", {"E5"});
  bench.roll(std::vector(6, Sabres));
  CHECK(bench.blocks("G5") == 4);
}

TEST_CASE("A gun needs an order, range, sight and no enemy at its elbow to join", "[rules][combined]") {
  Layout layout{.blue = {{kFoot, "G6"}, {kGuns, "E5"}}, .red = {{kFoot, "G5"}}};
  SECTION("no order") { layout.blue[1].hex = "D5"; }
  SECTION("out of range") { layout.blue[1] = {"french/horse-artillery", "G9", 1}; }
  SECTION("woods between") { layout.ground = {{"woods", {"F5"}}}; }
  SECTION("the attacker between") { layout.blue[1].hex = "H7"; }
  SECTION("another enemy next to it") { layout.red.push_back({kFoot, "D5"}); }
  SECTION("guns lead the attack") { layout.blue[0].type = kGuns; }
  Bench bench = under_orders(layout);
  bench.aim("G6", "G5");
  CHECK_FALSE(bench.offers(Verb::JoinGuns));
}

TEST_CASE("Guns next to the target may join, whoever else they touch", "[rules][combined]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kGuns, "F5"}}, .red = {{kFoot, "G5"}, {kFoot, "E5"}}});
  bench.attack("G6", "G5", {"F5"});
  CHECK(bench.dice() == 4 + 4);
}

TEST_CASE("A hill battery may fire over a friend, but not to join a melee", "[rules][combined]") {
  Bench bench =
      under_orders({.blue = {{kFoot, "F5"}, {kGuns, "E5"}}, .red = {{kFoot, "G5"}}, .ground = {{"hill", {"E5"}}}});
  CHECK(bench.dice_for("E5", "G5") == 3);
  bench.aim("F5", "G5");
  CHECK_FALSE(bench.offers(Verb::JoinGuns));
}

TEST_CASE("Guns do not join fire, or an attack on a lone leader", "[rules][combined]") {
  const auto [from, target] = GENERATE(table<std::string, std::string>({{"G7", "G5"}, {"G4", "leader G3"}}));
  Bench bench = under_orders({.blue = {{kFoot, from}, {kGuns, "E5"}}, .red = {{kFoot, "G5"}, {kLeader, "G3"}}});
  bench.aim(from, target);
  CHECK_FALSE(bench.offers(Verb::JoinGuns));
}

TEST_CASE("A unit with no dice of its own may attack with guns, and not without", "[rules][combined]") {
  Bench bench = under_orders(
      {.blue = {{kHorse, "G6", 2}, {kGuns, "E5"}}, .red = {{kFoot, "G5"}}, .ground = {{"buildings", {"G5"}}}});
  CHECK(bench.dice_for("G6", "G5") == 0);
  bench.attack("G6", "G5", {"E5"});
  CHECK(bench.dice() == 2);
}

TEST_CASE("Cavalry may retire from infantry with guns", "[rules][combined]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kGuns, "E5"}}, .red = {{kHorse, "G5"}}});
  bench.declare("G6", "G5", {"E5"});
  bench.say(Verb::Retire);
  bench.roll(std::vector(4 + 3, Sabres));
  CHECK(bench.blocks("G5") == 4);
}

TEST_CASE("A bonus attack may use guns that have not yet battled", "[rules][combined]") {
  Bench bench =
      under_orders({.blue = {{kHorse, "G6"}, {kGuns, "E5"}, {kGuns, "E4"}}, .red = {{kGuns, "G5", 1}, {kGuns, "G4"}}});
  bench.attack("G6", "G5", {"E5"});
  bench.roll({Sabres});
  bench.move("G6", "G5");
  bench.aim("G6", "G4");
  CHECK(bench.offered_pieces(Verb::JoinGuns) == NameSet{"E4"});
}

TEST_CASE("Lancers with guns throw every flag again", "[rules][combined]") {
  Bench bench = under_orders({.blue = {{"french/lancers", "G6", 2}, {kGuns, "E5"}}, .red = {{kGuns, "G5"}}});
  bench.attack("G6", "G5", {"E5"});
  bench.roll({Flag, Flag, Flag});
  CHECK(bench.asks(Topic::LancesDice));
  CHECK(bench.dice() == 3);
}

TEST_CASE("Horse guns that have moved go on with a melee when First Strike leaves them 1 block", "[rules][combined]") {
  Bench bench =
      under_orders({.blue = {{"french/horse-artillery", "G7"}}, .red = {{kFoot, "G5"}}, .red_cards = {"first-strike"}});
  bench.move("G7", "G6");
  bench.declare("G7", "G5");
  bench.first_strike();
  bench.roll({Sabres, Sabres});
  CHECK(bench.roller() == "G7");
  CHECK(bench.dice() == 2);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
