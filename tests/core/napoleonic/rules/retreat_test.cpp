// Flags, retreats, and the dangers to leaders.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

/// Blue guns at G6 have rolled these faces in a melee with whatever is at G5.
Bench struck(Layout layout, const std::vector<Symbol>& faces, Name target = "G5") {
  layout.blue.insert(layout.blue.begin(), {kGuns, "G6"});
  Bench bench = under_orders(layout);
  bench.attack("G6", target);
  bench.roll(faces);
  return bench;
}

Bench fleeing(Layout layout) {
  layout.red.push_back({kLeader, "G5"});
  return struck(layout, {}, "leader G5");
}

TEST_CASE("A unit falls back towards its own baseline, by its owner's choice", "[rules][flags]") {
  const std::string from = GENERATE("G7", "G3", "E5");
  Bench bench = under_orders({.blue = {{kGuns, from}}, .red = {{kFoot, "G5"}}});
  bench.attack(from, "G5");
  bench.roll({Flag});
  CHECK(bench.question.seat == kRed);
  CHECK(bench.offered_hexes("G5") == NameSet{"F4", "G4"});
}

TEST_CASE("An attacker falls back from a battle back, the other way", "[rules][flags]") {
  Bench bench = struck({.red = {{kFoot, "G5"}}}, {});
  bench.roll({Flag, Flag});
  CHECK(bench.offered_hexes("G6") == NameSet{"F8", "G8", "H8"});
}

TEST_CASE("Units, enemy leaders and impassable ground bar a retreat, at a block a hex", "[rules][flags]") {
  Layout layout{.red = {{kFoot, "G5"}}, .ground = {{"lake", {"F4"}}}};
  SECTION("a friend") { layout.red.push_back({kFoot, "G4"}); }
  SECTION("an enemy") { layout.blue.push_back({kFoot, "G4"}); }
  SECTION("an enemy leader") { layout.blue.push_back({kLeader, "G4"}); }
  SECTION("a river") { layout.ground.push_back({"river", {"G4"}}); }
  const Bench bench = struck(layout, {Flag, Flag});
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.blocks("G5") == 2);
}

TEST_CASE("Other ground does not slow a retreat, but guns cannot retreat into a marsh", "[rules][flags]") {
  const std::vector<Scenario::Patch> ground{{"woods", {"F4"}}, {"marsh", {"G4"}}};
  CHECK(struck({.red = {{kFoot, "G5"}}, .ground = ground}, {Flag, Flag}).offered_hexes("G5") ==
        NameSet{"F3", "G3", "H3"});
  CHECK(struck({.red = {{kGuns, "G5"}}, .ground = ground}, {Flag, Flag}).offered_hexes("G5") == NameSet{"F3", "G3"});
}

TEST_CASE("A complete retreat must be taken if there is one", "[rules][flags]") {
  const Bench bench = struck({.red = {{kFoot, "G5"}}, .ground = {{"lake", {"F3", "G3"}}}}, {Flag, Flag});
  CHECK(bench.where("G5") == "H3");
  CHECK(bench.blocks("G5") == 4);
}

TEST_CASE("A unit goes as far as it can, and pays for the rest", "[rules][flags]") {
  Bench bench = struck({.red = {{"french/militia", "G5"}}}, {Flag, Flag});
  CHECK(bench.offered_hexes("G5") == NameSet{"E1", "F1", "G1", "H1", "I1"});
  bench.move("G5", "G1");
  CHECK(bench.blocks("G5") == 2);
}

TEST_CASE("A blocked retreat can destroy a unit", "[rules][flags]") {
  const Bench bench = struck({.red = {{"spanish/line", "G5"}}, .ground = {{"lake", {"F4", "G4"}}}}, {Flag, Flag});
  CHECK(bench.banners(kBlue) == 1);
}

TEST_CASE("A leaderless unit stops for nothing with a lone leader", "[rules][flags]") {
  const Bench bench =
      struck({.red = {{kFoot, "G5"}, {kLeader, "G4"}}, .ground = {{"lake", {"F4"}}}}, {Flag, Flag, Flag});
  CHECK(bench.where("G5") == "G4");
  CHECK(bench.blocks("G5") == 4);
}

TEST_CASE("A led unit takes its leader, and passes another but cannot stop with him", "[rules][flags]") {
  Bench bench =
      struck({.red = {{kFoot, "G5"}, {kLeader, "G5"}, {kLeader, "G4"}}, .ground = {{"lake", {"F4"}}}}, {Flag, Flag});
  SECTION("passing") {
    bench.ignore_flags(0);
    bench.move("G5", "H3");
    CHECK(bench.where("leader G5") == "H3");
  }
  SECTION("stopping") {
    bench.ignore_flags(1);
    CHECK(bench.where("G5") == "G5");
    CHECK(bench.blocks("G5") == 3);
  }
}

