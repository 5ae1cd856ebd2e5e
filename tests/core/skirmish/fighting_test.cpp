#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Five Reds at one end of a row of these marks and three Blues at the other, as the Reds come to fire.
Bench range(const std::string& row, const std::string& firers = "regulars", const std::string& targets = "men-at-arms",
            const std::map<std::string, std::string>& switches = {}) {
  Bench bench(
      {.rows = {row, std::string(row.size(), 'R')},
       .reds = {fmt::format("Firers {} 5 A1", firers)},
       .blues = {fmt::format("Targets {} 3 {}1", targets, std::string(1, static_cast<char>('A' + row.size() - 1)))},
       .switches = switches});
  bench.tap({"Done moving"});
  if (bench.question() == "Blues: which group fires?") bench.tap({"Done firing"});
  return bench;
}

bool can_fire(const std::string& row, const std::string& firers = "regulars") {
  return range(row, firers).offers("Firers");
}

TEST_CASE("Skirmish: both orders of a turn", "[skirmish]") {
  const auto steps = [](const std::string& order, bool reds_first) {
    Bench bench({.reds = {"Men regulars 1 E6"}, .blues = {"Foes natives 1 E4"}, .switches = {{"turn_order", order}}});
    bench.battle().undo();
    bench.tap({reds_first ? "Reds" : "Blues"});
    std::vector<std::string> seen;
    while (bench.scene().turn == 1) {
      seen.push_back(bench.question().substr(0, 1) + bench.scene().step);
      bench.tap({bench.scene().step == "Fire" ? "Done firing" : "Done moving"});
    }
    return joined(seen, " ");
  };
  CHECK(steps("fire-between", true) == "RMoves BFire RFire BMoves");
  CHECK(steps("fire-between", false) == "BMoves RFire BFire RMoves");
  CHECK(steps("moves-first", true) == "RMoves BMoves RFire BFire");
}

TEST_CASE("Skirmish: range and sight", "[skirmish]") {
  for (const char* kind : {"regulars", "archers", "crossbowmen", "slingers"})
    CHECK((can_fire(".....", kind) && !can_fire("......", kind)));
  for (const char* kind : {"sailors", "spearmen"}) CHECK((can_fire("...", kind) && !can_fire("....", kind)));
  CHECK_FALSE(can_fire("..", "men-at-arms"));
  for (const char* row : {".T.", ".B.", ".L.", ".R.", ".X.", ".^."}) CHECK_FALSE(can_fire(row + std::string(".")));
  for (const char* row : {"T.T", "B.B", ".sw#.", ".m~=.", ".+f.", "^^.", ".^^"}) CHECK(can_fire(row));
  CHECK_FALSE(can_fire("^T.."));
}

TEST_CASE("Skirmish: a refused shot says why, and points at what is in the way", "[skirmish]") {
  Bench bench({.rows = {".......", "...T...", ".......", ".......", "......."},
               .reds = {"Men regulars 5 D4", "Friends sailors 1 B4"},
               .blues = {"Hidden men-at-arms 1 D1", "Screened men-at-arms 1 A4", "Plain men-at-arms 1 G4"}});
  bench.pass_until("Reds: which group fires");
  CHECK(bench.reach({"Men"}) == Cells{"Plain"});
  bench.tap({"Men"});
  CHECK(bench.why("D1").reason == "The line to Hidden is blocked by the forest at D2.");
  CHECK(bench.names(bench.why("D1").cells) == Cells{"D2"});
  CHECK(bench.why("A4").reason == "The line to Screened is blocked by Friends at B4.");
  CHECK(bench.why("G4").reason.empty());
  CHECK(bench.tap({"Friends"}).why("G4").reason == "Plain are 5 squares away, and Friends reach 2.");
  CHECK(bench.tap({"Men", "Plain", "0"}).why("D4").reason == "Men have fired this turn.");
}

