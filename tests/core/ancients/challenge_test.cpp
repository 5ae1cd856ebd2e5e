#include "core/games/ancients/field/advice.hpp"
#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

Bench challenging(int markers, std::initializer_list<std::string_view> destroyed = {}) {
  Bench bench({.mode = Mode::Table});
  for (const std::string_view name : destroyed) bench.set(name, Status::Destroyed);
  bench.state.sides[1].markers = static_cast<std::int16_t>(markers);
  bench.skip_to(Stage::Challenge);
  return bench;
}

Labels rows_of(const Bench& bench) {
  Labels rows;
  for (const FormRow& row : bench.scene().prompt.rows) rows.push_back(fmt::format("{} {}", row.label, row.note));
  return rows;
}

double chance_of(const Bench& bench) {
  return victory_chance(needs_of(bench.setting, bench.state, 0), bench.state.challenge.tries);
}

bool wins_with(int target, std::initializer_list<std::string_view> destroyed, const std::string& bar_heavies = "off") {
  Bench bench({.mode = Mode::Table, .switches = {{"no_further_heavies", bar_heavies}}});
  bench.state.sides[0].target = static_cast<std::int8_t>(target - 4);
  for (const std::string_view name : destroyed) bench.set(fmt::format("Blue {}", name), Status::Destroyed);
  bench.begin();
  return bench.state.winner == 0;
}

/// Every way to add tries to `split`, from the kind `index` on, each no larger than the last of its type.
double best_by_trying_all(const Needs& needs, int markers, Split split = {}, int index = 0) {
  if (index == needs.kinds.size() || markers == 0) return victory_chance(needs, split);
  double best = best_by_trying_all(needs, markers, split, index + 1);
  const EnemyKind& kind = needs.kinds[index];
  const int made = tries_against(split, kind.type);
  const int most = std::min(markers, made == 0 ? kind.value : split.back().markers);
  for (std::int8_t share = 1; made < kind.left && share <= most; ++share) {
    split.push_back({kind.type, share});
    best = std::max(best, best_by_trying_all(needs, markers - share, split, index));
    split.pop_back();
  }
  return best;
}

}  // namespace

TEST_CASE("each side dices for a target of 4 or 5, at even chances", "[ancients]") {
  Bench bench({.mode = Mode::Table});
  bench.state.sides = {};
  bench.begin();
  CHECK(bench.offered() == Labels{"1–3", "4–6"});
  bench.roll({3, 4});
  const Scene scene = bench.scene();
  CHECK(scene.sides[0].goal == "Destroy 4 stands: 1 heavy cavalry, 1 heavy infantry and 2 others.");
  CHECK(scene.sides[1].goal == "Destroy 5 stands: 1 heavy cavalry, 2 heavy infantry and 2 others.");
  CHECK(scene.sides[1].standing == "0 of 5 stands");
}

TEST_CASE("a target needs its heavies, and any two others unless further heavies are barred", "[ancients]") {
  CHECK(wins_with(4, {"HC", "HI1", "MI1", "LH"}));
  CHECK_FALSE(wins_with(4, {"HC", "HI1", "MI1"}));
  CHECK_FALSE(wins_with(4, {"HC", "HI1", "MI1", "General"}));
  CHECK_FALSE(wins_with(4, {"MI1", "MI2", "MI3", "LH", "MC"}));
  CHECK_FALSE(wins_with(4, {"HI1", "HI2", "MI1", "LH"}));
  CHECK(wins_with(5, {"HC", "HI1", "Pikes", "MI1", "MC"}));
  CHECK_FALSE(wins_with(5, {"HC", "HI1", "MI1", "MI2", "MC"}));
  CHECK(wins_with(4, {"HC", "HI1", "HI2", "Pikes"}));
  CHECK_FALSE(wins_with(4, {"HC", "HI1", "HI2", "MI1"}, "on"));
  CHECK(wins_with(4, {"HC", "HI1", "MC", "MI1"}, "on"));
}

