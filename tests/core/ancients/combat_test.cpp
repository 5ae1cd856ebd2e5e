#include "core/base/error.hpp"
#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

using Keys = std::map<std::string, std::string>;

std::vector<int> chances(const Keys& keys, const Options& options = {}) {
  return std::get<std::vector<int>>(typed_odds("ancients", keys, options).figures.at(0).second);
}

double win(const Keys& keys) { return std::get<double>(typed_odds("ancients", keys, {}).figures.at(1).second); }

/// The attacker's chance, as its d100 is asked for.
int chance_on_map(Bench bench, std::string_view attacker, std::string_view target) {
  bench.skip_to(Stage::Fight);
  bench.tap({attacker, target});
  return std::stoi(bench.scene().prompt.working);
}

}  // namespace

TEST_CASE("each ancient stand has its value", "[ancients]") {
  const auto [type, value] = GENERATE(table<std::string, int>({{"heavy-cavalry", 6},
                                                               {"heavy-infantry", 5},
                                                               {"medium-cavalry", 4},
                                                               {"medium-infantry", 3},
                                                               {"light-horse", 3},
                                                               {"light-foot", 3},
                                                               {"general", 4}}));
  const int lead = value - 3 + (type == "general" ? 1 : 0);
  CHECK(chances({{"attacker", type}, {"target", "light-foot"}}) == std::vector{50 + 5 * lead, 50 - 5 * lead});
  CHECK(chances({{"attacker", "light-foot"}, {"target", type}}) == std::vector{50 - 5 * lead, 50 + 5 * lead});
}

TEST_CASE("the worked combat: 60 to 40, then 6 combat points against 5", "[ancients]") {
  Bench bench;
  bench.put("Red HI1", "M10").put("Blue MI1", "M9").put("Red HI2", "A10").put("Blue MI2", "A9").skip_to(Stage::Fight);
  bench.tap({"Red HI1", "Blue MI1"});
  CHECK(bench.offered() == Labels{"1–30", "31–60", "61–100"});
  bench.roll({45});
  CHECK(bench.question.seat == 1);
  CHECK(bench.offered() == Labels{"1–20", "21–40", "41–100"});
  bench.roll({19});
  CHECK(bench.scene().prompt.working == "6 combat points against 5.");

  SECTION("a tie rolls the d10s again, and keeps the casualties") {
    bench.roll({5, 6});
    CHECK(bench.scene().prompt.working == "6 combat points against 5.");
    bench.roll({6, 7});
    CHECK(bench.stand("Blue MI1").status == Status::Disordered);
    CHECK(bench.where("Red HI1") == "M10");
    CHECK(bench.log().contains("Red HI1 (5 + 1 casualty) × 6 = 36; Blue MI1 (3 + 2 casualties) × 7 = 35."));
  }
  SECTION("the attacker can lose") {
    bench.roll({4, 5});
    CHECK(bench.stand("Red HI1").status == Status::Disordered);
    CHECK(bench.where("Blue MI1") == "M9");
  }
  const Scene scene = bench.scene();
  CHECK(scene.trays[1].markers == 2);
  CHECK(scene.trays[3].markers == 1);
  CHECK(bench.offered() == Labels{"Red HI2", "Done attacking"});
}

TEST_CASE("half an odd chance is rounded down", "[ancients]") {
  Bench bench;
  bench.put("Red HC", "M10").put("Blue HI1", "M9").skip_to(Stage::Fight);
  bench.tap({"Red HC", "Blue HI1"});
  CHECK(bench.offered() == Labels{"1–27", "28–55", "56–100"});
}

TEST_CASE("attacks cross an edge, once a stand, and infantry's go only to its front", "[ancients]") {
  Bench bench;
  bench.put("Red HI1", "C10").put("Blue MI1", "D10").put("Red HC", "M10").put("Blue MI2", "M11").put("Blue MI3", "L10");
  bench.put("Blue LH", "N9").put("Red HI2", "T10", "east").put("Blue HI1", "U10").put("Blue HI2", "T9");
  bench.skip_to(Stage::Fight);
  CHECK(bench.offered() == Labels{"Red HC", "Red HI2", "Done attacking"});
  CHECK(bench.offered({"Red HC"}) == Labels{"Blue MI2", "Blue MI3"});
  CHECK(bench.offered({"Red HI2"}) == Labels{"Blue HI1"});
  CHECK(bench.refusal("C10").contains("only to its front"));
  CHECK(bench.refusal("N9", {"Red HC"}).contains("share an edge"));
  bench.tap({"Red HC", "Blue MI2"});
  bench.roll({100, 100, 10, 1});
  CHECK(bench.offered() == Labels{"Red HI2", "Done attacking"});
  CHECK(bench.refusal("M10").contains("already attacked"));
}

TEST_CASE("a flanker shares an edge with the enemy stand, on either side", "[ancients]") {
  Bench bench;
  bench.put("Red HI1", "M10").put("Blue HI1", "M9").put("Red MI1", "L10").put("Red MI2", "L8");
  CHECK(chance_on_map(bench, "Red HI1", "Blue HI1") == 50);
  bench.put("Red MI1", "L9").put("Red General", "M8");
  CHECK(chance_on_map(bench, "Red HI1", "Blue HI1") == 60);
  bench.put("Blue LH", "N10");
  CHECK(chance_on_map(bench, "Red HI1", "Blue HI1") == 55);
}