TEST_CASE("Skirmish: a volley", "[skirmish]") {
  Bench open = range("...");
  CHECK(open.tap({"Firers", "Targets"}).question() == "Reds: roll 5 dice at Targets. How many show 6?");
  // Five hits on three men.
  CHECK(open.tap({"5"}).question() == "Blues: roll 3 dice to save Targets. How many show 1 to 3?");
  CHECK(open.tap({"2"}).men("Targets") == 1);
  for (const char* row : {"T.T", "B.B", "s.s", "w.w", "#.#"}) {
    Bench covered = range(row);
    CHECK_THAT(covered.tap({"Firers", "Targets"}).question(), ContainsSubstring("show 5 or 6?"));
    CHECK_THAT(covered.tap({"1"}).question(), ContainsSubstring("show 1 or 2?"));
  }
  for (const char* row : {"^.^", "m.m", "~.~", "+.+"})
    CHECK(range(row).tap({"Firers"}).choice("Targets").detail == "5 dice, hitting on 6; 4 to 6 saves");
}

TEST_CASE("Skirmish: the armour table, and cover's 1 against fire", "[skirmish]") {
  const auto save = [](const std::string& row, const std::string& kind) {
    return range(row, "regulars", kind, {{"armour", "on"}}).tap({"Firers", "Targets", "1"}).scene().prompt.working;
  };
  CHECK(save("...", "regulars") == "1 die: 6 saves");
  CHECK(save("...", "spearmen") == "1 die: 5 or 6 saves");
  CHECK(save("...", "men-at-arms") == "1 die: 4 to 6 saves");
  CHECK(save("...", "cavalry") == "1 die: 5 or 6 saves, but a 6 loses the horse");
  CHECK(save("...", "knights") == "1 die: 4 to 6 saves, but a 4 loses the horse");
  CHECK(save("..T", "regulars") == "1 die in cover: 5 or 6 saves");
  CHECK(save("..T", "knights") == "1 die in cover: 3 to 6 saves, but a 4 loses the horse");
}

TEST_CASE("Skirmish: an unhorsed rider slows his group, until the others leave him", "[skirmish]") {
  Bench bench({.reds = {"Firers regulars 5 A5"}, .blues = {"Knights knights 4 A1"}, .switches = {{"armour", "on"}}});
  bench.pass_until("Reds: which group fires").tap({"Firers", "Knights", "2", "0", "1"});
  CHECK(bench.piece("Knights").states == std::vector<std::string>{"1 on foot"});
  CHECK((bench.reach({"Knights"}).contains("C1") && !bench.reach({"Knights"}).contains("D1")));
  bench.tap({"Knights", "3", "E1"});
  CHECK((bench.piece("Knights B").pictogram == "knights" && bench.piece("Knights").pictogram == "swordsmen"));
}

TEST_CASE("Skirmish: the officer may be among the fallen", "[skirmish]") {
  Layout layout{.reds = {"Firers regulars 5 A5"}, .blues = {"Guards men-at-arms 4 A1 Colonel"}};
  const auto volley = [&] {
    Bench bench(layout);
    bench.pass_until("Reds: which group fires").tap({"Firers", "Guards", "2", "2"});
    return bench;
  };
  Bench bench = volley();
  CHECK(bench.question() == "Blues: roll 4 dice, one of them for Colonel. Is his among the 2 lowest?");
  CHECK((bench.tap({"Yes"}).piece("Guards").badges.empty() && bench.men("Guards") == 2));
  CHECK_THAT(bench.log(), ContainsSubstring("Colonel is among the fallen."));
  CHECK(volley().tap({"No"}).piece("Guards").badges.size() == 1);
  layout.switches = {{"officers", "off"}};
  CHECK(volley().question() == "Blues: which group moves?");
}

Layout melee() { return {.reds = {"Men regulars 3 E7", "Rest men-at-arms 1 A9"}, .blues = {"Foes men-at-arms 5 E4"}}; }

TEST_CASE("Skirmish: an attack takes three taps, and the move must reach the enemy's own place", "[skirmish]") {
  Layout layout = melee();
  Bench bench(layout);
  CHECK(bench.reach({"Men", "Foes"}) == Cells{"D5", "E5", "F5"});
  CHECK(bench.tap({"Men", "Foes", "E5"}).question() == "Reds: fight the melee. How many of Men fell?");
  CHECK((bench.tap({"1", "2"}).men("Men") == 2 && bench.men("Foes") == 3 && bench.place("Men") == "E5"));
  layout.rows[3] = "....^....";
  CHECK_FALSE(Bench(layout).reach({"Men"}).contains("Foes"));
}

