#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

using Catch::Matchers::ContainsSubstring;

Layout field() {
  return {.reds = {"Men regulars 5 E7 Captain", "Rest regulars 2 C7"},
          .blues = {"Foes men-at-arms 4 E4", "Others men-at-arms 1 C4"},
          .red_goal = ""};
}

TEST_CASE("Skirmish: a destroyed group comes back where it fell, or as near as it can", "[skirmish]") {
  Bench bench(field());
  to_fire(bench).tap({"Rest", "Others", "1", "1"});
  CHECK((bench.men("Others") == 0 && bench.place("Others") == "nowhere"));
  SECTION("where it fell") {
    CHECK(bench.correct({"Others", "1"}).place("Others") == "C4");
    CHECK(bench.logged("Correction: the strength of Others is 1, not 0."));
    bench.battle().undo();
    CHECK(bench.men("Others") == 0);
  }
  SECTION("after men who split off have taken its number and its place") {
    bench.pass_until("Blues: which group moves").tap({"Foes", "2", "C4"});
    CHECK(bench.correct({"Others", "1"}).place("Others") == "B3");
    CHECK((bench.men("Foes B") == 2 && bench.history().muster[3].left == 1));
  }
}

TEST_CASE("Skirmish: a correction can end a battle, and take its end back", "[skirmish]") {
  Bench bench(field());
  SECTION("by strength") {
    CHECK(bench.correct({"Others", "Lose a man"}).correct({"Foes", "0"}).scene().winner == 0);
    CHECK(bench.logged("Correction: Others. Lose a man, with no combat."));
    CHECK(bench.correct({"Men", "4"}).scene().winner == 0);
    CHECK(bench.correct({"Foes", "3"}).question() == "Reds: which group moves?");
    CHECK(bench.logged("The battle is not over after all"));
  }
  SECTION("by score") {
    CHECK(bench.correct({"Score: Reds", "4"}).scene().winner == 0);
    CHECK(bench.correct({"Score: Reds", "3"}).scene().sides[0].standing == "7 men, 3 of 4 home");
    CHECK_FALSE(bench.scene().over);
  }
  SECTION("men who were not home after all come off the score") {
    CHECK(bench.correct({"Rest", "A1"}).scene().sides[0].score == 2);
    CHECK(bench.correct({"Rest", "2"}).scene().sides[0].score == 0);
    CHECK(bench.place("Rest") == "A2");
  }
}

TEST_CASE("Skirmish: a fort that was not taken after all", "[skirmish]") {
  Layout layout{.reds = {"Men men-at-arms 4 E5"},
                .blues = {"Foes men-at-arms 3 E2"},
                .red_goal = "goal = 'hold'\ncells = ['E5', 'F5']\nuntil = 3"};
  Bench bench(layout);
  CHECK(bench.tap({"Men", "E7", "Foes", "F5"}).scene().winner == 1);
  CHECK((!bench.correct({"Men", "E5"}).scene().over && bench.scene().turn == 2));
  CHECK_FALSE(std::ranges::contains(bench.history().deeds, Deed::Kind::Gained, &Deed::kind));
  layout.mode = Mode::Table;
  CHECK_FALSE(Bench(layout).tap({"Report…", "Blues meet their objective"}).correct({"Fight on"}).scene().over);
}

TEST_CASE("Skirmish: correcting a group's states", "[skirmish]") {
  Bench bench(field());
  CHECK_FALSE(bench.correct({"Men", "They are routed"}).offers("Men"));
  CHECK(bench.correct({"Men", "They have rallied"}).offers("Men"));
  CHECK_FALSE(bench.correct({"Men", "They have moved"}).offers("Men"));
  CHECK(bench.correct({"Men", "They have not moved"}).offers("Men"));
  CHECK(bench.correct({"Rest", "Captain is with them"}).piece("Men").badges.empty());
  CHECK(bench.correct({"Rest", "Captain has fallen"}).history().muster.back().left == 0);
  CHECK(to_fire(bench).tap({"Men", "Foes", "0"}).correct({"Men", "They have not fired"}).offers("Men"));
}

TEST_CASE("Skirmish: some of a head-count are routed, and rally", "[skirmish]") {
  Layout layout = field();
  layout.mode = Mode::Table;
  Bench bench(layout);
  bench.correct({"Reds"});
  const Prompt menu = bench.scene().prompt;
  const auto three = [](const Choice& choice) { return choice.row == 1 && choice.label == "3"; };
  bench.battle().choose(std::ranges::find_if(menu.choices, three)->id);
  CHECK((bench.men("Reds") == 4 && bench.piece("Reds B").badges == std::vector<std::string>{"routed"}));
  CHECK(bench.correct({"Reds B", "They have rallied"}).men("Reds") == 7);
}