TEST_CASE("pikes count against horse that they face", "[ancients]") {
  Bench bench;
  bench.put("Blue Pikes", "M9");
  CHECK(chance_on_map(Bench(bench).put("Red HC", "M10"), "Red HC", "Blue Pikes") == 50);
  CHECK(chance_on_map(Bench(bench).put("Red HC", "L9"), "Red HC", "Blue Pikes") == 55);
  CHECK(chance_on_map(Bench(bench).put("Red LH", "M10"), "Red LH", "Blue Pikes") == 35);
  CHECK(chance_on_map(Bench(bench).put("Red HI1", "M10"), "Red HI1", "Blue Pikes") == 50);
  bench.put("Red Pikes", "C10").put("Blue MC", "C9");
  CHECK(chance_on_map(bench, "Red Pikes", "Blue MC") == 60);
}

TEST_CASE("the ancient odds count flankers and pikes, and stay within 5 to 95", "[ancients]") {
  CHECK(chances({{"attacker", "heavy-cavalry"}, {"target", "heavy-infantry"}, {"flankers", "2"}, {"pikes", "1"}}) ==
        std::vector{60, 40});
  CHECK(chances({{"attacker", "heavy-cavalry"}, {"target", "light-foot"}, {"flankers", "7"}}) == std::vector{95, 5});
  CHECK(chances({{"attacker", "light-foot"}, {"target", "heavy-cavalry"}, {"target_flankers", "8"}}) ==
        std::vector{5, 95});
  CHECK_FALSE(typed_odds("ancients", {{"attacker", "light-foot"}, {"target", "light-horse"}, {"pikes", "1"}}, {})
                  .refusal.empty());
  CHECK_THROWS_AS(typed_odds("ancients", {{"attacker", "elephants"}, {"target", "light-horse"}}, {}), InputError);
}

TEST_CASE("the chance of winning is what the app's dice give in play", "[ancients]") {
  CHECK(win({{"attacker", "light-foot"}, {"target", "light-horse"}}) == Catch::Approx(0.5));
  constexpr int kCombats = 10'000;
  Bench bench;
  bench.put("Red HI1", "M10").put("Blue MI1", "M9").skip_to(Stage::Fight);
  bench.tap({"Red HI1", "Blue MI1"});
  const StandId attacker = bench.id("Red HI1");
  double wins = 0;
  for (std::uint32_t seed = 0; seed < kCombats; ++seed) {
    State state = bench.state;
    Question question = bench.question;
    while (state.in_combat())
      Ancients::apply(bench.setting, state, question, chance_answer<Ancients>(question, seed), nullptr);
    wins += state.stands[attacker].on_field() ? 1 : 0;
  }
  // Over three standard errors.
  CHECK(wins / kCombats ==
        Catch::Approx(win({{"attacker", "heavy-infantry"}, {"target", "medium-infantry"}})).margin(0.015));
}

TEST_CASE("at a table an ancient attack is two stands, one form and the roll", "[ancients]") {
  Bench bench({.mode = Mode::Table});
  bench.begin();
  SECTION("pikes are asked about only against horse") {
    bench.tap({"Red HI1", "Blue Pikes"});
    CHECK(bench.scene().prompt.rows.size() == 2);
  }
  SECTION("an attack that is thrown back does not invite another move") {
    bench.tap({"Red HI1", "Blue Pikes"});
    bench.tap({"Fight"});
    bench.roll({100, 100, 1, 10});
    REQUIRE(bench.stand("Red HI1").status == Status::Disordered);
    CHECK(bench.scene().prompt.question.ends_with("does another stand attack?"));
  }
  SECTION("the form's values reach the dice") {
    bench.tap({"Red HC", "Blue Pikes"});
    REQUIRE(bench.scene().prompt.rows.size() == 3);
    CHECK(bench.offered().back() == "Fight at 50 to 50");
    bench.fill(0, "3");
    bench.fill(1, "1");
    bench.fill(2, "No");
    bench.tap({"Fight at 65 to 35"});
    bench.roll({32, 36, 5, 5});
    CHECK(bench.stand("Blue Pikes").status == Status::Disordered);
    CHECK(bench.state.sides[0].markers == 0);
    CHECK(bench.state.sides[1].markers == 2);
    const std::vector<Choice> choices = bench.scene().prompt.choices;
    CHECK(std::ranges::find(choices, "Red HC", &Choice::label)->warning == "Has attacked");
    CHECK_FALSE(std::ranges::contains(bench.offered({"Red MC"}), "Blue Pikes"));
  }
}

TEST_CASE("striking out a stand calls off its combat, and restoring it makes it ready", "[ancients]") {
  Bench bench;
  bench.put("Red HC", "M10").put("Blue HI1", "M9").put("Blue HI2", "L10").skip_to(Stage::Fight);
  bench.tap({"Red HC", "Blue HI1"});
  bench.roll({1});
  bench.correct("Blue HI1", 0);
  CHECK(bench.offered({"Red HC"}) == Labels{"Blue HI2"});
  CHECK(bench.scene().sides[0].score == 1);
  CHECK_THROWS_AS(bench.correct("Blue HI1", 0), InputError);
  CHECK_THROWS_AS(bench.correct("Blue HI1", 2), InputError);
  bench.correct("Blue HI1", 1);
  CHECK(bench.stand("Blue HI1").status == Status::Ready);
  CHECK(bench.scene().sides[0].score == 0);
}

}  // namespace adjutant::ancients::test
