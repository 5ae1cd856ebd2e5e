#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

using Catch::Matchers::ContainsSubstring;

Layout lawn(const std::map<std::string, std::string>& switches = {}) {
  return {.rows = {},
          .reds = {"Van regulars 8", "Rear regulars 12"},
          .blues = {"Wolves natives 10", "Hawks native-spearmen 10"},
          .red_goal = "",
          .switches = switches,
          .mode = Mode::Table};
}

TEST_CASE("Skirmish: a volley at a table is four taps, and Again is one", "[skirmish]") {
  Layout layout = lawn();
  layout.real_dice = false;
  Bench bench(layout);
  bench.pass_until("Reds: how many men fire").tap({"9", "Natives", "9+", "Both"});
  const Report first = bench.scene().news.at(0);
  CHECK(first.working == "9 dice, hitting on 5 or 6 from cover");
  CHECK(first.dice.size() == 9);
  const Report second = bench.tap({"Again"}).scene().news.at(0);
  CHECK(second.working.starts_with(first.working));
  CHECK(test::words_of({&first, 1}) != test::words_of({&second, 1}));
  CHECK(bench.choice("3").warning == "Only 2 can still fire.");
  CHECK_FALSE(bench.tap({"Done firing"}).offers("Again"));
}

TEST_CASE("Skirmish: Again remembers what is left of a small target", "[skirmish]") {
  Bench bench(lawn());
  bench.pass_until("Reds: how many men fire").tap({"6", "Natives", "3", "The target", "5"});
  CHECK(bench.question() == "Blues: roll 3 dice to save Natives. How many show 1 or 2?");
  CHECK(bench.tap({"2", "Again", "4"}).question() == "Blues: roll 1 die to save Natives. How many show 1 or 2?");
  CHECK((bench.tap({"1"}).men("Natives") == 7 && !bench.offers("Again")));
}

TEST_CASE("Skirmish: named groups at a table", "[skirmish]") {
  Bench bench(lawn({{"named_groups", "on"}}));
  SECTION("a volley by part of one is four taps") {
    bench.pass_until("Reds: which group fires").tap({"Van", "Hawks", "5", "The firers"});
    CHECK(bench.question() == "Reds: roll 5 dice at Hawks. How many show 5 or 6?");
    CHECK(bench.tap({"0"}).choice("Van").warning == "They have fired this turn.");
    CHECK(bench.choice("Again").warning == "They have fired this turn.");
  }
  SECTION("men can change groups") {
    bench.tap({"Report…", "Men join another group", "Rear", "5"});
    CHECK((bench.men("Van") == 13 && bench.men("Rear") == 7));
  }
}

TEST_CASE("Skirmish: distances are said in the player's own scale", "[skirmish]") {
  const auto cue = [](const Bench& bench) { return bench.scene().prompt.help; };
  Bench bench(lawn());
  CHECK(cue(bench) ==
        "Regulars move 9 inches, or 6 inches in a group of 4 or more. Uphill: half speed. Path: 3 inches more. Bog: "
        "half speed. Stream: 3 inches less.");
  CHECK_THAT(cue(bench.tap({"Done moving"})),
             ContainsSubstring("Natives reach 12 inches. Native spearmen reach 6 inches."));
  bench.tap({"Report…", "Change the scale", "Centimetres", "10 to 19", "12", "12.5"});
  CHECK_THAT(cue(bench), ContainsSubstring("Natives reach 50 cm. Native spearmen reach 25 cm."));
  CHECK_THAT(cue(Bench(lawn({{"scale", "10cm"}}))), ContainsSubstring("move 30 cm, or 20 cm"));
  Layout own = lawn();
  own.more = "[rules.switches]\nscale = '2.25in'";
  CHECK_THAT(cue(Bench(own)), ContainsSubstring("move 6.75 inches, or 4.5 inches"));
}

