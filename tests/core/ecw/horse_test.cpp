// Horse: its three kinds, first rounds, breakthroughs, rash cavaliers and the caracole.

#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests::ecw {
namespace {

Placed last_block(Name hex) { return {"artillery", hex, 1}; }

/// The attack is declared, and its one hit destroys the target.
void ride_down(Bench& bench, Name attacker, Name target) {
  bench.attack(attacker, target);
  bench.roll({Sabres});
}

Bench caracole(Layout layout) {
  layout.switches["caracole"] = "on";
  Bench bench = ordered(layout);
  bench.aim("G6", "G5");
  bench.say(Verb::Caracole);
  if (bench.asks(Topic::Declare)) bench.say(Verb::Fight, "G6");
  return bench;
}

Bench pistols(const Layout& layout) {
  Bench bench = caracole(layout);
  if (bench.asks(Topic::React)) bench.say(Verb::Stand);
  return bench;
}

TEST_CASE("Each kind of horse has its own move and dice, and none fires", "[ecw][horse]") {
  const auto [type, reach, after_two, after_three] = GENERATE(table<std::string, int, int, int>({
      {"cuirassiers", 2, 1, 0},
      {"trotters", 3, 0, 0},
      {"gallopers", 3, 1, 1},
  }));
  const int blocks = GENERATE(2, 4);
  CAPTURE(type, blocks);
  Bench bench = ordered({.blue = {{type, "E5", blocks}}, .red = {foot("H5"), foot("H4"), foot("E3")}});
  CHECK(bench.reach("E5") == reach);
  CHECK(bench.dice_for("E5", "E3") == 0);
  Bench near = bench;
  near.move("E5", "G5");
  CHECK(near.dice_for("E5", "H5") == blocks + after_two);
  if (reach < 3) return;
  bench.move("E5", "G4");
  CHECK(bench.dice_for("E5", "H5") == (after_three == 0 ? 0 : blocks + after_three));
}

TEST_CASE("Gallopers have a die for the first round, in a battle back too, and one for being rash", "[ecw][horse]") {
  Bench bench = ordered({.blue = {rash("G6")},
                         .red = {{"gallopers", "G5"}, {"gallopers", "H5"}},
                         .blue_cards = {"assault-centre", "scout-centre"},
                         .red_cards = {"assault-centre", "evade"}});
  bench.attack("G6", "G5");
  CHECK(bench.dice() == 3 + 1 + 1);
  bench.roll();
  CHECK(bench.dice() == 3 + 1);
  bench.roll();
  bench.end_turn();

  SECTION("The same two, in the same hexes, in the next turn") {
    command(bench, "assault-centre", {"G5", "H5"});
    CHECK(bench.dice_for("H5", "G6") == 3 + 1);
    bench.attack("G5", "G6");
    CHECK(bench.dice() == 3);
    bench.roll();
    CHECK(bench.dice() == 3 + 1);
  }
  SECTION("From another hex") {
    command(bench, "assault-centre", {"G5"});
    bench.move("G5", "F6");
    CHECK(bench.dice_for("G5", "G6") == 3 + 1);
  }
  SECTION("After a turn with no melee") {
    bench.play("evade");
    bench.end_turn();
    command(bench, "scout-centre", {"G6"});
    CHECK(bench.dice_for("G6", "G5") == 3 + 1 + 1);
  }
}

TEST_CASE("Horse and mounted dragoons may retire before foot, but not before horse", "[ecw][horse]") {
  const std::string type = GENERATE("cuirassiers", "trotters", "gallopers", "mounted-dragoons");
  Bench bench = ordered({.blue = {foot("G6"), {"trotters", "F6"}}, .red = {{type, "G5"}}});
  Bench charged = bench;
  charged.declare("F6", "G5");
  CHECK_FALSE(charged.offers(Verb::Retire));
  bench.declare("G6", "G5");
  bench.say(Verb::Retire);
  bench.roll({Cavalry, Sabres, Flag});
  CHECK(bench.blocks("G5") == 2);
  CHECK(bench.offered_hexes("G5") == NameSet{"F3", "G3", "H3"});
}

TEST_CASE("Breakthroughs have no limit, and each attack has dice of its own", "[ecw][horse]") {
  Bench bench = ordered(
      {.blue = {{"trotters", "E5"}}, .red = {last_block("F5"), last_block("H5"), last_block("J5"), last_block("L5")}});
  std::vector<ChanceKey> keys;
  for (const auto& [target, beyond] : {std::pair{"F5", "G5"}, {"H5", "I5"}, {"J5", "K5"}, {"L5", "M5"}}) {
    bench.attack("E5", target);
    CHECK(bench.dice() == 3);
    CHECK_FALSE(std::ranges::contains(keys, bench.question.key));
    keys.push_back(bench.question.key);
    bench.roll({Sabres});
    CHECK(bench.offers(Verb::Done));
    bench.move("E5", beyond);
  }
  CHECK(bench.banners(kBlue) == 4);
}

TEST_CASE("Rash horse must break through to where it can attack, and must attack", "[ecw][horse][rash]") {
  Bench bench = ordered({.blue = {rash("E5")}, .red = {last_block("F5"), last_block("H5")}});
  ride_down(bench, "E5", "F5");
  CHECK_FALSE(bench.offers(Verb::Done));
  CHECK(bench.offered_hexes("E5") == NameSet{"G5"});
  bench.move("E5", "G5");
  // With one target there is nothing to ask.
  REQUIRE(bench.asks(Topic::Declare));
  bench.say(Verb::Fight, "E5");
  CHECK(bench.dice() == 3 + 1 + 1);
  bench.roll({Sabres});
  CHECK_FALSE(bench.offers(Verb::Done));
  CHECK(bench.offers(Verb::Rein));
  CHECK(bench.offered_hexes("E5").size() == 7);
}

TEST_CASE("The owner of rash horse picks the target", "[ecw][horse][rash]") {
  Bench bench = ordered({.blue = {rash("E5")}, .red = {last_block("F5"), foot("H5"), foot("G4")}});
  ride_down(bench, "E5", "F5");
  bench.move("E5", "G5");
  REQUIRE(bench.asks(Topic::BonusAttack));
  CHECK(bench.question.options.size() == 2);
  CHECK_FALSE(bench.offers(Verb::Done));
}

TEST_CASE("Rash horse need not attack into buildings, woods or earthworks", "[ecw][horse][rash]") {
  const auto [ground, cover] = GENERATE(table<std::string, bool>({{"buildings", true},
                                                                  {"church", true},
                                                                  {"woods", true},
                                                                  {"earthworks", true},
                                                                  {"fields", false},
                                                                  {"hill", false}}));
  CAPTURE(ground);
  Layout layout{.blue = {rash("E5")}, .red = {last_block("F5"), foot("H5")}, .ground = {{ground, {"H5"}}}};
  if (ground == "earthworks") layout.works = {{"H5", {0, 1, 2, 3, 4, 5}}};
  Bench bench = ordered(layout);
  ride_down(bench, "E5", "F5");
  CHECK_FALSE(bench.offers(Verb::Done));
  CHECK(bench.offered_hexes("E5").contains("F5") == cover);
  bench.move("E5", "G5");
  CHECK(bench.offers(Verb::Done) == cover);
}

TEST_CASE("Cavalry or a flag holds rash horse, and sabres too with a leader", "[ecw][horse][rash]") {
  const bool led = GENERATE(false, true);
  const Symbol face = GENERATE(Infantry, Cavalry, Artillery, Flag, Sabres);
  CAPTURE(led, face);
  Layout layout{.blue = {rash("E5")}, .red = {last_block("F5"), foot("H5"), foot("G4")}};
  if (led) layout.blue.push_back({kLeader, "E5"});
  Bench bench = ordered(layout);
  ride_down(bench, "E5", "F5");
  bench.say(Verb::Rein, "E5");
  CHECK(bench.dice() == 1);
  bench.roll({face});
  const bool held = face == Cavalry || face == Flag || (led && face == Sabres);
  CHECK_FALSE(bench.offers(Verb::Rein));
  CHECK(bench.offers(Verb::Done) == held);
  bench.move("E5", "G5");
  CHECK(bench.offers(Verb::Done) == held);
}

TEST_CASE("Only cuirassiers and trotters caracole, by the switch, and only at a unit", "[ecw][caracole]") {
  const auto offered = [](Name type, Name target, bool on) {
    Layout layout{.blue = {{type, "G6"}}, .red = {{target, "G5"}}};
    if (on) layout.switches["caracole"] = "on";
    Bench bench = ordered(layout);
    bench.aim("G6", target == kLeader ? "leader G5" : "G5");
    return bench.offers(Verb::Caracole);
  };
  CHECK(offered("cuirassiers", "foot", true));
  CHECK(offered("trotters", "gallopers", true));
  CHECK_FALSE(offered("trotters", "foot", false));
  CHECK_FALSE(offered("trotters", kLeader, true));
  CHECK_FALSE(offered("gallopers", "foot", true));
  CHECK_FALSE(offered("mounted-dragoons", "foot", true));
}

TEST_CASE("A caracole that hits brings on a melee, which is not a first round", "[ecw][caracole]") {
  Bench bench =
      pistols({.blue = {{"cuirassiers", "G6"}}, .red = {{"gallopers", "G5"}}, .blue_cards = {"cavalry-charge"}});
  CHECK(bench.dice() == 1);
  const ChanceKey first = bench.question.key;
  bench.roll({Cavalry});
  CHECK(bench.blocks("G5") == 2);
  CHECK(bench.roller() == "G6");
  CHECK(bench.dice() == 3 + 1 + 1);
  CHECK(bench.question.key != first);
  bench.roll({Sabres});
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 1);
}

