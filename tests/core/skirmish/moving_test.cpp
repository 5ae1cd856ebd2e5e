#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

/// How far a group at A1 gets along a corridor of these marks, with rocks beside it.
int furthest(const std::string& corridor, const std::string& troops) {
  Bench bench({.rows = {corridor, std::string(corridor.size(), 'R'), std::string(corridor.size(), '.')},
               .reds = {fmt::format("Men {} A1", troops)},
               .blues = {"Foes natives 1 A3"}});
  return bench.offers("Men") ? bench.reach({"Men"}).rbegin()->front() - 'A' : 0;
}

TEST_CASE("Skirmish: the table of moves", "[skirmish]") {
  CHECK(furthest(".......", "natives 6") == 3);
  CHECK(furthest(".......", "regulars 3") == 3);
  CHECK(furthest(".......", "regulars 4") == 2);
  CHECK(furthest(".......", "cavalry 6") == 4);
  CHECK(furthest(".TBsw#.", "cavalry 1") == 4);
  SECTION("uphill costs 2, and the top and the way down cost 1") {
    CHECK(furthest(".^^^...", "natives 6") == 2);
    CHECK(furthest(".^^^...", "regulars 4") == 1);
    CHECK(furthest("..^....", "regulars 4") == 1);
    CHECK(furthest("^^.....", "natives 1") == 3);
  }
  SECTION("a bog halves the move, rounding up") {
    CHECK(furthest(".mmmm..", "natives 6") == 2);
    CHECK(furthest(".mmmm..", "regulars 4") == 1);
    CHECK(furthest("...m...", "natives 6") == 2);
  }
  SECTION("a stream costs 1 more, but not at a bridge or ford") {
    CHECK(furthest(".~.....", "natives 6") == 2);
    CHECK(furthest("..~....", "regulars 4") == 1);
    CHECK(furthest(".=.....", "natives 6") == 3);
    CHECK(furthest(".f.....", "natives 6") == 3);
  }
  SECTION("a move wholly on a path gains 1") {
    CHECK(furthest("+++++++", "natives 6") == 4);
    CHECK(furthest("++=f+++", "regulars 4") == 3);
    CHECK(furthest("++.++++", "natives 6") == 3);
    CHECK(furthest(".++++++", "natives 6") == 3);
  }
  for (const char* closed : {".L..", ".R..", ".X.."}) CHECK(furthest(closed, "natives 1") == 0);
}

TEST_CASE("Skirmish: a scenario can close its streams and bogs", "[skirmish]") {
  Bench bench({.rows = {"...", "~m=", "...", "..."},
               .reds = {"Men natives 1 B3"},
               .blues = {"Foes natives 1 A4"},
               .more = "[rules.grounds]\nstream.impassable = true\nbog.impassable = true"});
  const Cells reach = bench.reach({"Men"});
  CHECK((!reach.contains("A2") && !reach.contains("B2") && reach.contains("C2") && reach.contains("A1")));
  CHECK(bench.tap({"Men"}).why("A2").reason == "Nobody can enter the stream.");
}

TEST_CASE("Skirmish: a move covers 36 hexes or 48 squares, on either grid", "[skirmish]") {
  Layout layout{.reds = {"Men natives 1 E5"}, .blues = {"Foes natives 1 I9"}};
  CHECK(Bench(layout).reach({"Men"}).size() == 48);
  layout.switches = {{"grid", "hexes"}};
  CHECK(Bench(layout).reach({"Men"}).size() == 36);
}

TEST_CASE("Skirmish: nobody slips diagonally between two obstacles", "[skirmish]") {
  Bench rocks({.rows = {".R..", "R...", "...."}, .reds = {"Men natives 1 A1"}, .blues = {"Foes natives 1 D3"}});
  CHECK_FALSE(rocks.offers("Men"));
  CHECK(rocks.why("A1").reason == "Men have nowhere to go.");
  Bench stream({.rows = {".~..", "~...", "...."}, .reds = {"Men regulars 4 A1"}, .blues = {"Foes natives 1 D3"}});
  CHECK(stream.reach({"Men"}) == Cells{"A2", "B1"});
}

