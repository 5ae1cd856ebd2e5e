#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

TEST_CASE("Skirmish: destroying the enemy wins", "[skirmish]") {
  Bench bench({.reds = {"Men regulars 3 E3"}, .blues = {"Foes men-at-arms 1 E1"}});
  bench.pass_until("Reds: which group fires").tap({"Men", "Foes", "1", "1"});
  CHECK(bench.question() == "Reds win: Blues have no men left on the field.");
  CHECK(bench.scene().winner == 0);
}

TEST_CASE("Skirmish: half the men at the enemy's baseline win, unless it is to the last man", "[skirmish]") {
  Layout layout{.reds = {"Van natives 3 A3", "Rear natives 4 C3"}, .blues = {"Foes natives 1 I8"}};
  CHECK(Bench(layout).tap({"Rear", "C1"}).place("Rear") == "C1");
  layout.red_goal = layout.blue_goal = "";
  Bench bench(layout);
  CHECK(bench.tap({"Van", "A1"}).scene().sides[0].standing == "4 men, 3 of 4 home");
  CHECK((bench.place("Van") == "nowhere" && !bench.scene().over));
  CHECK(bench.tap({"Rear", "1", "C1"}).scene().winner == 0);
  CHECK(Bench(layout).pass_until("Blues: which group moves").tap({"Foes", "I9"}).scene().winner == 1);
}

TEST_CASE("Skirmish: a patrol comes home to its own side", "[skirmish]") {
  Layout layout{.reds = {"Van natives 2 A7", "Rear natives 4 C3"},
                .blues = {"Foes natives 1 I5"},
                .red_goal = "goal = 'patrol'\nmen = 2"};
  CHECK(Bench(layout).tap({"Rear", "C1", "Van", "A9"}).question() ==
        "Reds win: enough of their men have reached their own baseline.");
  layout.red_goal += "\ncells = ['B8']";
  CHECK_FALSE(Bench(layout).tap({"Van", "A9"}).scene().over);
  CHECK(Bench(layout).tap({"Van", "B8"}).scene().over);
}

TEST_CASE("Skirmish: escorting a charge", "[skirmish]") {
  Layout layout{.reds = {"Men natives 4 E7"},
                .blues = {"Foes men-at-arms 3 A1"},
                .red_goal = "goal = 'escort'\ncharge = 'wagon'",
                .more = "[charges.wagon]\nname = 'Wagon'\nat = 'E7'\nmove = 2\navoids = ['forest']"};
  layout.rows[6] = "...T.....";
  SECTION("it sets the pace, and keeps out of some ground") {
    Bench bench(layout);
    CHECK_FALSE(bench.reach({"Men"}).contains("H7"));
    CHECK(bench.tap({"Men"}).why("D7").reason == "Wagon cannot enter the forest.");
    CHECK(bench.tap({"E9"}).question() == "Reds win: they have brought Wagon to their own baseline.");
  }
  SECTION("a path adds to its pace") {
    layout.rows[6] = "....++++.";
    Bench bench(layout);
    CHECK(bench.reach({"Men"}).contains("H7"));
    CHECK(bench.piece("Wagon").facts.at(1) == "The escort moves 2 squares at most, over open ground.");
  }
  SECTION("men who split off leave it") { CHECK(Bench(layout).tap({"Men", "3", "H9"}).place("Wagon") == "E7"); }
  SECTION("it must be fetched") {
    layout.reds = {"Men natives 4 E9"};
    Bench bench(layout);
    bench.tap({"Men", "E7"}).pass_until("Reds: which group moves").tap({"Men", "F8"});
    CHECK((bench.place("Wagon") == "F8" && !bench.scene().over));
  }
  SECTION("it is left by men who fall back, and the enemy can make off with it") {
    layout.blues = {"Foes men-at-arms 3 E6"};
    Bench bench(layout);
    bench.pass_until("Blues: which group moves").tap({"Foes", "Men", "E6", "0", "0", "Men", "6"});
    CHECK(bench.piece("Wagon").states == std::vector<std::string>{"unguarded"});
    bench.pass_until("Blues: which group moves").tap({"Foes", "E7"});
    bench.pass_until("Blues: which group moves").tap({"Foes", "E5"});
    CHECK((bench.place("Wagon") == "E5" && bench.piece("Wagon").side == 1));
  }
}

TEST_CASE("Skirmish: holding a fort until the relief comes", "[skirmish]") {
  Bench bench({.reds = {"Men men-at-arms 4 E5"},
               .blues = {"Foes men-at-arms 3 E2"},
               .red_goal = "goal = 'hold'\ncells = ['E5', 'F5']\nuntil = 2\nplace = 'the fort'"});
  SECTION("held, even with the enemy inside") {
    bench.pass_until("Blues").tap({"Foes", "F5", "Reds", "Done moving"});
    CHECK_FALSE(bench.scene().over);
    CHECK(bench.tap({"Done moving"}).question() == "Reds win: they held the fort until the relief came.");
  }
  SECTION("taken") {
    CHECK(bench.tap({"Men", "E7", "Foes", "F5"}).question() == "Blues win: they have taken the fort.");
  }
}

TEST_CASE("Skirmish: time that runs out for both sides is a draw", "[skirmish]") {
  Bench bench({.reds = {"Men natives 1 A8"},
               .blues = {"Foes natives 1 I2"},
               .red_goal = "until = 1",
               .blue_goal = "until = 1"});
  bench.tap({"Done moving", "Done moving"});
  CHECK((bench.scene().over && bench.scene().winner == kNone));
}

}  // namespace
}  // namespace adjutant::skirmish