TEST_CASE("A caracole's flag waits for the melee, and cannot be ignored", "[ecw][caracole]") {
  Bench bench = pistols({.blue = {{"trotters", "G6"}}, .red = {foot("G5"), {kLeader, "G5"}, foot("F5"), foot("H5")}});
  bench.roll({Flag});
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.dice() == 3);
  Bench alone = bench;
  alone.roll();
  CHECK(alone.offered_hexes("G5") == NameSet{"F4", "G4"});
  bench.roll({Flag});
  CHECK(bench.ignorable() == 1);
  bench.ignore_flags(0);
  CHECK(bench.reach("G5") == 2);
}

TEST_CASE("A caracole that fails gets one die in reply, and may fall back or stay", "[ecw][caracole]") {
  Bench bench = pistols({.blue = {{"trotters", "G6"}}, .red = {rash("G5")}, .red_cards = {"scout-centre"}});
  bench.roll({GENERATE(Sabres, Infantry)});
  CHECK(bench.blocks("G5") == 3);
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 1);

  Bench driven_off = bench;
  driven_off.roll({Flag});
  driven_off.move("G6", "G7");
  CHECK(driven_off.combat_over());

  bench.roll({Sabres});
  CHECK(bench.blocks("G6") == 2);
  CHECK(bench.offered_hexes("G6") == NameSet{"G7", "H7"});
  bench.end_turn();
  command(bench, "scout-centre", {"G5"});
  CHECK(bench.dice_for("G5", "G6") == 3 + 1);
}