TEST_CASE("Skirmish: groups split and merge as they move", "[skirmish]") {
  Bench bench({.reds = {"Line regulars 6 E9 Captain", "Pickets regulars 4 E7", "Allies natives 1 D9"},
               .blues = {"Foes natives 1 A1"}});
  SECTION("a whole group takes two taps, and moves once") {
    bench.tap({"Line", "G9"});
    CHECK((bench.place("Line") == "G9" && bench.piece("Line").figure == "6" && bench.piece("Line").spent));
    CHECK(bench.why("G9").reason == "Line have moved this turn.");
  }
  SECTION("a split takes one more, and a small party is quicker") {
    CHECK_FALSE(bench.reach({"Line"}).contains("H9"));
    bench.tap({"Line", "3", "H9"});
    CHECK((bench.men("Line B") == 3 && bench.place("Line B") == "H9"));
    CHECK(bench.piece("Line").badges == std::vector<std::string>{"officer"});
    bench.tap({"Line", "H9"});
    CHECK((bench.men("Line B") == 6 && bench.piece("Line").unused));
    CHECK(bench.piece("Line B").badges == std::vector<std::string>{"officer"});
  }
  SECTION("a place holds six men of one kind") {
    bench.tap({"Line"});
    CHECK(bench.why("E7").reason == "A square holds 6 men, and Pickets are 4 already.");
    CHECK_THAT(bench.why("D9").reason, Catch::Matchers::ContainsSubstring("different kind"));
    CHECK(bench.why("E5").reason == "They move 2 squares, and that is 4 away.");
    bench.tap({"2", "E7"});
    CHECK((bench.men("Pickets") == 6 && bench.men("Line") == 4));
    // Those who were joined keep their own move.
    bench.tap({"Pickets", "E5"});
    CHECK((bench.men("Pickets") == 2 && bench.men("Pickets B") == 4));
  }
  SECTION("going back from a split leaves the group whole") {
    bench.tap({"Line", "2"});
    bench.battle().back();
    CHECK((bench.question() == "Reds: which group moves?" && bench.scene().answers == 1));
  }
}

TEST_CASE("Skirmish: men pass through friends but not enemies", "[skirmish]") {
  Layout layout{.rows = {".....", "RRRRR", "....."},
                .reds = {"Men natives 6 A1", "Friends regulars 6 B1"},
                .blues = {"Foes natives 1 A3"}};
  CHECK(Bench(layout).reach({"Men"}) == Cells{"C1", "D1"});
  layout.reds.pop_back();
  layout.blues = {"Foes natives 1 C1"};
  CHECK(Bench(layout).reach({"Men"}) == Cells{"B1", "Foes"});
}

TEST_CASE("Skirmish: a 1 at a crossing sweeps a man away", "[skirmish]") {
  Layout layout{.rows = {"...", "R=R", "...", "..."}, .reds = {"Men natives 5 B3"}, .blues = {"Foes natives 1 A4"}};
  CHECK(Bench(layout).tap({"Men", "B1"}).place("Men") == "B1");
  layout.switches = {{"crossings", "on"}};
  Bench bench(layout);
  CHECK_FALSE(bench.tap({"Men"}).choice("C3").lesser);
  CHECK(bench.choice("B1").lesser);
  CHECK(bench.tap({"B1"}).question() == "Reds: roll 5 dice for the crossing of Men. How many show 1?");
  CHECK(bench.tap({"2"}).question() == "Reds: roll 2 dice to save Men. How many show 1 to 3?");
  CHECK((bench.tap({"1"}).men("Men") == 4 && bench.place("Men") == "B1"));
  layout.switches["crossing_saves"] = "off";
  CHECK(Bench(layout).tap({"Men", "B1", "2"}).men("Men") == 3);
}

}  // namespace
}  // namespace adjutant::skirmish
