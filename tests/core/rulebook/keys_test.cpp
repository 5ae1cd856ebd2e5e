// The parts of the language that no starter needs.

#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

Bench staff(Options options = {}) {
  options.real_dice = {true, true};
  return Bench(test_game("staff"), options);
}

/// Past turn 2's roll, which leaves the Reds to go first.
Bench& to_second_turn(Bench& bench) { return bench.pass_until("Reds: roll").tap({"3"}); }

TEST_CASE("A phase may come before one above it, and a step may be for each command", "[rulebook]") {
  Bench bench = staff();
  CHECK(bench.question() == "Reds: fight, for Left. Which unit?");
  CHECK((bench.track("Reds", "supply") == 13 && bench.track("Blues", "supply") == 10));
  CHECK_FALSE(bench.offers("Scots"));
  CHECK(bench.tap({"Done"}).question() == "Reds: fight, for Right. Which unit?");
  CHECK(bench.tap({"Done"}).track("Blues", "supply") == 9);
}

TEST_CASE("Named faces score, are counted, and are thrown again for a bold officer", "[rulebook]") {
  Bench bench = staff();
  bench.tap({"Buffs", "Fire", "Zouaves"});
  // A half, and a half of the third that are thrown again.
  CHECK(bench->forecasts().at(0).parties[1].losses.at(3) == near(8 / 27.0));
  CHECK(bench.tap({"Roll"}).question() == "Reds: roll 3 battle dice. How many show hit or double?");
  CHECK(bench.scene().prompt.help == "First throw again, once, any that show miss.");
  CHECK(bench.tap({"2"}).question() == "Reds: of the same dice, how many show flag?");
  CHECK_FALSE(bench.offers("2"));
  bench.tap({"1"});
  CHECK((bench.track("Zouaves", "men") == 2 && bench.is("Zouaves", "shaken") && bench.track("Buffs", "smoke") == 1));
  CHECK(bench.pass_until("Blues").track("Buffs", "smoke") == 0);
  bench.tap({"Turcos", "Fire", "Scots"});
  CHECK(bench->forecasts().at(0).parties[1].losses.at(3) == near(1 / 8.0));
}

TEST_CASE("The weather is there for formulas", "[rulebook]") {
  Bench bench(replaced(test_game("staff"), "[tracks]", "background.first_weather = \"rain\"\n[tracks]"),
              {.real_dice = {true, true}, .switches = {{"weather", "on"}}});
  CHECK(bench.tap({"Buffs", "Fire", "Zouaves", "Roll"}).question().starts_with("Reds: roll 2 battle dice."));
}

TEST_CASE("A late fact is asked only if it comes to matter, and another is remembered", "[rulebook]") {
  Bench bench = staff();
  bench.tap({"Buffs", "Storm", "Zouaves"});
  CHECK(bench.scene().prompt.rows.size() == 1);
  CHECK(bench.tap({"On a road=No", "Roll"}).question() == "Reds: roll 2d6. What is the lowest?");
  // (2 − 1 + 8) / 4 is 2 to the nearest.
  CHECK(bench.tap({"2"}).question() == "Reds: fight, for Left. Which unit?");
  CHECK(bench.tap({"Buffs", "Storm", "Zouaves"}).scene().prompt.rows.at(0).assumed);
  // And 10 / 4 is 3.
  CHECK(bench.tap({"Roll", "3"}).question() == "Reds: Pursuers at hand?");
  CHECK(bench.tap({"1"}).status("Zouaves") == Status::Captured);
  CHECK_THAT(bench.log(), ContainsSubstring("Blues is alarmed."));
}

TEST_CASE("Keeping the lowest of two dice has its odds", "[rulebook]") {
  const Fight fight =
      odds_by(test_game("staff"), {{"action", "storm"}, {"unit", "foot"}, {"target", "foot"}, {"pursuers", "1"}});
  CHECK(chance_of(fight, "target.removed") == near(25 / 36.0));
}

TEST_CASE("A free action uses no go, and its state lasts until its army's next turn", "[rulebook]") {
  Bench bench = staff();
  bench.tap({"Buffs", "Brace", "Guards", "Brace"});
  CHECK_THAT(bench.scene().prompt.help, ContainsSubstring("2 units may act."));
  bench.pass_until("Blues").tap({"Zouaves", "Fire"});
  CHECK((bench.offers("Scots") && !bench.offers("Buffs")));
  bench->back();
  bench->back();
  CHECK(bench.pass_until("Reds: roll").is("Buffs", "braced"));
  CHECK_FALSE(bench.tap({"3"}).is("Buffs", "braced"));
}

TEST_CASE("A courier arrives turns later, and the table is waited for", "[rulebook]") {
  Bench bench = staff();
  to_second_turn(bench.tap({"Picton", "Scots"}).reload());
  CHECK_FALSE(bench.is("Scots", "ordered"));
  bench.pass_until("Reds: Scots are to advance 2 miles.").reload();
  CHECK((bench.state().turn == 3 && bench.is("Scots", "ordered")));
  CHECK_FALSE(bench.pass_until("Reds: fight", 4).is("Scots", "ordered"));
}