TEST_CASE("Skirmish: a group that had split unseen", "[skirmish]") {
  Bench bench(field());
  bench.correct({"Men"});
  const Prompt menu = bench.scene().prompt;
  const auto two = [&](const Choice& choice) {
    return choice.label == "2" && menu.rows[choice.row].label == "Split off";
  };
  bench.battle().choose(std::ranges::find_if(menu.choices, two)->id);
  CHECK((bench.men("Men") == 3 && bench.men("Men B") == 2 && bench.place("Men B") == "D8"));
  CHECK(bench.history().muster[0].left == 5);
}

TEST_CASE("Skirmish: correcting a place", "[skirmish]") {
  Layout layout = field();
  layout.rows[3] = ".....T...";
  layout.more = "[charges.wagon]\nname = 'Wagon'\nat = 'E7'";
  Bench bench(layout);
  CHECK(bench.correct({"Men", "E8"}).place("Wagon") == "E8");
  CHECK((bench.correct({"Wagon", "A5"}).place("Wagon") == "A5" && bench.place("Men") == "E8"));
  to_fire(bench).tap({"Men", "Foes"});
  SECTION("a volley that has yet to be rolled is chosen afresh") {
    CHECK(bench.correct({"Foes", "F4"}).question() == "Reds: which group fires?");
  }
  SECTION("hits stand, and the saves follow the new ground") {
    CHECK(bench.tap({"2"}).correct({"Foes", "F4"}).question() ==
          "Blues: roll 2 dice to save Foes. How many show 1 or 2?");
  }
}

TEST_CASE("Skirmish: a die more or less, for one roll", "[skirmish]") {
  Bench bench(field());
  SECTION("before it") {
    to_fire(bench).correct({"Add a die"}).tap({"Men", "Foes"});
    CHECK(bench.scene().prompt.working == "6 dice, hitting on 6; +1 die by correction");
    CHECK(bench.tap({"2"}).question().starts_with("Blues: roll 2 dice"));
  }
  SECTION("the wrong number of real dice takes two taps") {
    CHECK(to_fire(bench).tap({"Men", "Foes"}).correct({"8 dice"}).offers("8"));
  }
  SECTION("more saves than men lose only the men") {
    CHECK(to_fire(bench).tap({"Rest", "Others", "1"}).correct({"3 dice"}).tap({"3"}).men("Others") == 0);
  }
  SECTION("in a melee it is the attackers'") {
    bench.correct({"Men", "E6"}).tap({"Men", "Foes", "E5"}).correct({"Drop a die"});
    CHECK(bench.scene().prompt.working.starts_with("4 against 4"));
  }
}

TEST_CASE("Skirmish: skipping, catching up, and who goes first", "[skirmish]") {
  Layout layout = field();
  layout.blue_goal += "\nuntil = 4";
  Bench bench(layout);
  CHECK(bench.correct({"Blues go first"}).question() == "Blues: which group moves?");
  CHECK(bench.correct({"Skip the moves"}).question() == "Reds: which group fires?");
  CHECK(bench.tap({"Men", "Foes", "3"}).correct({"Skip this roll"}).men("Foes") == 4);
  CHECK((bench.correct({"Catch up"}).offers("Turn 4") && !bench.offers("Turn 5")));
  CHECK((bench.tap({"Turn 3"}).scene().turn == 3 && bench.scene().correcting));
  bench.battle().back();
  CHECK(to_fire(bench).offers("Men"));
}

TEST_CASE("Skirmish: stepping down to a table keeps the groups and the volley", "[skirmish]") {
  Bench bench(field());
  to_fire(bench.tap({"Men", "2", "G7"})).tap({"Men", "Foes", "2"}).correct({"Go on at a table"});
  CHECK((bench.battle().info().options.mode == Mode::Table && bench.place("Men") == "nowhere"));
  SECTION("and goes on there") {
    CHECK(bench.tap({"1"}).men("Foes") == 3);
    CHECK_THAT(bench.scene().prompt.help, ContainsSubstring("reach 12 inches"));
    CHECK(bench.tap({"Report…", "Men join another group", "Men B", "Rest", "2"}).men("Rest") == 4);
  }
  SECTION("undo brings the map back") {
    bench.battle().undo();
    CHECK((bench.battle().info().options.mode == Mode::Map && bench.place("Men B") == "G7"));
  }
}

TEST_CASE("Skirmish: a head-count that is corrected while some are routed keeps the army's total", "[skirmish]") {
  Bench bench(
      {.reds = {"Men regulars 6 E7", "Rest regulars 4 C7"}, .blues = {"Foes natives 4 E4"}, .mode = Mode::Table});
  bench.battle().begin_correction(Correction{.piece = 0});
  const std::vector<Choice> choices = bench.scene().prompt.choices;
  const auto three_rout =
      std::ranges::find_if(choices, [](const Choice& each) { return each.label == "3" && each.row == 1; });
  bench.battle().choose(three_rout->id);
  REQUIRE(bench.men("Reds") == 7);
  bench.battle().set_strength(0, 8);
  CHECK(bench.men("Reds") == 8);
  CHECK(bench.scene().sides[0].standing == "10 men");
}

}  // namespace
}  // namespace adjutant::skirmish