TEST_CASE("Skirmish: the switches of a melee", "[skirmish]") {
  const auto attack = [](const std::map<std::string, std::string>& switches, const std::string& friends = "A9") {
    Layout layout = melee();
    layout.rows[3] = "....T....";
    layout.reds[1] = "Rest men-at-arms 1 " + friends;
    layout.switches = switches;
    Bench bench(layout);
    bench.tap({"Men", "Foes", "E5"});
    return bench;
  };
  const auto working = [](const Bench& bench) { return bench.scene().prompt.working; };
  CHECK(working(attack({})) ==
        "3 against 5, +1 to the attackers for impetus. For the lower man of a pair, 4 to 6 saves");
  CHECK(working(attack({{"impetus", "off"}, {"melee_saves", "off"}})) ==
        "3 against 5. For the lower man of a pair, there is no save");
  CHECK_THAT(working(attack({{"flank", "on"}}, "D3")),
             ContainsSubstring("+2 to the attackers for impetus and the flank"));
  CHECK_THAT(working(attack({{"flank", "on"}})), ContainsSubstring("+1 to"));
  CHECK_THAT(working(attack({}, "D3")), ContainsSubstring("+1 to"));
  CHECK_THAT(working(attack({{"armour", "on"}})), ContainsSubstring("attacker, 6 saves; for a defender, 4 to 6 saves"));
  CHECK(attack({{"morale", "off"}}).tap({"0", "0"}).question() == "Reds: which group moves?");
}

TEST_CASE("Skirmish: morale, routs and rallies", "[skirmish]") {
  Layout layout = melee();
  layout.blues = {"Foes regulars 5 E4", "Others men-at-arms 1 I1"};
  layout.rows[2] = "....s....";
  Bench bench(layout);
  CHECK(bench.tap({"Men", "Foes", "E5", "0", "0"}).question() == "Reds: roll a die each for morale. Who is lower?");
  SECTION("the attackers can lose it too") { CHECK(bench.tap({"Men"}).place("Men").ends_with('6')); }
  SECTION("4 to 6 is good order") {
    CHECK(bench.tap({"Foes", "4"}).place("Foes") == "E3");
    CHECK(bench.tap({"Done moving"}).question() == "Blues: which group fires?");
  }
  SECTION("1 to 3 is a rout: no fire and no move this turn, and then a roll each move") {
    CHECK(bench.tap({"Foes", "3", "Done moving"}).question() == "Reds: which group fires?");
    CHECK(bench.tap({"Done firing"}).why("E3").reason == "Foes are routed, and must rally first.");
    bench.pass_until("Blues: roll a die to rally Foes");
    CHECK(bench.scene().turn == 2);
    SECTION("rallied") { CHECK(bench.tap({"4"}).offers("Foes")); }
    SECTION("running a full move, and then off the field") {
      CHECK(bench.tap({"3"}).place("Foes").ends_with('1'));
      CHECK(bench.pass_until("Blues: roll a die to rally Foes").tap({"1"}).men("Foes") == 0);
      CHECK_THAT(bench.log(), ContainsSubstring("Foes run off the field: 5 men lost."));
    }
  }
}

TEST_CASE("Skirmish: a group that cannot fall back stays, routed", "[skirmish]") {
  Layout layout = melee();
  layout.rows[2] = "...RRR...";
  Bench bench(layout);
  bench.tap({"Men", "Foes", "E5", "0", "0", "Foes"});
  CHECK((bench.place("Foes") == "E4" && bench.piece("Foes").badges == std::vector<std::string>{"routed"}));
}

TEST_CASE("Skirmish: a correction in the middle of a fight changes its dice, or ends it", "[skirmish]") {
  Bench bench(melee());
  bench.tap({"Men", "Foes", "E5"});
  bench.battle().set_strength(0, 6);
  bench.battle().set_strength(2, 2);
  CHECK(bench.scene().prompt.working.starts_with("6 against 2"));
  CHECK_THROWS_WITH(bench.battle().set_strength(0, 7), ContainsSubstring("from 0 to 6"));
  CHECK_THROWS_WITH(bench.battle().set_strength(5, 1), ContainsSubstring("no group 6"));
  bench.battle().set_strength(0, 0);
  CHECK(bench.question() == "Reds: which group moves?");
}

}  // namespace
}  // namespace adjutant::skirmish