TEST_CASE("Two adjacent friends cancel one flag, and four no more", "[rules][flags]") {
  const auto [friends, ignored] = GENERATE(table<std::vector<Placed>, int>({
      {{{kFoot, "F5"}}, 0},
      {{{kFoot, "F5"}, {kLeader, "F5"}}, 0},
      {{{kFoot, "F5"}, {kFoot, "G3"}}, 0},
      {{{kFoot, "F5"}, {kGuns, "H5"}}, 1},
      {{{kLeader, "F5"}, {kLeader, "H5"}}, 1},
      {{{kFoot, "F5"}, {kFoot, "H5"}, {kFoot, "F4"}, {kFoot, "F6"}}, 1},
  }));
  Layout layout{.red = friends};
  layout.red.push_back({kFoot, "G5"});
  CHECK(struck(layout, {Flag, Flag}).ignorable() == ignored);
}

TEST_CASE("Leader, support, ground and type add up, and each flag is optional", "[rules][flags]") {
  Bench bench = under_orders({.blue = {{"french/guards", "G6", 6}},
                              .red = {{"french/guards", "G5"}, {kLeader, "G5"}, {kFoot, "F5"}, {kFoot, "H5"}},
                              .ground = {{"church", {"G5"}}}});
  bench.attack("G6", "G5");
  bench.roll(std::vector(6, Flag));
  CHECK(bench.ignorable() == 1 + 1 + 1 + 2);
  CHECK(bench.question.options.size() == 6);
  bench.ignore_flags(3);
  CHECK(bench.reach("G5") == 3);
}

TEST_CASE("Flags are ignored afresh for each attack", "[rules][flags]") {
  Bench bench = under_orders({.blue = {{kGuns, "E5"}, {kGuns, "I5"}}, .red = {{"french/grenadiers", "G5"}}});
  for (Name guns : Words{"E5", "I5"}) {
    bench.attack(guns, "G5");
    bench.roll({Flag});
    bench.ignore_flags(1);
  }
  CHECK(bench.where("G5") == "G5");
}

TEST_CASE("A leader who falls cancels no flag, but support still does", "[rules][flags]") {
  const auto [sabres, ignored] = GENERATE(table<int, int>({{2, 1}, {1, 2}}));
  Bench bench = struck({.red = {{kFoot, "G5"}, {kLeader, "G5"}, {kFoot, "F5"}, {kFoot, "H5"}}}, {Infantry, Flag, Flag});
  bench.roll(std::vector(sabres, Sabres));
  CHECK(bench.ignorable() == ignored);
}

TEST_CASE("A leader adds no dice, and cannot be picked out of his unit", "[rules][leaders]") {
  const Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kLeader, "G6"}}, .red = {{kFoot, "G5"}, {kLeader, "G5"}}});
  CHECK(bench.dice_for("G6", "G5") == 4);
  CHECK(bench.dice_for("G6", "leader G5") == 0);
}

TEST_CASE("When his unit loses blocks, two sabres on two dice kill a leader", "[rules][leaders]") {
  const int sabres = GENERATE(0, 1, 2);
  Bench bench = struck({.red = {{kFoot, "G5"}, {kLeader, "G5"}}}, {Infantry, Infantry});
  CHECK(bench.question.seat == kBlue);
  CHECK(bench.dice() == 2);
  bench.roll(std::vector(sabres, Sabres));
  CHECK(bench.banners(kBlue) == (sabres == 2 ? 1 : 0));
  CHECK(bench.roller() == "G5");
}

TEST_CASE("With no block lost there is no leader check", "[rules][leaders]") {
  Bench bench = under_orders({.blue = {{kFoot, "E5"}}, .red = {{"french/cuirassiers", "G5"}, {kLeader, "G5"}}});
  bench.attack("E5", "G5");
  bench.roll({Cavalry});
  CHECK(bench.combat_over());
}

TEST_CASE("When his unit is wiped out, one sabre kills a leader, and otherwise he flees", "[rules][leaders]") {
  Bench bench = struck({.red = {{kFoot, "G5", 1}, {kLeader, "G5"}}}, {Infantry});
  CHECK(bench.dice() == 1);
  SECTION("a sabre") {
    bench.roll({Sabres});
    CHECK(bench.banners(kBlue) == 2);
  }
  SECTION("no sabre") {
    bench.roll();
    CHECK(bench.asks(Topic::Flight));
  }
}

