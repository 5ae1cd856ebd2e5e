#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

using Catch::Matchers::ContainsSubstring;

/// With that one of the three switched on.
Layout field(const std::string& option) {
  Layout layout{.reds = {"Men regulars 5 E8"},
                .blues = {"Foes natives 4 E4", "Late natives 3 E1 2"},
                .switches = {{"clock", "off"}, {"weather", "off"}, {"reinforcements", "off"}}};
  layout.switches[option] = "on";
  return layout;
}

std::vector<std::string> announcements(const Bench& bench) {
  std::vector<std::string> texts;
  for (const Report& report : bench.battle().log()) {
    if (report.announcement) texts.push_back(report.text);
  }
  return texts;
}

Bench& to_turn(Bench& bench, int turn) {
  while (bench.scene().turn < turn && !bench.scene().over)
    bench.battle().choose(
        bench.choice(bench.offers("Done moving")   ? "Done moving"
                     : bench.offers("Done firing") ? "Done firing"
                                                   : "Reds")
            .id);
  return bench;
}

TEST_CASE("Skirmish: at nightfall the side ahead wins, or it is a draw", "[skirmish]") {
  Layout layout = field("clock");
  layout.more = "[rules.clock]\nstart = '18:40'";
  Bench bench(layout);
  CHECK(bench.scene().conditions == "6.40 pm");
  CHECK_THAT(bench.battle().info().briefing, ContainsSubstring("Night falls after turn 2"));
  CHECK(announcements(bench).empty());
  CHECK(announcements(to_turn(bench, 2).tap({"Reds"})) ==
        std::vector<std::string>{"The light is failing: night falls after turn 2."});
  CHECK(to_turn(bench, 3).question() == "Night falls, and the fight is drawn.");
  CHECK(bench.history().nightfall);
  CHECK(bench.correct({"Foes", "1"}).question() == "Reds win: night has fallen, and they are nearer to their aim.");
  layout.switches["clock"] = "off";
  Bench timeless(layout);
  CHECK((!to_turn(timeless, 3).scene().over && timeless.scene().conditions.empty()));
}

TEST_CASE("Skirmish: the weather alters sight, fire and movement", "[skirmish]") {
  Layout layout = field("weather");
  Bench bench(layout);
  SECTION("rain costs a die, but never the last") {
    bench.correct({"Rain"}).pass_until("Reds: which group fires").tap({"Men", "Foes"});
    CHECK(bench.scene().conditions == "Rain");
    CHECK(bench.scene().prompt.working == "4 dice, hitting on 6; −1 die for the rain");
    CHECK(bench.correct({"Men", "1"}).scene().prompt.working == "1 die, hitting on 6");
  }
  SECTION("fog shortens moves and hides targets") {
    CHECK(bench.reach({"Men"}).contains("E6"));
    CHECK((bench.correct({"Fog"}).reach({"Men"}).contains("E7") && !bench.reach({"Men"}).contains("E6")));
    bench.correct({"Late", "E6"}).pass_until("Reds: which group fires").tap({"Men"});
    CHECK(bench.why("E4").reason == "Foes are hidden by the fog: nobody sees beyond 2 squares.");
  }
  SECTION("a table is told") {
    layout.mode = Mode::Table;
    Bench table(layout);
    CHECK(table.correct({"Downpour"})
              .scene()
              .prompt.help.starts_with("The downpour slows everyone down. Regulars move 6 inches, or 3 inches"));
    CHECK(table.tap({"Done moving"})
              .scene()
              .prompt.help.starts_with(
                  "The downpour hides anyone beyond 9 inches and costs each volley 1 die. Natives reach 9 inches."));
  }
}

TEST_CASE("Skirmish: the weather is drawn unasked, and announced only when it changes", "[skirmish]") {
  Layout layout = field("weather");
  layout.more =
      "[rules.weather]\nfair.next = { fair = 0, overcast = 0, rain = 1 }\nrain.next = { overcast = 0, downpour = 0 }";
  Bench bench(layout);
  CHECK(bench.scene().conditions == "Fair");
  CHECK(to_turn(bench, 5).scene().conditions == "Rain");
  CHECK(announcements(bench) == std::vector<std::string>{"A steady rain is falling."});
  CHECK(bench.history().deeds.at(0).text == "A steady rain set in.");
}

TEST_CASE("Skirmish: reinforcements", "[skirmish]") {
  Layout layout = field("reinforcements");
  SECTION("arrive on their turn, as near to their place as they can") {
    Bench bench(layout);
    CHECK((bench.place("Late") == "nowhere" && bench.piece("Late").states.at(0) == "due on turn 2"));
    CHECK(bench.history().muster[2].left == 3);
    bench.pass_until("Blues: which group moves").tap({"Foes", "1", "E1"});
    CHECK(announcements(to_turn(bench, 2).tap({"Reds"})).at(0) == "Reinforcements arrive: Late (3 men) at D1.");
  }
  SECTION("keep their side in the fight") { CHECK_FALSE(Bench(layout).correct({"Foes", "0"}).scene().over); }
  SECTION("can be brought on early") { CHECK(Bench(layout).correct({"Late", "3"}).place("Late") == "E1"); }
  SECTION("join a head-count, but not its rout") {
    layout.mode = Mode::Table;
    Bench bench(layout);
    bench.tap({"Reds", "5", "4", "0", "0", "Blues", "1"});
    to_turn(bench, 2).tap({"Reds"});
    CHECK((bench.men("Blues") == 3 && bench.piece("Blues").badges.empty() && bench.men("Blues B") == 4));
  }
  SECTION("are there from the start with the switch off") {
    layout.switches["reinforcements"] = "off";
    CHECK(Bench(layout).place("Late") == "E1");
  }
  SECTION("cannot be a whole side") {
    layout.reds = {"Men regulars 5 E8 3"};
    CHECK_THROWS_WITH(check_toml(layout.toml()), ContainsSubstring("there from the start"));
  }
}

TEST_CASE("Skirmish: the handicap helps one side's fire and attacks", "[skirmish]") {
  Bench bench({.reds = {"Men regulars 3 E6"}, .blues = {"Foes natives 4 E4"}, .handicap = 0});
  CHECK((bench.scene().sides[0].handicap == "+1 on each die to fire or attack" &&
         bench.scene().sides[1].handicap.empty()));
  SECTION("fire") {
    CHECK(bench.tap({"Done moving", "Foes", "Men"}).scene().prompt.working == "4 dice, hitting on 6");
    CHECK(bench.tap({"0", "Men", "Foes"}).scene().prompt.working ==
          "3 dice, hitting on 5 or 6; +1 on each die as a helping hand");
  }
  SECTION("melee") {
    CHECK(bench.tap({"Men", "Foes", "E5"})
              .scene()
              .prompt.working.starts_with("3 against 4, +2 to the attackers for impetus and a helping hand."));
  }
}

}  // namespace
}  // namespace adjutant::skirmish
