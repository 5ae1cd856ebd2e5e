#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {

TEST_CASE("ancient infantry goes the way that it faces, and pays 1 for any turn", "[ancients]") {
  Bench bench;
  bench.put("Red HI1", "M10").begin();
  CHECK(bench.cost("Red HI1", "M6") == 4);
  CHECK(bench.cost("Red HI1", "M5") == kNone);
  CHECK(bench.cost("Red HI1", "P10") == 4);
  CHECK(bench.cost("Red HI1", "Q10") == kNone);
  CHECK(bench.cost("Red HI1", "M11") == 2);
  CHECK(bench.cost("Red HI1", "N9") == 3);
  CHECK(bench.cost("Red HI1", "N11") == 4);
  CHECK(bench.cost("Red HI1", "O8") == kNone);
  CHECK(bench.refusal("O8", {"Red HI1"}).contains("cannot reach it with 4 points"));

  bench.tap({"Red HI1", "N9"});
  CHECK(bench.scene().pieces[bench.id("Red HI1")].facing == 0);
  CHECK(bench.offered({"Red HI1"}) == Labels{"O9", "Face south", "Face west", "Face north"});
  bench.tap({"Red HI1", "Face west"});
  CHECK(bench.scene().pieces[bench.id("Red HI1")].facing == 2);
  CHECK(bench.question.topic == Stage::Rally);
}

TEST_CASE("ancient horse and generals go four squares in any of eight directions", "[ancients]") {
  const std::string name = GENERATE("Red HC", "Red MC", "Red LH", "Red General");
  Bench bench;
  bench.put(name, "M10").begin();
  CHECK(bench.offered({name}).size() == 9 * 9 - 1);
  CHECK(bench.cost(name, "Q14") == 4);
  CHECK(bench.cost(name, "L11") == 1);
  CHECK(bench.scene().pieces[bench.id(name)].facing == kNone);
}

TEST_CASE("no stand enters or passes through another's square", "[ancients]") {
  Bench bench;
  bench.put("Red HI1", "A10").put("Red HI2", "A9").put("Blue HI1", "B10").begin();
  CHECK(bench.cost("Red HI1", "A9") == kNone);
  CHECK(bench.cost("Red HI1", "A8") == kNone);
  CHECK(bench.cost("Red HI1", "C10") == kNone);
  CHECK(bench.refusal("B10", {"Red HI1"}) == "Only one stand fits in a square.");
}

TEST_CASE("the line advances together, each stand until it is blocked or meets the enemy", "[ancients]") {
  Bench bench;
  bench.put("Red General", "C11").put("Red HI1", "C10").put("Red HC", "F10").put("Red MI1", "H10", "east");
  bench.put("Red MI2", "K10").put("Blue HI1", "C7").put("Blue HI2", "G9").begin();
  bench.tap({"Advance the line", "3"});
  CHECK(bench.where("Red HI1") == "C8");
  CHECK(bench.where("Red General") == "C9");
  CHECK(bench.where("Red HC") == "F9");
  CHECK(bench.where("Red MI1") == "H10");
  CHECK(bench.where("Red MI2") == "K7");
  CHECK(bench.stand("Red MI2").points == 1);
  CHECK(Ancients::narrate(bench.setting, bench.events).motions.size() == 4);
}

TEST_CASE("the other side's horse reacts with 2 points, unless it began next to an enemy", "[ancients]") {
  Bench bench;
  bench.put("Red HI1", "C10").put("Blue HC", "C9").put("Red HI2", "M10").put("Blue MC", "M5").put("Blue HI1", "T5");
  bench.put("Blue LH", "D9").begin();
  bench.tap({"Red HI1", "C12"});
  bench.tap({"Red HI2", "M6"});
  bench.tap({"Done moving"});
  CHECK(bench.scene().prompt.question == "Blues: does your horse react?");
  CHECK(bench.offered() == Labels{"Blue MC", "Blue LH", "Done reacting"});
  CHECK(bench.cost("Blue MC", "O3") == 2);
  CHECK(bench.cost("Blue MC", "P5") == kNone);
  CHECK(bench.refusal("C9").contains("began the bound next to an enemy"));
  CHECK(bench.refusal("T5").contains("only horse"));

  bench.tap({"Blue MC", "M3"});
  bench.tap({"Done reacting"});
  bench.roll({100});
  CHECK(bench.state.turn == 2);
  CHECK(bench.cost("Blue MC", "Q3") == 4);
}

TEST_CASE("a switch adds the reaction points to the horse's own move", "[ancients]") {
  Bench bench({.switches = {{"own_reaction", "on"}}});
  bench.put("Red HC", "M10").put("Red HI1", "A10").put("Blue HC", "A2").begin();
  CHECK(bench.cost("Red HC", "S4") == 6);
  CHECK(bench.cost("Red HC", "T10") == kNone);
  CHECK(bench.cost("Red HI1", "A5") == kNone);
  bench.tap({"Done moving"});
  CHECK(bench.question.topic == Stage::Rally);
}

TEST_CASE("with pips, a d6 gives the number of groups of touching stands that may move", "[ancients]") {
  Bench bench({.switches = {{"pips", "on"}}});
  bench.put("Red HI1", "C10").put("Red HI2", "D10").put("Red MI1", "E11").put("Red HC", "M10").put("Red MC", "T10");

  SECTION("one group needs no roll") {
    bench.put("Red HC", "F12").put("Red MC", "F13").begin();
    CHECK(bench.question.topic == Stage::Move);
    CHECK(bench.cost("Red MC", "J13") == 4);
  }
  SECTION("a group stays one after its first stand has moved off") {
    bench.begin();
    bench.roll({2});
    CHECK_FALSE(std::ranges::contains(bench.offered(), "Advance the line"));
    bench.tap({"Red HI2", "D6"});
    bench.tap({"Red HC", "M6"});
    CHECK(bench.offered() == Labels{"Red HI1", "Red MI1", "Advance the line", "Done moving"});
    CHECK(bench.refusal("T10").contains("No pip is left"));
    bench.tap({"Advance the line", "4"});
    CHECK(bench.where("Red MI1") == "E7");
    CHECK(bench.where("Red MC") == "T10");
  }
  SECTION("enough pips advance every group") {
    bench.begin();
    bench.roll({3});
    bench.tap({"Advance the line", "1"});
    CHECK(bench.where("Red MC") == "T9");
    CHECK(bench.state.pips == 0);
  }
}

TEST_CASE("ready stands return on free squares of their baseline, and may move at once", "[ancients]") {
  Bench bench;
  bench.put("Blue HC", "L18").set("Red HI1", Status::Ready).set("Red HI2", Status::Ready).set("Red MC", Status::Ready);
  bench.begin();
  CHECK(bench.offered().size() == 24 + 1);
  CHECK_FALSE(std::ranges::contains(bench.offered(), "L18"));
  bench.tap({"A18"});
  bench.tap({"By the camp"});
  CHECK(bench.where("Red HI1") == "A18");
  CHECK(bench.where("Red HI2") == "M18");
  CHECK(bench.where("Red MC") == "N18");
  CHECK(bench.where("Red MI1") == "off");
  CHECK(bench.cost("Red HI1", "A14") == 4);
}

}  // namespace adjutant::ancients::test
