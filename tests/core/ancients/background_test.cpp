#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

Options with(const std::string& id, Mode mode = Mode::Map) { return {.mode = mode, .switches = {{id, "on"}}}; }

Bench in_weather(const std::string& id, Mode mode = Mode::Map) {
  Bench bench(with("weather", mode));
  bench.state.weather = bench.setting.rules.background.weather_named(id);
  return bench;
}

Labels announcements(const Bench& bench) {
  Labels texts;
  for (const Report& report : Ancients::narrate(bench.setting, bench.events).reports) {
    if (report.announcement) texts.push_back(report.text);
  }
  return texts;
}

}  // namespace

TEST_CASE("night falls after the twelfth bound, and the side nearer to its target wins", "[ancients]") {
  Bench bench(with("clock", Mode::Table));
  bench.state.sides[1].target = 1;
  bench.begin();
  CHECK(bench.scene().conditions == "3.00 pm");
  CHECK(Ancients::describe(bench.setting).briefing.contains("Night falls after bound 12"));
  for (int bound = 1; bound < 10; ++bound) bench.tap({"Done attacking"});
  CHECK(announcements(bench).empty());
  bench.tap({"Done attacking"});
  CHECK(bench.scene().conditions == "6.20 pm");
  CHECK(announcements(bench) == Labels{"The light is failing: night falls after bound 12."});
  CHECK_THROWS(bench.correct({.value = 2, .fact = "catch-up"}));
  bench.tap({"Done attacking"});
  bench.tap({"Done attacking"});
  CHECK(bench.scene().prompt.question == "Night falls, and it is a draw.");
  CHECK((bench.state.over() && bench.state.nightfall && bench.scene().winner == kNone));

  bench.correct("Red MI1", 0);
  CHECK(bench.scene().prompt.question == "Blues win, as night falls.");
  // 1 of 4 is nearer than 1 of 5.
  bench.correct("Blue MI1", 0);
  CHECK(bench.scene().winner == 0);
}

TEST_CASE("an ancient scenario sets its own clock, and offers reinforcements only if it has some", "[ancients]") {
  CHECK(adjutant::test::start("ancients-intro", with("clock"))->scene().conditions == "4.20 pm");
  CHECK(adjutant::test::start("ancients-intro")->scene().conditions.empty());
  const auto offers = [](std::string_view scenario) {
    return std::ranges::contains(std::get<ScenarioInfo>(check_toml(scenario)).presets[0].switches, "reinforcements",
                                 &SwitchInfo::id);
  };
  CHECK(offers(built_in_scenario("ancients-intro")));
  CHECK_FALSE(offers(bench_scenario()));
}

TEST_CASE("the ancient weather is drawn for each bound, and announced when it changes", "[ancients]") {
  Bench bench = in_weather("mist", Mode::Table);
  bench.begin();
  bench.tap({"Done attacking"});
  CHECK(bench.question.weights == std::vector<double>{5, 12, 3});
  bench.drift("mist");
  CHECK(announcements(bench).empty());
  bench.tap({"Done attacking"});
  bench.drift("fog");
  CHECK(announcements(bench) == Labels{"The mist thickens into fog. Each stand has 1 point less and horse reacts only "
                                       "with an enemy within 2 squares."});
  const Scene scene = bench.scene();
  CHECK((scene.turn == 3 && scene.conditions == "Fog"));
  CHECK(scene.prompt.help.contains("Fog: each stand has 1 point less"));
}

TEST_CASE("fog slows ancient stands, and hides a distant enemy from horse", "[ancients]") {
  Bench bench = in_weather("fog");
  bench.put("Red HI1", "M10").put("Blue HC", "K8").put("Blue MC", "P10").begin();
  CHECK(bench.cost("Red HI1", "M7") == 3);
  CHECK(bench.cost("Red HI1", "M6") == kNone);
  CHECK(bench.refusal("M6", {"Red HI1"}).contains("Fog: each stand has 1 point less"));
  bench.tap({"Done moving"});
  CHECK(bench.offered() == Labels{"Blue HC", "Done reacting"});
  CHECK(bench.cost("Blue HC", "K6") == kNone);
  CHECK(bench.refusal("P10") == "Blue MC can see no enemy through the fog.");

  bench.correct({.value = index_of(bench.setting.background().weathers, "fair"), .fact = "weather"});
  CHECK(bench.cost("Blue MC", "R10") == 2);
  CHECK(bench.scene().conditions == "Fair");
}

TEST_CASE("rain hinders only the stands that have missiles", "[ancients]") {
  const auto [attacker, target, working] = GENERATE(table<std::string, std::string, std::string>(
      {{"Red LH", "Blue MI1", "45 to 55: −5 for missiles in rain."},
       {"Red MI1", "Blue LH", "55 to 45: +5 for the enemy's missiles in rain."},
       {"Red MI1", "Blue MI1", "50 to 50: neither has an advantage."}}));
  Bench bench = in_weather("rain");
  bench.put(attacker, "M10").put(target, "M9").skip_to(Stage::Fight);
  bench.tap({attacker, target});
  CHECK(bench.scene().prompt.working == working);
}

TEST_CASE("an ancient reinforcement comes on in its side's first bound from the one named", "[ancients]") {
  const std::string scenario = replaced(bench_scenario(), "'A17'", "'A17', arrives = 2");
  CHECK(Bench({.mode = Mode::Table, .switches = {{"reinforcements", "off"}}}, scenario).stand("Red HC").on_field());
  CHECK_THROWS_WITH(check_toml(replaced(scenario, "'J17'", "'J17', arrives = 2")),
                    Catch::Matchers::ContainsSubstring("a general starts on the field"));

  Bench bench(with("reinforcements"), scenario);
  bench.put("Red HI1", "M10").put("Blue HI1", "M3").begin();
  CHECK(Ancients::describe(bench.setting).briefing == "Due on bound 3: Red HC.");
  CHECK(bench.scene().pieces[0].states == Labels{"due in bound 3"});
  CHECK(bench.scene().trays[2].pieces == std::vector{0});
  bench.correct({.value = 1, .fact = "catch-up"});
  CHECK(announcements(bench).empty());
  SECTION("on its baseline") {
    bench.correct({.value = 1, .fact = "catch-up"});
    CHECK(bench.scene().prompt.question == "Reds: where do Red HC come on?");
    bench.tap({"C18"});
    CHECK(bench.cost("Red HC", "C14") == 4);
  }
  SECTION("even if that bound was played without the app") {
    bench.correct({.value = 2, .fact = "catch-up"});
    CHECK(bench.stand("Red HC").status == Status::Ready);
  }
  CHECK(announcements(bench) == Labels{"Reinforcements arrive: Red HC."});
}

TEST_CASE("the handicap is three advantages, attacking or defending", "[ancients]") {
  const int side = GENERATE(0, 1);
  Bench bench({.handicap = side});
  bench.put("Red MI1", "M10").put("Blue MI1", "M9").skip_to(Stage::Fight);
  bench.tap({"Red MI1", "Blue MI1"});
  const Scene scene = bench.scene();
  CHECK(scene.prompt.working ==
        (side == 0 ? "65 to 35: +15 for the helping hand." : "35 to 65: −15 for the enemy's helping hand."));
  CHECK(scene.sides[side].handicap == "+15 to its chance in every combat");
  CHECK(scene.sides[1 - side].handicap.empty());
}

}  // namespace adjutant::ancients::test