TEST_CASE("Ground may leave a caracole no die, and guns have none to reply with", "[ecw][caracole]") {
  const Bench uphill = pistols({.blue = {{"trotters", "G6"}}, .red = {foot("G5")}, .ground = {{"hill", {"G5"}}}});
  CHECK(uphill.roller() == "G5");
  CHECK(uphill.dice() == 1);
  CHECK_THAT(uphill.log(), ContainsSubstring("The caracole has failed."));

  Bench guns = pistols({.blue = {{"trotters", "G6"}}, .red = {{"artillery", "G5"}}});
  guns.roll();
  CHECK(guns.asks(Topic::Withdraw));
}

TEST_CASE("A caracole that destroys its target is a won melee", "[ecw][caracole]") {
  Bench bench = pistols({.blue = {{"trotters", "G6"}}, .red = {last_block("G5")}});
  bench.roll({Artillery});
  CHECK(bench.banners(kBlue) == 1);
  CHECK(bench.asks(Topic::Advance));
}

TEST_CASE("A stand that drives off the horse still takes the caracole's flag", "[ecw][caracole]") {
  Bench bench = caracole({.blue = {{"trotters", "G6"}}, .red = {foot("G5")}});
  bench.form_square();
  CHECK(bench.roller() == "G6");
  bench.roll({Flag});
  CHECK(bench.roller() == "G5");
  bench.roll({Flag});
  bench.move("G6", "G7");
  CHECK(bench.blocks("G5") == 2);
  CHECK(bench.combat_over());
}

TEST_CASE("A caracole may be evaded", "[ecw][caracole]") {
  Bench bench = caracole({.blue = {{"trotters", "G6"}}, .red = {foot("G5")}, .red_cards = {"evade"}});
  play_evade(bench);
  bench.move("G5", "G4");
  CHECK(bench.combat_over());
  CHECK_FALSE(bench.happened(Happening::Rolled));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests::ecw
