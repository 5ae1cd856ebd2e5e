#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

/// At a table, with two Red stands disordered.
Bench shaken(Options options = {}) {
  options.mode = Mode::Table;
  Bench bench(options);
  bench.set("Red HI1", Status::Disordered).set("Red MC", Status::Disordered).set("Blue HC", Status::Disordered);
  return bench;
}

}  // namespace

TEST_CASE("a disordered stand rallies on 60, and a failure adds a marker to its own box", "[ancients]") {
  Bench bench = shaken();
  bench.begin();
  bench.tap({"Done attacking"});
  CHECK(bench.offered() == Labels{"1–60", "61–100"});
  bench.roll({60, 61});
  CHECK(bench.state.turn == 2);
  CHECK(bench.stand("Red HI1").status == Status::Ready);
  CHECK(bench.stand("Red MC").status == Status::Disordered);
  CHECK(bench.stand("Blue HC").status == Status::Disordered);
  CHECK(bench.state.sides[0].markers == 1);
  CHECK(bench.scene().trays[0].pieces == std::vector<int>{bench.id("Red HI1"), bench.id("Red MC")});
  CHECK(bench.log().contains("Rallied and ready to return: Red HI1. Still disordered: Red MC. Reds take 1 marker."));

  bench.tap({"Done attacking"});
  bench.roll({1});
  bench.tap({"Save them"});
  CHECK(bench.stand("Red HI1").on_field());
  CHECK(bench.stand("Blue HC").status == Status::Ready);
}

TEST_CASE("with the general off the field, only he rolls to rally", "[ancients]") {
  Bench bench = shaken();
  bench.set("Red General", Status::Disordered).begin();
  bench.tap({"Done attacking"});
  CHECK(bench.scene().prompt.subject == bench.id("Red General"));
  bench.roll({1});
  CHECK(bench.state.turn == 2);
  CHECK(bench.stand("Red General").status == Status::Ready);
  CHECK(bench.stand("Red HI1").status == Status::Disordered);
  CHECK(bench.state.sides[0].markers == 0);
}

TEST_CASE("nobody rallies while an enemy is in the camp, not even the general", "[ancients]") {
  Bench bench;
  bench.put("Red HI1", "A10").put("Blue HI1", "M18").begin();
  bench.tap({"Done moving"});
  CHECK(bench.state.turn == 2);
  CHECK(bench.log().contains("Reds cannot rally while the enemy is in their camp."));
  CHECK(bench.state.sides[0].markers == 0);
}

TEST_CASE("at a table the camp is held until its holder leaves or is beaten", "[ancients]") {
  Bench bench = shaken();
  bench.begin();
  bench.tap({"The Reds' camp is taken", "Blue LH"});
  SECTION("held") {
    bench.tap({"Done attacking"});
    CHECK(bench.state.turn == 2);
    return;
  }
  SECTION("left") { bench.tap({"The Reds' camp is free"}); }
  SECTION("beaten") {
    bench.tap({"Red HC", "Blue LH"});
    bench.tap({"Fight"});
    bench.roll({100, 100, 10, 1});
  }
  bench.tap({"Done attacking"});
  CHECK(bench.question.topic == Stage::Rally);
}

TEST_CASE("a side whose camp is held loses once it has no stand on the field or ready", "[ancients]") {
  Bench bench;
  bench.put("Red HC", "M4").put("Red HI1", "A10");
  const int last = GENERATE(0, 1, 2);
  if (last == 1) bench.set("Blue MI1", Status::Ready);
  if (last == 2) bench.put("Blue General", "Y5");
  bench.begin();
  bench.tap({"Red HC", "M1"});
  CHECK(bench.state.winner == (last == 0 ? 0 : kNone));
  if (last == 0) CHECK(bench.scene().prompt.question == "Reds win, by taking the camp.");
}

TEST_CASE("at a table, pips are rolled and announced", "[ancients]") {
  Bench bench = shaken({.switches = {{"pips", "on"}}});
  bench.begin();
  bench.roll({3});
  CHECK(bench.scene().prompt.help.starts_with("Move up to 3 groups"));
}

TEST_CASE("with nobody on the field and no general, bounds still wait for the players", "[ancients]") {
  Bench bench;
  bench.set("Red General", Status::Destroyed).set("Blue General", Status::Destroyed).begin();
  bench.tap({"Go on"});
  CHECK(bench.state.turn == 2);
}

}  // namespace adjutant::ancients::test