TEST_CASE("Skirmish: a melee at a table, and the men who rout from it", "[skirmish]") {
  Bench bench(lawn({{"flank", "on"}}));
  bench.tap({"Reds", "Natives", "7", "4", "From flank or rear"});
  CHECK(bench.scene().prompt.working.starts_with("7 against 4, +2"));
  bench.tap({"2", "1", "Natives"});
  CHECK((bench.men("Reds") == 18 && bench.men("Natives") == 9));
  CHECK_THAT(bench.log(), ContainsSubstring("Natives give way: move them back 3 inches."));
  SECTION("with no room they rout after all") {
    CHECK(bench.tap({"6", "No room to fall back"}).men("Natives B") == 3);
    CHECK_FALSE(bench.offers("No room to fall back"));
  }
  SECTION("routers are counted apart, and brought to mind") {
    CHECK((bench.tap({"2"}).men("Natives B") == 3 && bench.men("Natives") == 6));
    CHECK(bench.tap({"Done moving"}).scene().prompt.help.starts_with("Natives B (3) are routed, and may not fire."));
    bench.pass_until("Blues: roll a die to rally Natives B");
    SECTION("rallied") { CHECK((bench.tap({"5"}).men("Natives") == 9 && bench.piece("Natives B").unused)); }
    SECTION("lost") {
      CHECK(bench.tap({"1"}).question() ==
            "Blues: run Natives B 9 inches towards your baseline. Are they still on the table?");
      CHECK(bench.tap({"No"}).scene().sides[1].standing == "16 men");
    }
  }
}

TEST_CASE("Skirmish: a head-count that has all routed is not said to have fired", "[skirmish]") {
  Bench bench({.reds = {"Men regulars 2 E6"}, .blues = {"Foes natives 2 E4"}, .mode = Mode::Table});
  bench.tap({"Reds", "2", "2", "0", "0", "Blues", "1", "Done moving"});
  CHECK(bench.choice("1").warning == "They are routed.");
}

TEST_CASE("Skirmish: reports from the table", "[skirmish]") {
  Layout layout = lawn({{"crossings", "on"}});
  SECTION("the cue to move says that a crossing must be reported") {
    CHECK_THAT(Bench(layout).scene().prompt.help, ContainsSubstring("Report men who cross a bridge or ford."));
  }
  SECTION("men home") {
    Bench bench(layout);
    CHECK(bench.tap({"Report…", "Men are home", "9"}).scene().sides[0].standing == "11 men, 9 of 10 home");
    CHECK(bench.tap({"Report…", "Men are home", "1"}).scene().winner == 0);
  }
  SECTION("a crossing") {
    CHECK(Bench(layout).tap({"Report…", "Men cross a bridge or ford", "Reds", "8", "3", "2"}).men("Reds") == 18);
  }
  SECTION("objectives") {
    layout.red_goal = "goal = 'hold'\nuntil = 5\nplace = 'the fort'";
    CHECK(Bench(layout).tap({"Report…", "Blues meet their objective"}).question() ==
          "Blues win: they have taken the fort.");
    layout.red_goal = "goal = 'escort'\ncharge = 'plans'";
    layout.more = "[charges.plans]\nname = 'the secret plans'\npictogram = 'papers'";
    CHECK(Bench(layout).tap({"Report…", "Reds meet their objective"}).scene().winner == 0);
  }
}

TEST_CASE("Skirmish: dice for everything else, in both modes", "[skirmish]") {
  Bench bench({.reds = {"Men regulars 3 A9"},
               .blues = {"Foes natives 3 I1"},
               .more = R"([rules.rolls.bees]
                          name = "Who is stung?"
                          dice = "each"
                          results = [{ up_to = 1, says = "stung" }, { up_to = 3, says = "chased" }, { up_to = 6, says = "safe" }])",
               .mode = GENERATE(Mode::Map, Mode::Table)});
  CHECK(bench.choice("Roll for…").aside);
  const auto roll = [&](const std::string& name, std::initializer_list<std::string> taps) {
    return bench.tap({"Roll for…", name}).tap(taps).battle().log().back().text.substr(name.size() + 1);
  };
  CHECK(roll("What does this group do?", {"3"}) == "It falls back to safety.");
  CHECK(roll("What does this group do?", {"4"}) == "It attacks the nearest enemy.");
  CHECK(roll("Do the besieged break out?", {"5"}) == "They stay inside.");
  CHECK(roll("Do the besieged break out?", {"6"}) == "They break out.");
  CHECK(roll("Do civilians go with the troops?", {"3"}) == "They stay.");
  CHECK(roll("Do civilians go with the troops?", {"4"}) == "They go.");
  CHECK(roll("Who gets across?", {"5", "2"}) == "2 swept away, 3 across.");
  CHECK(roll("Was it the officer?", {"4", "Yes"}) == "It was the officer.");
  CHECK(roll("Was it the officer?", {"4", "No"}) == "It was one of the men.");
  CHECK(roll("Who is stung?", {"6", "1", "2"}) == "1 stung, 2 chased, 3 safe.");
}

}  // namespace
}  // namespace adjutant::skirmish
