// Line of sight, and fire.

#include <catch_amalgamated.hpp>

#include "core/games/command_hex/field/targets.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"
#include "tests/core/support/games.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Patches = std::vector<Scenario::Patch>;

/// Whether guns may fire from one hex at another, past whatever else the layout holds.
bool sees(Name from, Name to, Layout layout) {
  layout.blue.insert(layout.blue.begin(), {kGuns, from});
  layout.red.push_back({kFoot, to});
  layout.blue_cards = {"bombard"};
  return under_orders(layout).dice_for(from, to) > 0;
}

bool sees_both_ways(Name from, Name to, const Patches& ground) {
  const bool there = sees(from, to, {.ground = ground});
  REQUIRE(sees(to, from, {.ground = ground}) == there);
  return there;
}

TEST_CASE("A unit or leader of either side blocks sight", "[rules][sight]") {
  const std::string type = GENERATE(kFoot, kLeader);
  CHECK_FALSE(sees("E5", "I5", {.blue = {{type, "G5"}}}));
  CHECK_FALSE(sees("E5", "I5", {.red = {{type, "G5"}}}));
  CHECK(sees("E5", "I5", {.red = {{type, "G4"}}}));
}

TEST_CASE("The two end hexes never block sight", "[rules][sight]") {
  CHECK(sees_both_ways("E5", "G5", {{"woods", {"E5"}}, {"buildings", {"G5"}}}));
}

TEST_CASE("A line along hex edges is cut only by obstacles on both sides", "[rules][sight]") {
  CHECK(sees_both_ways("G5", "G3", {{"woods", {"F4"}}}));
  CHECK(sees_both_ways("G5", "G3", {{"woods", {"G4"}}}));
  CHECK_FALSE(sees_both_ways("G5", "G3", {{"woods", {"F4", "G4"}}}));
  CHECK_FALSE(sees("G5", "G3", {.blue = {{kFoot, "F4"}}, .ground = {{"woods", {"G4"}}}}));
  CHECK(sees_both_ways("G7", "G3", {{"woods", {"F4", "F6"}}}));
  CHECK_FALSE(sees_both_ways("G7", "G3", {{"woods", {"F4", "G6"}}}));
}

TEST_CASE("The side of the board is an obstacle", "[rules][sight]") {
  CHECK(sees_both_ways("A5", "A3", {}));
  CHECK_FALSE(sees_both_ways("A5", "A3", {{"woods", {"A4"}}}));
  CHECK_FALSE(sees_both_ways("M5", "M3", {{"woods", {"L4"}}}));
}

TEST_CASE("From below, the front hex of a hill is seen and the next is not", "[rules][sight]") {
  CHECK(sees_both_ways("E5", "G5", {{"hill", {"G5", "H5"}}}));
  CHECK_FALSE(sees_both_ways("E5", "H5", {{"hill", {"G5", "H5"}}}));
}

TEST_CASE("One connected hill is a plateau, on which only pieces block", "[rules][sight]") {
  const Patches plateau{{"hill", {"E5", "F5", "G5", "H5"}}};
  CHECK(sees_both_ways("E5", "H5", plateau));
  CHECK_FALSE(sees("E5", "H5", {.blue = {{kFoot, "F5"}}, .ground = plateau}));
}

TEST_CASE("Separate hills see each other over empty low ground", "[rules][sight]") {
  const Scenario::Patch hills{"hill", {"E5", "I5"}};
  CHECK(sees_both_ways("E5", "I5", {hills}));
  CHECK_FALSE(sees_both_ways("E5", "I5", {hills, {"woods", {"G5"}}}));
  CHECK_FALSE(sees("E5", "I5", {.red = {{kFoot, "G5"}}, .ground = {hills}}));
  CHECK_FALSE(sees_both_ways("E5", "I5", {hills, {"hill", {"G5"}}}));
  CHECK_FALSE(sees_both_ways("E5", "I5", {hills, {"hill", {"F5"}}}));
}

TEST_CASE("Guns on a hill fire over a friend on the next hex down, and over nobody else", "[rules][sight]") {
  const Scenario::Patch hill{"hill", {"E5"}};
  CHECK(sees("E5", "H5", {.blue = {{kFoot, "F5"}}, .ground = {hill}}));
  CHECK(sees("E5", "H5", {.blue = {{kLeader, "F5"}}, .ground = {hill}}));
  CHECK_FALSE(sees("E5", "H5", {.blue = {{kFoot, "F5"}}}));
  CHECK_FALSE(sees("E5", "H5", {.blue = {{kFoot, "G5"}}, .ground = {hill}}));
  CHECK_FALSE(sees("E5", "H5", {.red = {{kLeader, "F5"}}, .ground = {hill}}));
  CHECK_FALSE(sees("E5", "H5", {.blue = {{kFoot, "F5"}}, .ground = {hill, {"woods", {"F5"}}}}));
  const Bench infantry =
      under_orders({.blue = {{kFoot, "E5"}, {kFoot, "F5"}}, .red = {{kFoot, "G5"}}, .ground = {hill}});
  CHECK(infantry.dice_for("E5", "G5") == 0);
}

