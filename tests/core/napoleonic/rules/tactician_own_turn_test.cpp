// The Tactician cards that a player plays in his own turn.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

constexpr const char* kLight = "french/light";

/// Blue's first unit attacks G5: its dice with the card, or 0 if the card is not on offer.
int dice_with(Name card, Layout layout, Name moved_to = "") {
  layout.blue_tactics = {card};
  if (layout.red.empty()) layout.red = {{kFoot, "G5"}};
  Bench bench = under_orders(layout);
  const std::string unit = layout.blue.front().hex;
  if (!moved_to.empty()) bench.move(unit, moved_to);
  bench.aim(unit, "G5");
  if (!bench.takers(card).contains(unit)) return 0;
  bench.tactic(card, unit);
  bench.say(Verb::Fight, unit);
  if (bench.asks(Topic::React)) bench.say(Verb::Stand);
  return bench.dice();
}

Layout alone(Name type, Name hex) { return {.blue = {{type, hex}}}; }
Layout led(Name type, Name hex) { return {.blue = {{type, hex}, {kLeader, hex}}}; }

Layout on(Name ground, const Words& hexes, Layout layout) {
  layout.ground.push_back({ground, hexes});
  return layout;
}

TEST_CASE("Four Tactician cards add a die to the attack that they name", "[rules][tactician]") {
  CHECK(dice_with("artillery-combat-bonus", alone(kGuns, "G7")) == 3 + 1);
  CHECK(dice_with("artillery-combat-bonus", alone(kGuns, "G6")) == 4 + 1);
  CHECK(dice_with("artillery-combat-bonus", alone(kFoot, "G7")) == 0);

  CHECK(dice_with("cavalry-leader", led(kHorse, "G6")) == 4 + 1);
  CHECK(dice_with("cavalry-leader", alone(kHorse, "G6")) == 0);
  CHECK(dice_with("cavalry-leader", led(kFoot, "G6")) == 0);

  CHECK(dice_with("infantry-melee-leader", led(kFoot, "G6")) == 4 + 1);
  CHECK(dice_with("infantry-melee-leader", led(kFoot, "G7")) == 0);
  CHECK(dice_with("infantry-melee-leader", alone(kFoot, "G6")) == 0);
  CHECK(dice_with("infantry-melee-leader", led(kHorse, "G6")) == 0);

  CHECK(dice_with("infantry-ranged-leader", led(kFoot, "G7")) == 5 + 1);
  CHECK(dice_with("infantry-ranged-leader", led(kFoot, "G6")) == 0);
  CHECK(dice_with("infantry-ranged-leader", alone(kFoot, "G7")) == 0);
  CHECK(dice_with("infantry-ranged-leader", led(kGuns, "G7")) == 0);
}

TEST_CASE("Sappers lose no dice to ground in a melee into anything but clear", "[rules][tactician]") {
  CHECK(dice_with("sappers", on("buildings", {"G5"}, alone(kFoot, "G6"))) == 4);
  CHECK(dice_with("sappers", on("stream", {"G6"}, on("woods", {"G5"}, alone(kFoot, "G6")))) == 4);
  CHECK(dice_with("sappers", on("buildings", {"G5"}, {.blue = {{kFoot, "G6", 2}}})) == 2);
  CHECK(dice_with("sappers", on("stream", {"G6"}, alone(kFoot, "G6"))) == 0);
  CHECK(dice_with("sappers", on("buildings", {"G5"}, alone(kFoot, "G7"))) == 0);
  CHECK(dice_with("sappers", on("woods", {"G5"}, alone(kHorse, "G6"))) == 0);
}

TEST_CASE("Superb Infantry Training fires as if it had not moved", "[rules][tactician]") {
  CHECK(dice_with("superb-infantry-training", alone(kFoot, "G8"), "G7") == 5);
  CHECK(dice_with("superb-infantry-training", {.blue = {{"spanish/line", "G8", 2}}}, "G7") == 2);
  CHECK(dice_with("superb-infantry-training", alone(kFoot, "G7")) == 0);
  CHECK(dice_with("superb-infantry-training", alone("spanish/line", "G7"), "G6") == 0);
}

