// A die more or less, and a combat fought again with the same dice.

#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

Correction dice(int more) { return {.value = more, .fact = "dice"}; }

/// Of the last combat: the attacker's d100 and d10, then the defender's.
std::vector<int> faces_in(const Battle& battle) {
  std::vector<int> faces;
  for (const Report& report : battle.log()) {
    if (report.dice.size() != 4) continue;
    faces.clear();
    for (const SceneDie& die : report.dice) faces.push_back(std::stoi(die.face));
  }
  return faces;
}

std::unique_ptr<Battle> at_a_table(Options options) {
  options.mode = Mode::Table;
  Bench bench(options);
  bench.begin();
  return bench.battle();
}

}  // namespace

TEST_CASE("an added die keeps the better of two, and a dropped one the worse, for one roll", "[ancients]") {
  const int more = GENERATE(1, -1);
  Bench bench;
  bench.put("Red HI1", "M10").put("Blue MI1", "M9").skip_to(Stage::Fight);
  bench.tap({"Red HI1", "Blue MI1"});
  bench.correct(dice(more));
  CHECK(bench.offered() == Labels{"1–30", "31–60", "61–100"});
  CHECK(
      bench.scene().prompt.help.starts_with(fmt::format("Roll two, and enter the {}", more > 0 ? "lower" : "higher")));
  // Of 10,000 pairs, 70² have neither die at 30 or less and 40² neither at 60 or less; 30² and 60² have both.
  CHECK(bench.question.weights ==
        (more > 0 ? std::vector<double>{5100, 3300, 1600} : std::vector<double>{900, 2700, 6400}));
  bench.roll({1});
  CHECK(bench.question.weights == std::vector<double>{20, 20, 60});
  bench.roll({1});
  bench.correct(dice(more));
  CHECK(bench.question.weights.back() == (more > 0 ? 19 : 1));
  Generator generator(1);
  for (int roll = 0; roll < 50; ++roll) {
    const Answer rolled = Ancients::roll(bench.question, generator);
    CHECK((rolled.value == rolled.face && rolled.spare > 0 && (rolled.face - rolled.spare) * more >= 0));
  }
}

TEST_CASE("an ancient combat is fought again with another stand and the same dice", "[ancients]") {
  const std::uint32_t seed = GENERATE(1, 2, 3, 4);
  const auto battle = at_a_table({.seed = seed});
  taps(*battle, {"Red HC", "Blue MI1", "1"});
  if (seed == 4) amend(*battle, "Add a die");
  taps(*battle, {"Fight at 70 to 30"});
  const std::vector<int> faces = faces_in(*battle);
  const State first = state_of(*battle);
  REQUIRE(faces.size() == 4);

  amend(*battle, "Wrong attacker", "Red MI2");
  CHECK(faces_in(*battle) == faces);
  const Scene scene = battle->scene();
  CHECK(scene.news.back().working.starts_with("55 to 45"));
  const int inflicted = (faces[0] <= 55 ? 1 : 0) + (faces[0] <= 27 ? 1 : 0);
  const int taken = (faces[2] <= 45 ? 1 : 0) + (faces[2] <= 22 ? 1 : 0);
  CHECK(scene.trays[1].markers == taken);
  CHECK(scene.trays[3].markers == inflicted);
  const bool won = (3 + inflicted) * faces[1] > (3 + taken) * faces[3];
  CHECK(scene.trays[won ? 2 : 0].pieces == std::vector{won ? 15 : 6});
  CHECK(scene.pieces[0].states.empty());

  amend(*battle, "Wrong target", "Blue HC");
  CHECK(faces_in(*battle) == faces);
  CHECK(battle->scene().news.back().working.starts_with("40 to 60"));
  CHECK(battle->history()->deeds.size() == 2);
  battle->undo();
  battle->undo();
  CHECK(state_of(*battle) == first);
}

TEST_CASE("a turn's last combat can be fought again until somebody plays on", "[ancients]") {
  const auto battle = at_a_table({.seed = 1});
  taps(*battle, {"Red HC", "Blue MI1", "Fight"});
  const std::vector<int> faces = faces_in(*battle);
  taps(*battle, {"Done attacking"});
  const State first = state_of(*battle);
  REQUIRE(battle->chapter_count() == 2);

  amend(*battle, "Wrong attacker", "Red MI2");
  std::vector<int> kept = faces_in(*battle);
  kept.resize(faces.size());
  CHECK(kept == faces);
  CHECK(log_of(*battle).contains("Red MI2 (3 + "));
  CHECK((battle->scene().turn == 2 && battle->chapter_count() == 2));
  battle->undo();
  CHECK(state_of(*battle) == first);
  CHECK(battle->chapter_count() == 2);
}

TEST_CASE("when an ancient combat is fought again, real d100s are asked for if their bands differ, and the d10s stand",
          "[ancients]") {
  const auto battle = at_a_table({.real_dice = {true, true}});
  taps(*battle, {"Red HI1", "Blue MI1", "Fight", "31", "1–20", "6", "7"});
  amend(*battle, "Wrong target", "Blue HC");
  // Heavy infantry against heavy cavalry is 45 to 55.
  taps(*battle, {"23", "1–27"});
  CHECK(log_of(*battle).contains("Red HI1 (5 + 1 casualty) × 6 = 36; Blue HC (6 + 2 casualties) × 7 = 56."));
  CHECK(battle->scene().trays[0].pieces == std::vector{1});
  CHECK(battle->scene().trays[2].pieces.empty());
}

}  // namespace adjutant::ancients::test