TEST_CASE("Sight is the same both ways between all hexes of a cluttered map", "[rules][sight]") {
  Bench bench({.blue = {{kFoot, "A1"}, {kFoot, "C7"}, {kLeader, "H8"}, {kFoot, "L4"}},
               .red = {{kFoot, "D2"}, {kFoot, "G4"}, {kLeader, "J6"}},
               .ground = {{"woods", {"A4", "B3", "E6", "K2", "K8"}},
                          {"buildings", {"H5", "E3"}},
                          {"hill", {"C5", "D5", "C4", "F7", "I3", "J3", "J4", "I2", "L6"}}}});
  const HexBoard& board = bench.setting().board;
  const PieceId eye = bench.id("A1");
  const auto clear = [&](Hex from, Hex to) {
    bench.state.pieces[eye].hex = from;
    return sight(bench.now(), eye, to, Shot::Alone).clear;
  };
  Words one_way;
  int blocked = 0;
  for (const Hex from : ids<Hex>(board.size())) {
    for (Hex to = 0; to < from; ++to) {
      if (board.distance(from, to) > HexBoard::kMaxSight) continue;
      const bool there = clear(from, to);
      if (there != clear(to, from)) one_way.push_back(board.name(from) + "-" + board.name(to));
      blocked += there ? 0 : 1;
    }
  }
  CAPTURE(one_way);
  CHECK(one_way.empty());
  CHECK(blocked > 1000);
}

TEST_CASE("A die has two infantry faces and one of each other", "[rules][fire]") {
  const Die die = rule_layers<Rules>(manifest_of("napoleonic")).rules_for({}).die;
  CHECK(die.sides_in(only(Infantry)) == 2);
  for (const Symbol face : {Cavalry, Artillery, Flag, Sabres}) CHECK(die.sides_in(only(face)) == 1);
}

TEST_CASE("Fire hits on the target's own symbol, and melee on sabres too", "[rules][fire]") {
  const auto [target, symbol] =
      GENERATE(table<std::string, Symbol>({{kFoot, Infantry}, {kHorse, Cavalry}, {kGuns, Artillery}}));
  const Bench start = under_orders({.blue = {{kFoot, "E5"}, {kFoot, "G6"}}, .red = {{target, "G5", 3}}});
  for (const Symbol face : {Infantry, Cavalry, Artillery, Sabres}) {
    for (Name attacker : Words{"E5", "G6"}) {
      CAPTURE(target, face, attacker);
      Bench bench = start;
      bench.attack(attacker, "G5");
      bench.roll({face});
      CHECK(bench.blocks("G5") == (face == symbol || (face == Sabres && attacker == "G6") ? 2 : 3));
    }
  }
}

TEST_CASE("A unit next to an enemy unit may only melee", "[rules][fire]") {
  const Bench bench = under_orders({.blue = {{kGuns, "E5"}}, .red = {{kFoot, "G5"}, {kFoot, "D5"}}});
  CHECK(bench.dice_for("E5", "G5") == 0);
  CHECK(bench.dice_for("E5", "D5") == 4);
}

TEST_CASE("A lone leader neither stops fire nor can be shot", "[rules][fire]") {
  const Bench bench = under_orders({.blue = {{kGuns, "E5"}}, .red = {{kFoot, "G5"}, {kLeader, "D5"}, {kLeader, "E3"}}});
  CHECK(bench.dice_for("E5", "G5") == 3);
  CHECK(bench.dice_for("E5", "leader E3") == 0);
}

TEST_CASE("Fire allows no reaction, no reply, no advance and no second shot", "[rules][fire]") {
  Bench bench =
      under_orders({.blue = {{kFoot, "E5"}}, .red = {{kHorse, "G5", 2}, {kFoot, "E3"}}, .red_cards = {"first-strike"}});
  bench.declare("E5", "G5");
  REQUIRE(bench.roller() == "E5");
  bench.roll(std::vector(GENERATE(0, 2), Cavalry));
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("Surplus hits are wasted", "[rules][fire]") {
  Bench bench = under_orders({.blue = {{kFoot, "E5"}}, .red = {{kFoot, "G5", 1}, {kFoot, "H5"}}});
  bench.attack("E5", "G5");
  bench.roll({Infantry, Infantry, Infantry, Flag});
  CHECK(bench.blocks("G5") == 0);
  CHECK(bench.blocks("H5") == 4);
  CHECK(bench.banners(kBlue) == 1);
}

TEST_CASE("An attack needs at least one die", "[rules][fire]") {
  const auto [blocks, dice] = GENERATE(table<int, int>({{3, 1}, {2, 0}, {1, 0}}));
  Bench bench = under_orders(
      {.blue = {{"french/line", "E5", blocks}}, .red = {{kFoot, "G5"}}, .ground = {{"buildings", {"G5"}}}});
  bench.say(Verb::Done);
  CHECK(bench.offers(Verb::Attack) == (dice > 0));
  CHECK(bench.dice_for("E5", "G5") == dice);
}

TEST_CASE("A cuirass turns one hit of infantry fire, and nothing else", "[rules][fire]") {
  const std::string target = GENERATE("french/cuirassiers", "spanish/cuirassiers");
  const auto [type, from, left] =
      GENERATE(table<std::string, std::string, int>({{kFoot, "E5", 2}, {kGuns, "E5", 1}, {kFoot, "G6", 1}}));
  Bench bench = under_orders({.blue = {{type, from}}, .red = {{target, "G5", 3}}});
  bench.attack(from, "G5");
  bench.roll({Cavalry, Cavalry});
  CHECK(bench.blocks("G5") == left);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