TEST_CASE("Loop-Hole Buildings lets infantry fight as it enters a building", "[rules][tactician]") {
  CHECK(dice_with("loop-hole-buildings", on("buildings", {"G6"}, alone(kFoot, "G7")), "G6") == 4);
  CHECK(dice_with("loop-hole-buildings", on("walled-farm", {"G7"}, alone(kFoot, "G8")), "G7") == 2);
  Bench bench = under_orders({.blue = {{kFoot, "G7"}},
                              .red = {{kFoot, "G5"}},
                              .ground = {{"woods", {"G6"}}},
                              .blue_tactics = {"loop-hole-buildings"}});
  bench.move("G7", "G6");
  CHECK(bench.dice_for("G7", "G5") == 0);
  CHECK_FALSE(bench.offers(Verb::Attack));
}

TEST_CASE("Break the Square gives cavalry its full dice, once the square has rolled", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}, {kHorse, "F6"}},
                              .red = {{kFoot, "G5"}},
                              .blue_tactics = {"break-the-square", "break-the-square"}});
  bench.aim("G6", "G5");
  CHECK(bench.takers("break-the-square").empty());
  bench.say(Verb::Fight, "G6");
  bench.form_square();
  bench.roll({Cavalry});
  bench.tactic("break-the-square", "G6");
  CHECK(bench.dice() == 3);
  bench.roll();

  bench.aim("F6", "G5");
  bench.tactic("break-the-square", "F6");
  bench.say(Verb::Fight, "F6");
  CHECK(bench.roller() == "G5");
  bench.roll();
  CHECK(bench.dice() == 4);
}

TEST_CASE("Break the Square is not offered to cavalry that has one die anyway", "[rules][tactician]") {
  Bench bench =
      under_orders({.blue = {{kHorse, "G6", 1}}, .red = {{kFoot, "G5"}}, .blue_tactics = {"break-the-square"}});
  bench.declare("G6", "G5");
  bench.form_square();
  bench.roll();
  CHECK(bench.roller() == "G6");
  CHECK(bench.dice() == 1);
}

TEST_CASE("Artillery Reposition moves guns 3 hexes, or 2 after they fight", "[rules][tactician]") {
  Bench bench = under_orders(
      {.blue = {{kGuns, "G7"}, {kFoot, "E9"}}, .red = {{kFoot, "G5"}}, .blue_tactics = {"artillery-reposition"}});
  CHECK(bench.takers("artillery-reposition") == NameSet{"G7"});
  SECTION("in place of fighting") {
    bench.tactic("artillery-reposition", "G7");
    CHECK(bench.reach("G7") == 3);
    bench.move("G7", "H7");
    CHECK(bench.dice_for("G7", "G5") == 0);
  }
  SECTION("after fighting") {
    bench.attack("G7", "G5");
    bench.roll();
    bench.tactic("artillery-reposition", "G7");
    CHECK(bench.reach("G7") == 2);
    bench.move("G7", "G9");
    CHECK(bench.offered_hexes("G7").empty());
  }
}

TEST_CASE("Some Command cards rule out the Tactician cards that move a unit", "[rules][tactician]") {
  const auto [command, type, hex, card] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"bombard", kGuns, "G7", "artillery-reposition"},
      {"fire-and-hold", kGuns, "G7", "artillery-reposition"},
      {"grande-manoeuvre", kGuns, "G7", "artillery-reposition"},
      {"cold-steel", kGuns, "G6", "artillery-reposition"},
      {"fire-and-hold", kLight, "G7", "light-infantry-skirmish"},
      {"cold-steel", kLight, "G6", "light-infantry-skirmish"},
      {"fire-and-hold", kFoot, "G7", "infantry-forward-leader"},
      {"cold-steel", kFoot, "G6", "infantry-forward-leader"},
      {"cold-steel", kHorse, "G6", "cavalry-forward"},
  }));
  CAPTURE(command, card);
  Bench bench(
      {.blue = {{type, hex}, {kLeader, hex}}, .red = {{kFoot, "G5"}}, .blue_cards = {command}, .blue_tactics = {card}});
  bench.play(command);
  if (bench.asks(Topic::CardUse)) bench.say(Verb::Done);
  bench.order({hex});
  CHECK(bench.takers(card).empty());
}

TEST_CASE("Cavalry Forward adds a hex to the move or to the breakthrough", "[rules][tactician]") {
  Bench bench = under_orders(
      {.blue = {{kHorse, "G7"}, {kFoot, "E9"}}, .red = {{kGuns, "G5", 1}}, .blue_tactics = {"cavalry-forward"}});
  CHECK(bench.takers("cavalry-forward") == NameSet{"G7"});
  const bool on_the_move = GENERATE(true, false);
  if (on_the_move) bench.tactic("cavalry-forward", "G7");
  CHECK(bench.reach("G7") == (on_the_move ? 4 : 3));
  bench.move("G7", "G6");
  bench.attack("G7", "G5");
  bench.roll({Sabres});
  if (!on_the_move) bench.tactic("cavalry-forward", "G7");
  CHECK(bench.reach("G7") == (on_the_move ? 2 : 3));
}

