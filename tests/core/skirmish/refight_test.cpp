#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

Layout leaderless_field() {
  return {.reds = {"Men regulars 5 E7", "Rest regulars 2 C7"},
          .blues = {"Foes men-at-arms 4 E4", "Others men-at-arms 1 C4"},
          .red_goal = ""};
}

std::string faces_of(const Report& report) {
  std::string faces;
  for (const SceneDie& die : report.dice) faces += die.face;
  return faces;
}

/// The last that starts with these words.
Report report(const Bench& bench, const std::string& words) {
  Report found;
  for (const Report& each : bench.battle().log()) found = each.text.starts_with(words) ? each : found;
  REQUIRE_FALSE(found.dice.empty());
  return found;
}

TEST_CASE("Skirmish: the wrong attacker or target keeps the dice", "[skirmish]") {
  Layout layout = leaderless_field();
  SECTION("real dice keep their totals, and the loss moves") {
    Bench bench(layout);
    to_fire(bench).tap({"Men", "Others", "1", "1"}).correct({"Wrong target", "Foes"});
    CHECK((bench.men("Others") == 1 && bench.men("Foes") == 3));
  }
  SECTION("a melee's attackers go back to where they stood") {
    layout.reds = {"Men natives 5 E7", "Rest natives 2 D7"};
    Bench bench(layout);
    bench.tap({"Men", "Foes", "E5", "1", "2", "Foes", "6"}).correct({"Wrong attacker", "Rest"});
    // Two men roll fewer dice than five, so the dice are asked for again.
    bench.tap({"1", "2"});
    INFO(bench.question());
    CHECK((bench.place("Men") == "E7" && bench.men("Men") == 5 && bench.place("Rest") == "E5"));
    CHECK((bench.men("Rest") == 1 && bench.men("Foes") == 2 && bench.question() == "Reds: which group moves?"));
  }
  layout.real_dice = false;
  SECTION("two men roll two dice, and not the five that were entered") {
    layout.rows[6] = "..s......";
    Bench bench(layout);
    const std::string faces = faces_of(report(to_fire(bench).tap({"Men", "Foes"}), "Men fire"));
    const Report again = report(bench.correct({"Wrong attacker", "Rest"}), "Rest fire at Foes");
    CHECK((faces.size() == 5 && again.dice.size() == 2));
    for (const SceneDie& die : again.dice) CHECK(die.counts == (die.face >= "5"));
    CHECK(bench.offers("Men"));
  }
  SECTION("a head-count keeps its numbers and its cover") {
    layout.mode = Mode::Table;
    layout.blues[1] = "Others natives 6 C4";
    Bench bench(layout);
    bench.pass_until("Reds: how many men fire").tap({"6", "Men-at-arms", "3", "The firers"});
    const std::string faces = faces_of(report(bench, "Reds fire"));
    const Report again = report(bench.correct({"Wrong target", "Natives"}), "Reds fire at Natives");
    CHECK((faces_of(again) == faces && again.working.starts_with("6 dice, hitting on 5 or 6") &&
           bench.men("Men-at-arms") == 4));
  }
}

}  // namespace
}  // namespace adjutant::skirmish