TEST_CASE("7 markers remove a medium infantry and leave an 80% try at a heavy", "[ancients]") {
  Bench bench = challenging(7);
  CHECK(bench.offered({"Add a try"}) ==
        Labels{"Heavy cavalry", "Heavy infantry", "Medium cavalry", "Medium infantry", "Light horse"});
  bench.set("Blue MI3", Status::Disordered);
  bench.tap({"Add a try", "Medium infantry"});
  bench.tap({"Add a try", "Heavy infantry"});
  CHECK(rows_of(bench) == Labels{"Medium infantry certain", "Heavy infantry 80%"});
  CHECK(bench.scene().prompt.working == "Cannot win yet. Spends 7 and keeps 0.");
  bench.tap({"Challenge"});
  CHECK(bench.offered() == Labels{"1–4", "5"});
  const int face = GENERATE(4, 5);
  bench.roll({face});
  CHECK(bench.scene().prompt.question == "Blues: which medium infantry do you lose?");
  CHECK(bench.offered() == Labels{"Blue MI1", "Blue MI2", "Blue MI3"});
  bench.tap({"Blue MI3"});
  if (face == 4) bench.tap({"Blue Pikes"});
  CHECK(bench.state.turn == 2);
  CHECK(bench.state.sides[1].markers == 0);
  CHECK(bench.stand("Blue MI3").status == Status::Destroyed);
  CHECK(bench.scene().sides[0].score == (face == 4 ? 2 : 1));
}

TEST_CASE("6 markers win 4 times in 45 as 4/1/1, and 8 times as the best split, 2/2/2", "[ancients]") {
  Bench bench = challenging(6, {"Blue HC"});
  bench.tap({"Add a try", "Heavy infantry"});
  bench.fill(0, "4");
  bench.tap({"Add a try", "Medium infantry"});
  bench.fill(1, "1");
  bench.tap({"Add a try", "Medium infantry"});
  CHECK(chance_of(bench) == Catch::Approx(4.0 / 45));
  CHECK(bench.scene().prompt.working.starts_with("Wins 9% (4 in 45)."));

  bench.tap({"Best split"});
  CHECK(chance_of(bench) == Catch::Approx(8.0 / 45));
  Labels notes;
  for (const FormRow& row : bench.scene().prompt.rows) notes.push_back(row.note);
  CHECK(notes == Labels{"40%", "67%", "67%"});
  CHECK(bench.scene().prompt.working.starts_with("Wins 18% (8 in 45)."));
  bench.tap({"Challenge"});
  bench.roll({2, 2, 1});
  CHECK(bench.scene().prompt.question == "Reds win, on a gamble.");
  CHECK(bench.scene().sides[0].score == 4);
}

TEST_CASE("a certain win spends no more than it must, and needs no roll or pick", "[ancients]") {
  Bench bench = challenging(30);
  bench.tap({"Best split"});
  CHECK(bench.scene().prompt.working == "Wins for certain. Spends 17 and keeps 13.");
  bench.tap({"Challenge"});
  CHECK(bench.scene().prompt.question == "Reds win.");
}

TEST_CASE("with no win possible, the advice is a sure kill, or else the likeliest try", "[ancients]") {
  Bench three = challenging(3);
  CHECK(three.offered() == Labels{"Sure kills", "Add a try", "Save them"});
  three.tap({"Sure kills"});
  CHECK(rows_of(three) == Labels{"Medium infantry certain"});
  Bench two = challenging(2);
  two.tap({"Best try"});
  CHECK(rows_of(two) == Labels{"Medium infantry 67%"});
}

TEST_CASE("sure kills are offered beside a gamble, and keep the other markers", "[ancients]") {
  Bench bench = challenging(13);
  bench.tap({"Sure kills"});
  CHECK(rows_of(bench) == Labels{"Heavy cavalry certain", "Heavy infantry certain"});
  bench.fill(1, "0");
  bench.tap({"Challenge"});
  CHECK(bench.stand("Blue HC").status == Status::Destroyed);
  CHECK(bench.state.sides[1].markers == 7);
}

TEST_CASE("markers that are shared out but not used in a challenge stay in the box", "[ancients]") {
  Bench bench = challenging(9);
  bench.tap({"Best split"});
  bench.tap({"Save them"});
  CHECK(bench.state.turn == 2);
  CHECK(bench.state.sides[1].markers == 9);
}

TEST_CASE("the best split is as good as the best of all splits", "[ancients]") {
  Generator generator(1);
  for (int trial = 0; trial < 60; ++trial) {
    Bench bench({.mode = Mode::Table, .switches = {{"no_further_heavies", trial % 3 == 0 ? "on" : "off"}}});
    bench.state.sides[0].target = static_cast<std::int8_t>(trial % 2);
    for (int lost = generator.below(4); lost > 0; --lost)
      bench.state.stands[bench.setting.armies[1].stands[generator.below(9)]].status = Status::Destroyed;
    const Needs needs = needs_of(bench.setting, bench.state, 0);
    const int markers = 1 + generator.below(15);
    const Split split = best_split(needs, markers);
    CAPTURE(trial, markers);
    CHECK(markers_in(split) <= markers);
    CHECK(victory_chance(needs, split) == Catch::Approx(best_by_trying_all(needs, markers)).epsilon(1e-9));
  }
}

}  // namespace adjutant::ancients::test