TEST_CASE("Infantry Forward Leader adds a hex for led infantry, which may still fight", "[rules][tactician]") {
  Bench bench({.blue = {{kFoot, "G8"}, {kLeader, "G8"}, {kFoot, "E9"}},
               .red = {{kFoot, "G5"}},
               .blue_tactics = {"infantry-forward-leader", "leader-bonus-orders"}});
  bench.play("assault-centre");
  SECTION("with him") {
    bench.order({"G8", "E9"});
    CHECK(bench.takers("infantry-forward-leader") == NameSet{"G8"});
    bench.tactic("infantry-forward-leader", "G8");
    CHECK(bench.reach("G8") == 2);
    bench.move("G8", "G6");
    CHECK(bench.dice_for("G8", "G5") == 4);
  }
  SECTION("not if he has an order of his own") {
    bench.order({"G8", "leader G8"});
    CHECK(bench.takers("infantry-forward-leader").empty());
  }
  SECTION("not once he has gone") {
    bench.order({"G8"});
    bench.tactic("infantry-forward-leader", "G8");
    bench.tactic("leader-bonus-orders", "leader G8");
    bench.move("leader G8", "I8");
    CHECK(bench.reach("G8") == 1);
  }
}

TEST_CASE("Light Infantry Skirmish goes 3 hexes through friends and woods, fires and returns", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kLight, "E9"}, {kFoot, "E8"}},
                              .red = {{kFoot, "G5"}, {kFoot, "D6"}},
                              .ground = {{"woods", {"F7"}}, {"lake", {"E7"}}},
                              .blue_tactics = {"light-infantry-skirmish"}});
  CHECK(bench.takers("light-infantry-skirmish") == NameSet{"E9"});
  bench.tactic("light-infantry-skirmish", "E9");
  CHECK(bench.reach("E9") == 3);
  CHECK_FALSE(bench.offered_hexes("E9").contains("E8"));
  CHECK_FALSE(bench.offered_hexes("E9").contains("E7"));
  SECTION("it does not melee") {
    bench.move("E9", "F6");
    CHECK(bench.dice_for("E9", "G5") == 0);
  }
  SECTION("it fires as having moved") {
    bench.move("E9", "G7");
    bench.attack("E9", "G5");
    CHECK(bench.dice() == 2 + 1);
    bench.roll();
    CHECK(bench.offered_hexes("E9") == NameSet{"E9"});
    bench.move("E9", "E9");
    CHECK(bench.where("E9") == "E9");
  }
}

TEST_CASE("Inspired Infantry Leader lets led infantry take ground and melee once more", "[rules][tactician]") {
  const bool with_leader = GENERATE(true, false);
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kLeader, with_leader ? "G6" : "A7"}},
                              .red = {{kGuns, "G5", 1}, {kGuns, "G4", 1}, {kGuns, "G3"}},
                              .blue_tactics = {"inspired-infantry-leader", "inspired-infantry-leader"}});
  bench.attack("G6", "G5");
  bench.roll({Sabres});
  bench.move("G6", "G5");
  REQUIRE(bench.takers("inspired-infantry-leader").contains("G6") == with_leader);
  if (!with_leader) return;
  bench.tactic("inspired-infantry-leader", "G6");
  CHECK(bench.dice_for("G6", "G3") == 0);
  bench.attack("G6", "G4");
  CHECK(bench.dice() == 4);
  bench.roll({Sabres});
  bench.move("G6", "G4");
  CHECK(bench.takers("inspired-infantry-leader").empty());
}

TEST_CASE("Leader Bonus Orders orders a leader or led unit, without the Command card's bonus", "[rules][tactician]") {
  Bench bench({.blue = {{kHorse, "G6"}, {kLeader, "G6"}, {kHorse, "F6"}, {kFoot, "C7"}, {kLeader, "K7"}},
               .red = {{kGuns, "G5"}},
               .blue_cards = {"cavalry-charge", "scout-left"},
               .blue_tactics = {"leader-bonus-orders"},
               .settings = [](Scenario& scenario) { scenario.seats[kBlue].cards_per_turn = 2; }});
  // With a second card to come, the first does not order every unit unasked.
  bench.play("cavalry-charge");
  bench.play("scout-left");
  bench.order({"F6"});
  bench.order({});
  CHECK(bench.takers("leader-bonus-orders") == NameSet{"G6", "leader G6", "leader K7"});
  bench.tactic("leader-bonus-orders", "G6");
  CHECK(bench.dice_for("F6", "G5") == 4 + 1);
  CHECK(bench.dice_for("G6", "G5") == 4);
}

