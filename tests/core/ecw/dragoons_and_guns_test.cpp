// Dragoons and artillery.

#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests::ecw {
namespace {

TEST_CASE("Mounted dragoons ride 3, or up to 2 and dismount, and fire only on foot", "[ecw][dragoons]") {
  Bench bench = ordered({.blue = {{"mounted-dragoons", "E5"}}, .red = {foot("I5")}});
  CHECK(bench.reach("E5") == 3);
  Bench far = bench;
  far.move("E5", "H5");
  CHECK_FALSE(far.offers(Verb::Change));
  CHECK(far.dice_for("E5", "I5") == 2);

  bench.move("E5", "G5");
  CHECK(bench.dice_for("E5", "I5") == 0);
  bench.say(Verb::Change, "E5");
  CHECK_FALSE(bench.offers(Verb::Move));
  CHECK_FALSE(bench.offers(Verb::Change));
  CHECK(bench.dice_for("E5", "I5") == 2);
}

TEST_CASE("Dragoons on foot walk 1, or mount and go 2", "[ecw][dragoons]") {
  Bench bench = ordered({.blue = {{"dragoons", "E5"}}, .red = {foot("H5")}});
  CHECK(bench.reach("E5") == 1);
  CHECK(bench.dice_for("E5", "H5") == 0);
  Bench walking = bench;
  walking.move("E5", "F5");
  CHECK_FALSE(walking.offers(Verb::Change));
  CHECK(walking.dice_for("E5", "H5") == 2);

  bench.say(Verb::Change, "E5");
  CHECK(bench.reach("E5") == 2);
  bench.move("E5", "G5");
  CHECK_FALSE(bench.offers(Verb::Change));
  CHECK(bench.dice_for("E5", "H5") == 2);
}

TEST_CASE("Dragoons have half a die a block, rounded up", "[ecw][dragoons]") {
  const auto [blocks, dice] = GENERATE(table<int, int>({{1, 1}, {2, 1}, {3, 2}, {4, 2}}));
  const Bench bench =
      ordered({.blue = {{"dragoons", "G7", blocks}, {"dragoons", "F5", blocks}, {"mounted-dragoons", "H5", blocks}},
               .red = {foot("G5")}});
  for (Name unit : Words{"G7", "F5", "H5"}) CHECK(bench.dice_for(unit, "G5") == dice);
}

TEST_CASE("Dragoons fight on arrival in any ground, where foot cannot", "[ecw][dragoons]") {
  const std::string ground =
      GENERATE("woods", "fields", "walled-garden", "buildings", "windmill", "walled-farm", "church", "castle");
  const std::string type = GENERATE("dragoons", "mounted-dragoons", "foot");
  CAPTURE(ground, type);
  Bench bench = ordered({.blue = {{type, "G8"}}, .red = {foot("G5")}, .ground = {{ground, {"G7"}}}});
  bench.move("G8", "G7");
  if (type == "mounted-dragoons") bench.say(Verb::Change, "G8");
  CHECK(bench.dice_for("G8", "G5") == (type == "foot" ? 0 : 2));
}

TEST_CASE("Dice and ground treat dragoons as cavalry when mounted, and otherwise as infantry", "[ecw][dragoons]") {
  const bool mounted = GENERATE(false, true);
  const std::string type = mounted ? "mounted-dragoons" : "dragoons";
  Bench bench = ordered(
      {.blue = {{type, "G6"}, foot("E5", 4, 0)}, .red = {foot("H6"), {type, "E3"}}, .ground = {{"woods", {"H6"}}}});
  CHECK(bench.dice_for("G6", "H6") == (mounted ? 0 : 1));
  bench.attack("E5", "E3");
  bench.roll({Infantry, Infantry, Cavalry});
  CHECK(bench.blocks("E3") == (mounted ? 2 : 1));
}

TEST_CASE("Dragoons take the ground but never break through", "[ecw][dragoons]") {
  Bench bench = ordered(
      {.blue = {{GENERATE("dragoons", "mounted-dragoons"), "G6"}}, .red = {{"artillery", "G5", 1}, foot("G4")}});
  bench.attack("G6", "G5");
  bench.roll({Sabres});
  CHECK(bench.offered_hexes("G6") == NameSet{"G5"});
  bench.move("G6", "G5");
  CHECK_FALSE(bench.offers(Verb::Attack));
}

TEST_CASE("Fields hinder as woods do, but do not block sight", "[ecw][guns]") {
  const Bench bench = ordered(
      {.blue = {{"artillery", "E5"}, {"trotters", "H5"}}, .red = {foot("G5")}, .ground = {{"fields", {"F5", "G5"}}}});
  CHECK(bench.dice_for("E5", "G5") == 2 - 1);
  CHECK(bench.dice_for("H5", "G5") == 3 - 2);
}

TEST_CASE("Guns fire a die a block from 2 to 4 hexes, or move 1", "[ecw][guns]") {
  const int blocks = GENERATE(1, 2);
  const auto [target, in_range] =
      GENERATE(table<std::string, bool>({{"F5", false}, {"G5", true}, {"H5", true}, {"I5", true}, {"J5", false}}));
  CAPTURE(blocks, target);
  Bench bench = ordered({.blue = {{"artillery", "E5", blocks}}, .red = {foot(target)}});
  CHECK(bench.dice_for("E5", target) == (in_range ? blocks : 0));
  CHECK(bench.reach("E5") == 1);
  bench.move("E5", "E4");
  CHECK(bench.dice_for("E5", target) == 0);
}

TEST_CASE("No card gives guns a melee die", "[ecw][guns]") {
  const std::string card = GENERATE("bombard", "push", "leadership");
  const Bench bench =
      ordered({.blue = {{"artillery", "G6"}, {kLeader, "G6"}}, .red = {foot("G5")}, .blue_cards = {card}});
  CHECK(bench.happened(Happening::Ordered));
  CHECK(bench.dice_for("G6", "G5") == 0);
}

TEST_CASE("Guns do not battle back, and are destroyed when overrun", "[ecw][guns]") {
  Bench bench = ordered({.blue = {foot("G6"), foot("F6")}, .red = {{"artillery", "G5"}}});
  bench.attack("G6", "G5");
  bench.roll({Artillery});
  CHECK(bench.combat_over());
  bench.attack("F6", "G5");
  bench.roll({Sabres});
  CHECK(bench.piece("G5").status == Status::Lost);
  CHECK(bench.banners(kBlue) == 1);
}

TEST_CASE("There is no combined arms attack", "[ecw][guns]") {
  Bench bench = ordered(
      {.blue = {foot("G6"), {"artillery", "E5"}}, .red = {foot("G5")}, .mode = GENERATE(Mode::Map, Mode::Table)});
  REQUIRE(bench.dice_for("E5", "G5") == 2);
  bench.aim("G6", "G5");
  if (bench.asks(Kind::Range, "G6")) bench.tell(Kind::Range, "G6", 1);
  CHECK_FALSE(bench.offers(Verb::JoinGuns));
}

TEST_CASE("A unit that cannot act gives the true reason", "[ecw][words]") {
  Bench bench = ordered({.blue = {{"artillery", "H5"}, foot("G8"), foot("E5", 0, 2), {"mounted-dragoons", "F7"}},
                         .red = {foot("G5")},
                         .preset = "2.67"});
  bench.say(Verb::Change, "F7");
  CHECK(bench.why_not("F7") == "F7 ended their move by dismounting.");
  bench.move("G8", "G7");
  bench.say(Verb::Done);
  CHECK_THAT(bench.why_not("H5"), ContainsSubstring("cannot fire") && ContainsSubstring("no melee dice"));
  CHECK(bench.why_not("G7") == "G8 have moved, so they may melee but not fire.");
  CHECK(bench.why_not("E5") == "E5 have no muskets to fire.");
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests::ecw