TEST_CASE("An officer has tracks and triggers of his own", "[rulebook]") {
  Bench bench = staff();
  CHECK(bench.tap({"Buffs", "Snipe", "Ney"}).track("Ney", "wounds") == 1);
  CHECK(bench.tap({"Guards", "Snipe", "Ney"}).status("Ney") == Status::Removed);
  CHECK(bench.scene().sides[0].score == 0);
}

TEST_CASE("A step draws a card, even from a deck that has run out", "[rulebook]") {
  Bench bench = staff();
  CHECK(bench.tap({"Buffs", "Forage", "Guards", "Forage"}).track("Reds", "supply") == 19);
}

TEST_CASE("The players pick the neighbours, and choose for each of a command", "[rulebook]") {
  Bench bench = staff();
  bench.tap({"Buffs", "Panic"});
  CHECK((bench.offers("Guards") && !bench.offers("Buffs") && !bench.offers("Zouaves") && !bench.offers("Picton")));
  bench.tap({"Scots", "Guards", "Scots", "Done"});
  CHECK((bench.is("Guards", "shaken") && !bench.is("Scots", "shaken")));
  CHECK(bench.tap({"Buffs", "Aid"}).question() == "Reds: does Guards rally or rest?");
  CHECK_FALSE(bench.tap({"Rally"}).is("Guards", "shaken"));
}

TEST_CASE("A question is put for each command", "[rulebook]") {
  Bench bench = staff();
  bench.revise(
      R"(actions.forage.steps.roll-call = { each = "commands", ask = "is {each} uneasy?", add = { "each.alarm" = "roll-call" } })");
  CHECK(bench.tap({"Buffs", "Forage"}).question() == "Reds: is Left uneasy?");
  bench.tap({"No", "Yes"});
  CHECK((bench.track("Left", "alarm") == 0 && bench.track("Right", "alarm") == 1));
}

TEST_CASE("A step may end the phase, for every command", "[rulebook]") {
  CHECK(staff().tap({"Buffs", "Halt", "No"}).question().starts_with("Reds"));
  CHECK(staff().tap({"Buffs", "Halt", "Yes"}).question().starts_with("Blues"));
}

TEST_CASE("A roll says who goes first", "[rulebook]") {
  Bench bench = staff();
  CHECK(bench.pass_until("Reds: roll 2d6. What is the highest?").tap({"4"}).question().starts_with("Blues: fight"));
}

TEST_CASE("An action for any time may win the battle for the enemy", "[rulebook]") {
  Bench bench = staff();
  CHECK_FALSE(bench.offers("Surrender"));
  bench.correct({"Turcos", "Men=1"}).correct({"Turcos", "Shaken=Yes"}).tap({"Surrender", "Turcos"});
  CHECK(bench.question() == "Reds win.");
}

TEST_CASE("Triggers go off as a turn starts and ends", "[rulebook]") {
  Bench bench = staff();
  bench->set_strength(bench.id("Buffs"), 3);
  to_second_turn(bench);
  CHECK((bench.track("Reds", "clock") == 7 && bench.track("Blues", "clock") == 2));
}

TEST_CASE("Objectives are asked about each turn, and score", "[rulebook]") {
  Bench bench = staff();
  CHECK(bench.scene().sides[1].score == 2);
  bench.pass_until("Blues: who holds each objective?").tap({"The hill=Blues", "Done"});
  CHECK(bench.question() == "Blues win.");
}

TEST_CASE("A reinforcement is no target until it comes", "[rulebook]") {
  Bench bench = staff({.switches = {{"reinforcements", "on"}}});
  CHECK_FALSE(bench.tap({"Buffs", "Fire"}).offers("Marines"));
  bench->back();
  bench->back();
  CHECK(to_second_turn(bench).status("Marines") == Status::OnField);
}

TEST_CASE("Armies act a unit at a time until both pass", "[rulebook]") {
  Bench bench(test_game("goes"));
  CHECK(bench.tap({"Buffs"}).question().starts_with("Blues: skirmish"));
  CHECK(bench.tap({"Done"}).question().starts_with("Reds: skirmish"));
  CHECK(bench.tap({"Guards", "Zouaves"}).question().starts_with("Blues: skirmish"));
  CHECK(bench.tap({"Done"}).scene().step == "Cards");
}

TEST_CASE("A deck that is shuffled before it runs out stops when both armies pass", "[rulebook]") {
  Bench bench(test_game("goes"), {.seed = GENERATE(1U, 2U, 3U, 4U)});
  bench.tap({"Done", "Done"});
  std::set<int> asked;
  while (bench.scene().step == "Cards") {
    REQUIRE(asked.size() < 2);
    asked.insert(bench.scene().prompt.seat);
    bench.tap({"Done"});
  }
  CHECK(asked.size() == 2);
  CHECK_THAT(bench.log(), ContainsSubstring("Tea break"));
  CHECK(bench.question().starts_with("Reds: volleys"));
  CHECK(bench.tap({"Done"}).question().starts_with("Blues: volleys"));
  CHECK((bench.tap({"Done"}).offers("Buffs") && bench.offers("Zouaves")));
}

}  // namespace
}  // namespace adjutant::rulebook