TEST_CASE("A blocked retreat causes a leader check, unless the hits already did", "[rules][leaders]") {
  const auto [blocks, hits, dice, next] = GENERATE(table<int, int, int, Topic>({
      {4, 0, 2, Topic::CombatDice},
      {1, 0, 1, Topic::Flight},
      {4, 1, 2, Topic::CombatDice},
      {2, 1, 2, Topic::Flight},
  }));
  CAPTURE(blocks, hits);
  Bench bench = struck({.red = {{kFoot, "G5", blocks}, {kLeader, "G5"}, {kFoot, "G4"}}, .ground = {{"lake", {"F4"}}}},
                       hits == 0 ? std::vector{Flag} : std::vector{Flag, Infantry});
  if (hits == 0) bench.ignore_flags(0);
  REQUIRE(bench.asks(Topic::LeaderDice));
  CHECK(bench.dice() == dice);
  bench.roll();
  if (hits > 0) bench.ignore_flags(0);
  CHECK(bench.asks(next));
}

TEST_CASE("Any sabre kills a lone leader in melee, and the attacker may advance either way", "[rules][leaders]") {
  Bench bench = under_orders({.blue = {{GENERATE("french/line", "french/militia"), "G6"}},
                              .red = {{kLeader, "G5"}},
                              .ground = {{"woods", {"G5"}}},
                              .red_cards = {"first-strike"}});
  bench.declare("G6", "leader G5");
  CHECK(bench.dice() == 3);
  SECTION("killed") {
    bench.roll({Sabres});
    CHECK(bench.banners(kBlue) == 1);
  }
  SECTION("driven off") {
    bench.roll({Infantry, Cavalry, Flag});
    bench.move("leader G5", "G4");
    CHECK(bench.banners(kBlue) == 0);
  }
  CHECK(bench.offered_hexes("G6") == NameSet{"G5"});
}

TEST_CASE("A leader flees one to three hexes, over friends, and never to another leader", "[rules][leaders]") {
  const Bench bench = fleeing({.red = {{kFoot, "F4"}, {kFoot, "G4"}, {kLeader, "G4"}, {kLeader, "G3"}}});
  CHECK(bench.question.seat == kRed);
  CHECK(bench.offered_hexes("leader G5") == NameSet{"F4", "F3", "H3", "E2", "F2", "G2", "H2"});
  CHECK_FALSE(bench.offers(Verb::LeaveField));
}

TEST_CASE("A leader may leave by his baseline, and must from on it, for no banner", "[rules][leaders]") {
  const auto [hex, from] = GENERATE(table<std::string, std::string>({{"G3", "G4"}, {"G1", "G2"}}));
  Bench bench = under_orders({.blue = {{kGuns, from}}, .red = {{kLeader, hex}}});
  bench.attack(from, "leader " + hex);
  bench.roll();
  if (hex == "G3") bench.say(Verb::LeaveField, "leader G3");
  CHECK(bench.piece("leader " + hex).status == Status::LeftField);
  CHECK(bench.banners(kBlue) == 0);
}

TEST_CASE("A leader with nowhere to go is lost", "[rules][leaders]") {
  Layout layout{.ground = {{"lake", {"F4", "G4"}}}};
  SECTION("impassable ground") {}
  SECTION("an enemy in his third hex") {
    layout = {.blue = {{kFoot, "G4"}, {kFoot, "H3"}, {kFoot, "H2"}}, .ground = {{"lake", {"F4", "G3", "G2"}}}};
  }
  CHECK(fleeing(layout).banners(kBlue) == 1);
}

TEST_CASE("A unit that a leader escapes through rolls its plain melee dice, for sabres", "[rules][leaders]") {
  const auto [type, dice] = GENERATE(
      table<std::string, int>({{"french/line", 2}, {"french/militia", 2}, {"french/heavy-cavalry", 3}, {kGuns, 4}}));
  CAPTURE(type);
  Bench bench = fleeing(
      {.blue = {{type, "G4", 2}}, .ground = {{"lake", {"F4"}}, {"woods", {"G4", "G5"}}}, .blue_cards = {"bombard"}});
  CHECK_FALSE(bench.offered_hexes("leader G5").contains("G4"));
  bench.move("leader G5", "G3");
  CHECK(bench.dice() == dice);
  SECTION("a sabre") {
    bench.roll({Sabres});
    CHECK(bench.banners(kBlue) == 1);
  }
  SECTION("none") {
    bench.roll({Infantry, Flag});
    CHECK(bench.where("leader G5") == "G3");
  }
}

TEST_CASE("Each enemy unit in a leader's way rolls, and a lone enemy leader does not", "[rules][leaders]") {
  const std::string second = GENERATE(kFoot, kLeader);
  Bench bench = fleeing({.blue = {{kFoot, "G4"}, {second, "H3"}}, .ground = {{"lake", {"F4", "G3"}}}});
  CHECK(bench.offered_hexes("leader G5") == NameSet{"G2", "H2"});
  bench.move("leader G5", "H2");
  CHECK(bench.roller() == "G4");
  bench.roll();
  CHECK(bench.asks(Topic::EscapeDice) == (second == kFoot));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
