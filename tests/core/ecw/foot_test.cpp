// Foot: its dice, the ways to count its losses, the presets, reloading and stands of pikes.

#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests::ecw {
namespace {

using Dice = std::pair<int, int>;  ///< In melee, and at range 2.

Dice dice_of(const Placed& unit, int lost, Name losses = "blocks") {
  const auto against = [&](Name target) {
    Bench bench = dealt({.blue = {unit}, .red = {foot(target)}, .switches = {{"losses", losses}}});
    if (lost > 0) bench.correct(unit.hex, unit.blocks - lost);
    command(bench, "assault-centre", {unit.hex});
    return bench.dice_for(unit.hex, target);
  };
  return {against("G6"), against("G5")};
}

TEST_CASE("Foot has 2 melee dice a pike block and 1 a musket block, and loses muskets first", "[ecw][foot]") {
  const auto [muskets, pikes, marks, lost, melee, fire] = GENERATE(table<int, int, Words, int, int, int>({
      {2, 1, {}, 0, 4, 2},
      {2, 1, {}, 1, 3, 1},
      {2, 1, {}, 2, 2, 0},
      {2, 2, {}, 0, 6, 2},
      {2, 2, {}, 3, 2, 0},
      {3, 0, {}, 0, 3, 3},
      {3, 0, {}, 2, 1, 1},
      {0, 2, {}, 0, 4, 0},
      {2, 1, {"veteran"}, 0, 5, 3},
      {2, 1, {"veteran"}, 2, 3, 0},
      {2, 1, {"pike-heavy"}, 0, 5, 1},
      {2, 1, {"pike-heavy"}, 1, 4, 0},
      {2, 1, {"veteran", "pike-heavy"}, 0, 6, 2},
  }));
  CAPTURE(muskets, pikes, marks, lost);
  CHECK(dice_of(foot("G7", muskets, pikes, marks), lost) == Dice{melee, fire});
}

TEST_CASE("The usual foot is two muskets and a pike, and shoots two hexes", "[ecw][foot]") {
  const Bench bench = ordered({.blue = {{"foot", "E5"}}, .red = {foot("G5"), foot("E2")}});
  CHECK(bench.blocks("E5") == 3);
  CHECK(bench.dice_for("E5", "G5") == 2);
  CHECK(bench.dice_for("E5", "E2") == 0);
}

TEST_CASE("Each marker costs a die in melee and in fire", "[ecw][foot][losses]") {
  CHECK(dice_of(foot("G7"), 1, "markers") == Dice{3, 1});
  CHECK(dice_of(foot("G7"), 2, "markers") == Dice{2, 0});
  CHECK(dice_of(foot("G7", 2, 2), 3, "markers") == Dice{3, 0});
  CHECK(dice_of(foot("G7", 2, 1, {"veteran"}), 2, "markers") == Dice{3, 1});
  CHECK(dice_of(foot("G7", 2, 1, {"pike-heavy"}), 1, "markers") == Dice{4, 0});
}

TEST_CASE("Foot is gone when its markers equal its blocks, and horse still loses blocks", "[ecw][foot][losses]") {
  Bench bench = ordered({.blue = {foot("E6"), foot("H6")},
                         .red = {foot("E5"), {"trotters", "I5"}},
                         .switches = {{"losses", GENERATE("markers", "ratio")}}});
  bench.attack("H6", "I5");
  bench.roll({Cavalry});
  CHECK(bench.dice() == 2);
  bench.roll();
  bench.attack("E6", "E5");
  bench.roll({Infantry, Infantry, Sabres});
  CHECK(bench.banners(kBlue) == 1);
  CHECK_THAT(bench.log(), ContainsSubstring("I5 lose 1 block") && ContainsSubstring("E5 take 3 casualty markers"));
}

TEST_CASE("The ratio table, cell for cell", "[ecw][foot][losses]") {
  const auto [muskets, pikes, row] = GENERATE(table<int, int, std::vector<Dice>>({
      {3, 3, {{8, 3}, {6, 2}, {5, 2}, {3, 1}, {2, 1}}},
      {3, 2, {{7, 3}, {6, 2}, {4, 2}, {3, 1}, {1, 1}}},
      {4, 2, {{7, 3}, {5, 3}, {4, 2}, {3, 1}, {1, 1}}},
  }));
  for (int strength = 5; strength > 0; --strength) {
    CAPTURE(muskets, pikes, strength);
    CHECK(dice_of(foot("G7", muskets, pikes), muskets + pikes - strength, "ratio") == row[5 - strength]);
  }
}

TEST_CASE("Another ratio takes the nearest row, and a tie the one with more pikes", "[ecw][foot][losses]") {
  CHECK(dice_of(foot("G7", 3, 1), 0, "ratio") == Dice{5, 3});
  CHECK(dice_of(foot("G7", 1, 2), 0, "ratio") == Dice{5, 2});
  CHECK(dice_of(foot("G7", 4, 3), 2, "ratio") == Dice{7, 3});
  CHECK(dice_of(foot("G7", 5, 3), 4, "ratio") == Dice{6, 2});
  CHECK(dice_of(foot("G7", 5, 4), 4, "ratio") == Dice{8, 3});
  CHECK(dice_of(foot("G7", 7, 4), 7, "ratio") == Dice{6, 2});
}

TEST_CASE("The ratio table counts veterans but not pike-heavy, and is for mixed foot", "[ecw][foot][losses]") {
  CHECK(dice_of(foot("G7", 2, 1, {"veteran"}), 0, "ratio") == Dice{5, 3});
  CHECK(dice_of(foot("G7", 2, 1, {"pike-heavy"}), 0, "ratio") == Dice{4, 2});
  CHECK(dice_of(foot("G7", 4, 0), 1, "ratio") == Dice{3, 3});
  CHECK(dice_of(foot("G7", 0, 3), 1, "ratio") == Dice{5, 0});
}

TEST_CASE("Each preset has its own way to move and fire", "[ecw][foot][presets]") {
  const auto [preset, move_and_fire, reach, moved_fire, unloads] =
      GENERATE(table<std::string, std::string, int, int, bool>({
          {"2012", "", 1, 3, false},
          {"half-fire", "", 1, 2, false},
          {"2.67", "", 2, 0, false},
          {"2.68", "", 2, 3, true},
          {"2.68", "off", 2, 0, true},
          {"", "", 2, 3, true},
      }));
  CAPTURE(preset, move_and_fire);
  Layout layout{.blue = {foot("G7", 3, 1)}, .red = {foot("G5")}, .preset = preset};
  if (!move_and_fire.empty()) layout.switches["move_and_fire"] = move_and_fire;
  const Bench start = ordered(layout);
  CHECK(start.reach("G7") == reach);
  CHECK(start.dice_for("G7", "G5") == 3);

  Bench aside = start;
  aside.move("G7", "F7");
  CHECK(aside.dice_for("G7", "G5") == moved_fire);

  Bench closing = start;
  closing.move("G7", "G6");
  CHECK(closing.dice_for("G7", "G5") == 5);
  fight_to_no_effect(closing, "G7", "G5");
  CHECK(closing.piece("G7").unloaded == unloads);
}

TEST_CASE("Half fire halves after the marks and before the card and the ground", "[ecw][foot][presets]") {
  Bench bench = ordered({.blue = {foot("G8", 3, 1, {"veteran"}), {kLeader, "G8"}},
                         .red = {foot("G5"), foot("I7")},
                         .ground = {{"woods", {"G5"}}},
                         .blue_cards = {"leadership"},
                         .preset = "half-fire"});
  bench.move("G8", "G7");
  CHECK(bench.dice_for("G8", "I7") == (3 + 1) / 2 + 1);
  CHECK(bench.dice_for("G8", "G5") == (3 + 1) / 2 + 1 - 1);
}

TEST_CASE("A march of two hexes never comes next to an enemy, and allows no combat", "[ecw][foot][presets]") {
  Bench bench = ordered({.blue = {foot("G7")}, .red = {foot("G5")}, .preset = GENERATE("2.67", "2.68")});
  const NameSet hexes = bench.offered_hexes("G7");
  CHECK(hexes.contains("G6"));
  CHECK_FALSE(hexes.contains("H5"));
  // H6 is two hexes from the enemy, and can be reached through H7.
  bench.move("G7", "H6");
  CHECK(bench.dice_for("G7", "G5") == 0);
}

TEST_CASE("A march may start next to an enemy, but not pass one", "[ecw][foot][presets]") {
  const NameSet hexes = ordered({.blue = {foot("G6")}, .red = {foot("G5")}}).offered_hexes("G6");
  CHECK(hexes.contains("G8"));
  CHECK(hexes.contains("F6"));
  CHECK_FALSE(hexes.contains("E6"));
}

TEST_CASE("Firing unloads the firer alone, who reloads in a turn with no order", "[ecw][foot][reloading]") {
  Bench bench = ordered({.blue = {foot("G7")}, .red = {foot("G5")}, .blue_cards = {"assault-centre", "scout-centre"}});
  fight_to_no_effect(bench, "G7", "G5");
  CHECK_FALSE(bench.piece("G5").unloaded);
  bench.end_turn();
  bench.pass();
  REQUIRE(bench.piece("G7").unloaded);
  bench.play("scout-centre");

  Bench busy = bench;
  busy.order({"G7"});
  CHECK(busy.dice_for("G7", "G5") == 0);
  busy.end_turn();
  CHECK(busy.piece("G7").unloaded);

  bench.order({});
  CHECK_FALSE(bench.piece("G7").unloaded);
}

TEST_CASE("A melee unloads both sides, who reload in contact only by the switch", "[ecw][foot][reloading]") {
  const bool allowed = GENERATE(false, true);
  Layout layout{.blue = {foot("G6")}, .red = {foot("G5")}, .red_cards = {"evade"}};
  if (allowed) layout.switches["no_reload_in_contact"] = "off";
  Bench bench = ordered(layout);
  fight_to_no_effect(bench, "G6", "G5");
  bench.end_turn();
  REQUIRE(bench.piece("G5").unloaded);
  bench.play("evade");
  CHECK(bench.piece("G5").unloaded == !allowed);
  CHECK(bench.piece("G6").unloaded);
}

TEST_CASE("The unloaded penalty is for foot that was unloaded before the melee", "[ecw][foot][reloading]") {
  const bool penalty = GENERATE(false, true);
  Layout layout{.blue = {foot("G6"), foot("F6")}, .red = {foot("G5")}, .red_cards = {"scout-centre"}};
  if (penalty) layout.switches["unloaded_penalty"] = "on";
  Bench bench = ordered(layout);
  for (const auto& [attacker, reply] : {std::pair{"G6", 4}, {"F6", penalty ? 3 : 4}}) {
    bench.attack(attacker, "G5");
    CHECK(bench.dice() == 4);
    bench.roll();
    CHECK(bench.dice() == reply);
    bench.roll();
  }
  bench.end_turn();
  command(bench, "scout-centre", {"G5"});
  CHECK(bench.dice_for("G5", "G6") == (penalty ? 3 : 4));
}

TEST_CASE("Dragoons, guns and foot raised with no muskets are never unloaded", "[ecw][foot][reloading]") {
  Bench bench = ordered({.blue = {{"dragoons", "F7"}, {"artillery", "G7"}, foot("H5", 0, 2)}, .red = {foot("G5")}});
  for (Name unit : Words{"F7", "G7", "H5"}) {
    fight_to_no_effect(bench, unit, "G5");
    CHECK_FALSE(bench.piece(unit).unloaded);
  }
}

TEST_CASE("Only foot with pikes forms a stand, against horse, and as a square may", "[ecw][foot][stand]") {
  const auto offered = [](Name attacker, const Placed& target, int hand = 5, Name ground = "clear") {
    Bench bench = ordered({.blue = {{attacker, "G6", 4}}, .red = {target}, .ground = {{ground, {"G5"}}}, .hand = hand});
    bench.declare("G6", "G5");
    return bench.offers(Verb::FormSquare);
  };
  CHECK(offered("trotters", foot("G5")));
  CHECK(offered("mounted-dragoons", foot("G5")));
  CHECK(offered("trotters", foot("G5"), 3));
  CHECK_FALSE(offered("trotters", foot("G5"), 2));
  CHECK_FALSE(offered("trotters", foot("G5"), 5, "buildings"));
  CHECK_FALSE(offered("trotters", foot("G5", 3, 0)));
  CHECK_FALSE(offered("trotters", {"dragoons", "G5"}));
  CHECK_FALSE(offered("dragoons", foot("G5")));
}

TEST_CASE("A stand ties up a card, rolls its one die first, and cannot fall back", "[ecw][foot][stand]") {
  Bench bench = ordered({.blue = {rash("G6"), {kLeader, "G6"}}, .red = {foot("G5", 2, 1, {"veteran"})}});
  bench.declare("G6", "G5");
  bench.form_square();
  CHECK(bench.hand(kRed) == 4);
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 1);

  Bench bounced = bench;
  bounced.roll({Flag});
  CHECK(bounced.asks(Topic::Retreat));

  bench.roll();
  CHECK(bench.dice() == 1);
  bench.roll({Flag});
  CHECK(bench.blocks("G5") == 2);
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.combat_over());
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests::ecw
