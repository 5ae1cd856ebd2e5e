// The Civil War at a real table, where the app must ask what a map would know.

#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests::ecw {
namespace {

/// Hexes only name the pieces. The table also has woods.
Bench at_table(Layout layout) {
  layout.mode = Mode::Table;
  layout.ground = {{"woods", {"A1"}}};
  return ordered(layout);
}

void fight(Bench& bench, Name attacker, Name target, int range = 1) {
  bench.aim(attacker, target);
  if (bench.asks(Kind::Range, attacker)) bench.tell(Kind::Range, attacker, range);
  bench.say(Verb::Fight, attacker);
  if (bench.asks(Topic::React)) bench.say(Verb::Stand);
}

bool warns_of(const Bench& bench, Name attacker) {
  const Answer attack{.verb = Verb::Attack, .piece = bench.id(attacker), .target = bench.id("G5")};
  const View view = CommandHex::view(bench.setting(), bench.state, kBlue);
  return !CommandHex::choice(bench.setting(), view, bench.question, attack, 0).warning.empty();
}

/// F7, G7 and H7 have fired, Red has then attacked G6, and Blue has played its next card.
Bench all_unloaded(std::map<std::string, std::string> switches = {}) {
  Bench bench = at_table({.blue = {foot("F7"), foot("G7"), foot("H7"), foot("G6")},
                          .red = {{"artillery", "G5"}, {"dragoons", "F5"}},
                          .blue_cards = {"assault-centre", "scout-centre"},
                          .red_cards = {"scout-centre"},
                          .switches = std::move(switches)});
  for (Name unit : Words{"F7", "G7", "H7"}) {
    fight(bench, unit, "G5", 2);
    bench.roll();
  }
  bench.say(Verb::Done);
  CHECK(bench.asks(Topic::Draw));
  bench.end_turn();
  bench.play("scout-centre");
  fight(bench, "F5", "G6");
  bench.roll();
  bench.roll();
  bench.end_turn();
  bench.play("scout-centre");
  return bench;
}

NameSet unloaded(const Bench& bench) {
  NameSet names;
  for (const PieceId unit : bench.state.piece_ids()) {
    if (bench.state.pieces[unit].unloaded) names.insert(bench.setting().roster[unit].name);
  }
  return names;
}

TEST_CASE("A table is asked once a turn who reloads, and one answer settles it", "[ecw][table]") {
  Bench bench = all_unloaded();
  bench.say(Verb::Done);
  REQUIRE(bench.asks(Topic::Reload));
  CHECK(bench.offered_pieces(Verb::Reload) == NameSet{"F7", "G7", "H7", "G6"});
  SECTION("The app's guess") {
    bench.say(Verb::Done);
    CHECK(unloaded(bench) == NameSet{"G6"});
  }
  SECTION("The table knows better") {
    bench.answer({.verb = Verb::Reload, .piece = bench.id("F7"), .value = 0});
    bench.answer({.verb = Verb::Reload, .piece = bench.id("G6"), .value = 1});
    bench.say(Verb::Done);
    CHECK(unloaded(bench) == NameSet{"F7"});
  }
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("At a table, foot that attacked is not asked about, and contact follows the switch", "[ecw][table]") {
  Bench bench = all_unloaded({{"no_reload_in_contact", "off"}});
  bench.aim("F7", "G5");
  bench.tell(Kind::Range, "F7", 2);
  CHECK_FALSE(bench.offers(Verb::Fight));
  // The table wins, with a warning.
  const Answer fire{.verb = Verb::Fight, .piece = bench.id("F7")};
  REQUIRE(bench.question.allows(fire));
  CHECK(CommandHex::choice(bench.setting(), {bench.state}, bench.question, fire, 0).warning == "They are unloaded");
  bench.tell(Kind::Range, "F7", 1);
  bench.say(Verb::Fight, "F7");
  bench.roll();
  bench.say(Verb::Done);
  CHECK(bench.offered_pieces(Verb::Reload) == NameSet{"G7", "H7", "G6"});
  bench.say(Verb::Done);
  CHECK(unloaded(bench) == NameSet{"F7"});
}

TEST_CASE("A table is asked if foot moved only where the preset cares", "[ecw][table]") {
  const auto [preset, asked, dice] = GENERATE(table<std::string, bool, int>(
      {{"2012", false, 3}, {"half-fire", true, 2}, {"2.67", true, 0}, {"2.68", false, 3}}));
  CAPTURE(preset);
  Bench bench = at_table({.blue = {foot("G7", 3, 1)}, .red = {foot("G5")}, .preset = preset});
  bench.aim("G7", "G5");
  REQUIRE(bench.asks(Kind::Moved, "G7") == asked);
  if (asked) bench.tell(Kind::Moved, "G7", 1);
  if (bench.offers(Verb::Fight)) bench.say(Verb::Fight, "G7");
  CHECK(bench.dice() == dice);
}

TEST_CASE("A table is asked about a first round only when the two have just fought", "[ecw][table]") {
  Bench bench = at_table({.blue = {{"trotters", "G6"}}, .red = {{"gallopers", "G5"}}, .red_cards = {"scout-centre"}});
  fight(bench, "G6", "G5");
  bench.roll();
  CHECK(bench.dice() == 3 + 1);
  bench.roll();
  bench.end_turn();
  bench.play("scout-centre");
  CHECK(bench.dice_for("G5", "G6") == 3);
  bench.aim("G5", "G6");
  bench.tell(Kind::Continuing, "G5", 0);
  bench.say(Verb::Fight, "G5");
  CHECK(bench.dice() == 3 + 1);
}

TEST_CASE("At a table, horse may attack again after every win", "[ecw][table]") {
  Bench bench = at_table(
      {.blue = {{"trotters", "G6"}}, .red = {{"artillery", "F5", 1}, {"artillery", "G5", 1}, {"artillery", "H5", 1}}});
  for (Name target : Words{"F5", "G5", "H5"}) {
    fight(bench, "G6", target);
    bench.roll({Sabres});
    CHECK(bench.asks(Topic::BonusAttack));
  }
  CHECK(bench.banners(kBlue) == 3);
}

TEST_CASE("At a table, rash horse is let go or held, with its leader's help", "[ecw][table]") {
  Bench bench = at_table({.blue = {rash("G6"), {kLeader, "G6"}}, .red = {{"artillery", "G5", 1}}});
  fight(bench, "G6", "G5");
  bench.roll({Sabres});
  CHECK_FALSE(bench.offers(Verb::Done));
  bench.say(Verb::Rein, "G6");
  const bool led = GENERATE(true, false);
  bench.tell(Kind::LeaderWith, "G6", led ? bench.id("leader G6") : PieceId{kNone});
  bench.roll({Sabres});
  CHECK_THAT(bench.prompt(), ContainsSubstring(led ? "do G6 attack again?" : "G6 must attack again"));
}

TEST_CASE("At a table, a failed caracole and an evasion need no answer about falling back", "[ecw][table]") {
  Bench bench = at_table(
      {.blue = {{"trotters", "G6"}}, .red = {foot("G5")}, .red_cards = {"evade"}, .switches = {{"caracole", "on"}}});
  bench.aim("G6", "G5");
  bench.say(Verb::Caracole);
  bench.say(Verb::Fight, "G6");
  const bool evades = GENERATE(true, false);
  if (evades) {
    play_evade(bench);
  } else {
    bench.say(Verb::Stand);
    bench.roll();
    bench.roll();
  }
  CHECK(bench.asks(Topic::Attacks));
  CHECK_THAT(bench.log(), ContainsSubstring(evades ? "G5 may fall back 1 hex" : "G6 may fall back 1 hex"));
}

TEST_CASE("At a table, dragoons dismount to fire, and mount again only as Bold Dragoons", "[ecw][table]") {
  const std::string card = GENERATE("assault-centre", "bold-dragoons");
  Bench bench = at_table({.blue = {{"mounted-dragoons", "G7"}}, .red = {foot("G5")}, .blue_cards = {card}});
  bench.say(Verb::Change, "G7");
  CHECK_FALSE(bench.offers(Verb::Change));
  fight(bench, "G7", "G5", 2);
  CHECK(bench.dice() == 2);
  bench.roll();
  CHECK(bench.offers(Verb::Change) == (card == "bold-dragoons"));
  CHECK_FALSE(bench.offers(Verb::Attack, "G7"));
}

TEST_CASE("At a table, dragoons that rode into woods and dismounted cannot take ground", "[ecw][table]") {
  Bench bench = at_table({.blue = {{"mounted-dragoons", "G7"}}, .red = {{"artillery", "G5", 1}}});
  bench.say(Verb::Change, "G7");
  bench.aim("G7", "G5");
  bench.tell(Kind::Range, "G7", 1);
  bench.tell(Kind::Ground, "G7", bench.ground("woods"));
  const int moved = GENERATE(0, 1);
  bench.tell(Kind::Moved, "G7", moved);
  bench.say(Verb::Fight, "G7");
  bench.roll({Sabres});
  CHECK(bench.happened(Happening::MayAdvance) == (moved == 0));
}

TEST_CASE("At a table, dragoons that dismount have used a cavalry order, not an infantry one", "[ecw][table]") {
  Bench bench = dealt({.blue = {{"mounted-dragoons", "G7"}, foot("F7"), {"trotters", "H7"}},
                       .red = {foot("G5")},
                       .blue_cards = {"the-lord-is-with-us"},
                       .mode = Mode::Table});
  bench.play("the-lord-is-with-us");
  bench.roll({Infantry, Cavalry});
  bench.say(Verb::Change, "G7");
  CHECK_FALSE(warns_of(bench, "F7"));
  CHECK(warns_of(bench, "H7"));
  CHECK(bench.dice_for("G7", "G5") == 2 + 1);
}

TEST_CASE("A table names the units caught in a blast, and says if a leader is there", "[ecw][table]") {
  Bench bench = dealt({.blue = {foot("G6")},
                       .red = {{"artillery", "G5"}, foot("H5"), {kLeader, "H5"}},
                       .blue_cards = {"the-devils-match"},
                       .mode = Mode::Table});
  bench.play("the-devils-match");
  bench.roll({Sabres});
  CHECK(bench.offered_pieces(Verb::Caught) == NameSet{"G6", "A9", "H5", "M1"});
  bench.say(Verb::Caught, "H5");
  bench.say(Verb::Caught, "G6");
  bench.say(Verb::Done);
  bench.roll({Infantry});
  bench.roll({Flag});
  bench.tell(Kind::LeaderWith, "H5", bench.id("leader H5"));
  CHECK(bench.blocks("G6") == 2);
  CHECK(bench.banners(kBlue) == 1);
  CHECK(bench.asks(Topic::Draw));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests::ecw