TEST_CASE("Leader Unit Reform gives back a block for each flag or own symbol of 2 dice", "[rules][tactician]") {
  Bench bench({.blue = {{kFoot, "G7"}, {kLeader, "G7"}, {kHorse, "H7"}, {kFoot, "F7"}, {kFoot, "C7"}},
               .blue_tactics = {"leader-unit-reform", "leader-unit-reform", "leader-unit-reform"}});
  bench.correct("G7", 1);
  bench.correct("H7", 3);
  bench.correct("C7", 1);
  CHECK(bench.takers("leader-unit-reform") == NameSet{"G7", "H7"});
  const auto [first, second, blocks] =
      GENERATE(table<Symbol, Symbol, int>({{Infantry, Flag, 3}, {Sabres, Flag, 2}, {Cavalry, Sabres, 1}}));
  bench.tactic("leader-unit-reform", "G7");
  CHECK(bench.dice() == 2);
  bench.roll({first, second});
  CHECK(bench.blocks("G7") == blocks);
  CHECK(bench.takers("leader-unit-reform") == NameSet{"H7"});
  bench.tactic("leader-unit-reform", "H7");
  bench.roll({Cavalry, Cavalry});
  CHECK(bench.blocks("H7") == 4);
  CHECK(bench.asks(Topic::PlayCard));
}

TEST_CASE("The Tactician's Short Supply comes on top of the Command card", "[rules][tactician]") {
  Bench bench({.blue = {{kGuns, "G6"}},
               .red = {{kFoot, "G5"}, {kLeader, "G5"}, {kFoot, "G7"}},
               .blue_tactics = {"tactician-short-supply"}});
  SECTION("an enemy, placed by its owner") {
    bench.tactic("tactician-short-supply", "G5");
    CHECK(bench.question.seat == kRed);
    CHECK(bench.offered_hexes("G5") == NameSet{"E1", "F1", "G1", "H1", "I1"});
    bench.move("G5", "G1");
    CHECK(bench.where("leader G5") == "G1");
    bench.play("assault-centre");
    CHECK(bench.dice_for("G6", "G7") == 4);
  }
  SECTION("one's own unit, which cannot fight") {
    bench.tactic("tactician-short-supply", "G6");
    bench.move("G6", "G9");
    bench.play("assault-centre");
    CHECK(bench.dice_for("G6", "G7") == 0);
  }
}

TEST_CASE("Call Forward Reserves lifts a unit from the baseline to a leader in its section", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kFoot, "G9"}, {kFoot, "G8"}, {kLeader, "G5"}, {kLeader, "K5"}},
                              .red = {{kFoot, "F4"}},
                              .ground = {{"woods", {"G4"}}},
                              .blue_tactics = {"call-forward-reserves"}});
  CHECK(bench.takers("call-forward-reserves").empty());
  bench.say(Verb::Done);
  CHECK(bench.takers("call-forward-reserves") == NameSet{"G9"});
  bench.tactic("call-forward-reserves", "G9");
  CHECK(bench.offered_hexes("G9") == NameSet{"G5", "F5", "H5", "F6", "G6"});
  bench.move("G9", "G5");
  CHECK(bench.where("G9") == "G5");
  CHECK_FALSE(bench.offers(Verb::Attack));
}

TEST_CASE("Capable Tactician takes back a discard, for a later turn", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kHorse, "G7"}, {kLeader, "C7"}},
                              .blue_cards = {"assault-centre", "assault-centre"},
                              .blue_tactics = {"cavalry-forward", "capable-tactician"}});
  bench.tactic("cavalry-forward", "G7");
  bench.say(Verb::Done);
  bench.tactic("capable-tactician");
  CHECK(bench.state.tactician.hands[kBlue][bench.card("cavalry-forward")] == 1);
  CHECK(bench.tactics(kBlue) == 1);
  CHECK_FALSE(bench.offers(Verb::ShiftLeader));
  bench.end_turn();
  bench.pass();
  bench.play("assault-centre");
  CHECK(bench.takers("cavalry-forward") == NameSet{"G7"});
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
