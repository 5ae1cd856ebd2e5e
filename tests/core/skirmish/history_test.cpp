
#include "core/saves/save_file.hpp"
#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

/// A line a deed: "lost Foes 2 by Men".
std::vector<std::string> told(const Bench& bench) {
  static constexpr std::array kKinds{"fired",    "charged", "lost",    "destroyed", "fell-back", "routed",
                                     "advanced", "rallied", "arrived", "gained",    "gave-up",   ""};
  const History history = bench.history();
  const auto name = [&](int unit) { return unit == kNone ? "" : history.muster.at(unit).name; };
  std::vector<std::string> lines;
  lines.reserve(history.deeds.size());
  for (const Deed& deed : history.deeds) {
    lines.push_back(joined({kKinds.at(static_cast<int>(deed.kind)), name(deed.unit),
                            deed.amount > 0 ? fmt::to_string(deed.amount) : "", name(deed.other), deed.text},
                           " "));
  }
  return lines;
}

std::vector<int> left_of(const History& history) {
  std::vector<int> left;
  left.reserve(history.muster.size());
  for (const Muster& unit : history.muster) left.push_back(unit.left);
  return left;
}

TEST_CASE("Skirmish: the deeds of a small fight are those of the scenario's groups", "[skirmish]") {
  Bench bench({.reds = {"Men regulars 5 E6"}, .blues = {"Foes men-at-arms 4 E4 Chief", "Rest men-at-arms 1 A1"}});
  bench.tap({"Men", "3", "Foes", "E5", "1", "2", "No", "Foes", "2"}).pass_until("Reds: which group fires");
  bench.tap({"Men B", "Foes", "2", "2"});
  CHECK(told(bench) == std::vector<std::string>{"charged Men Foes", "lost Men 1 Foes", "lost Foes 2 Men",
                                                "fell-back Foes Men", "routed Foes", "fired Men Foes",
                                                "lost Foes 2 Men", "destroyed Foes Men", "lost Chief 1 Men",
                                                "destroyed Chief Men"});
  const History history = bench.history();
  CHECK(left_of(history) == std::vector{4, 0, 1, 0});
  CHECK(history.muster[3].leader);
  // Four of five enemies, and one of five.
  CHECK((history.standing[0].share() == 0.8 && history.standing[1].share() == 0.2));
  const Luck& hits = *std::ranges::find(history.luck[0], "hits", &Luck::kind);
  CHECK((hits.got == 2 && hits.mean == 333));
  CHECK(bench.correct({"Foes", "1"}).history().muster[3].left == 1);
  CHECK(told(bench).back() == "lost Foes 1 Men");
}

TEST_CASE("Skirmish: men who join another group stay on their own muster", "[skirmish]") {
  Bench bench(
      {.reds = {"Idle sailors 3 A9", "Few sailors 2 D8", "Host sailors 3 E8"}, .blues = {"Foes regulars 6 E4"}});
  CHECK(left_of(bench.tap({"Few", "E8"}).history()) == std::vector{3, 2, 3, 6});
  CHECK(left_of(bench.tap({"Done moving", "Foes", "Host", "4", "4"}).history()) == std::vector{3, 1, 0, 6});
  CHECK(told(bench.pass_until("Blues: which group moves")
                 .tap({"Foes", "E6"})
                 .pass_until("Reds: which group fires")
                 .tap({"Host", "Foes", "0"}))
            .back() == "fired Few Foes");
}

TEST_CASE("Skirmish: a head-count's losses are shared among its groups by size", "[skirmish]") {
  Bench bench(
      {.rows = {}, .reds = {"Van regulars 4", "Rear regulars 8"}, .blues = {"Foes natives 9"}, .mode = Mode::Table});
  bench.tap({"Done moving", "9", "9+", "Neither", "6", "6"});
  CHECK(left_of(bench.history()) == std::vector{2, 4, 9});
  CHECK(told(bench) == std::vector<std::string>{"fired", "lost 6"});
}

TEST_CASE("Skirmish: each goal has its deeds and its standing", "[skirmish]") {
  const auto steps = [](const Bench& bench, int side) { return bench.history().standing[side].points; };
  SECTION("an escape") {
    Bench bench({.reds = {"Van natives 2 A6", "Rear natives 2 C9"},
                 .blues = {"Foes men-at-arms 1 I8"},
                 .red_goal = "place = 'the hills'",
                 .blue_goal = "goal = 'last-man'\nuntil = 5"});
    CHECK(steps(bench, 0) == 0);
    CHECK(steps(bench.tap({"Van", "A3"}), 0) == 6);
    CHECK(steps(bench.pass_until("Reds: roll a die for each side").tap({"Reds"}), 1) == 2);
    CHECK(steps(bench.tap({"Van", "A1"}), 0) == 10);
    CHECK(told(bench) == std::vector<std::string>{"Two of the Van reached the hills."});
    CHECK(left_of(bench.history()) == std::vector{2, 2, 1});
  }
  SECTION("a rescue") {
    Bench bench({.reds = {"Men natives 3 E9"},
                 .blues = {"Foes men-at-arms 1 I1"},
                 .red_goal = "goal = 'escort'\ncharge = 'girl'\nplace = 'the boats'",
                 .more = "[charges.girl]\nname = 'the girl'\nat = 'E6'"});
    CHECK(steps(bench.tap({"Men", "E6"}), 0) == 5);
    bench.pass_until("Reds: which group moves").tap({"Men", "E9"});
    CHECK(told(bench) == std::vector<std::string>{"gained Men the girl", "The Reds brought the girl to the boats."});
  }
  SECTION("a fort") {
    Bench bench({.reds = {"Men men-at-arms 4 E5"},
                 .blues = {"Foes men-at-arms 3 E2"},
                 .red_goal = "goal = 'hold'\ncells = ['E5', 'F5']\nuntil = 2\nplace = 'the fort'"});
    CHECK(steps(bench.pass_until("Blues").tap({"Foes", "F5"}), 1) == 4);
    bench.battle().undo();
    bench.battle().undo();
    bench.tap({"Men", "E7", "Foes", "F5"});
    CHECK(told(bench) == std::vector<std::string>{"Three of the Foes broke into the fort.", "gained the fort"});
    CHECK((steps(bench, 0) == 0 && steps(bench, 1) == 10));
  }
}

TEST_CASE("Skirmish: survivors keep a goal that they can reach, and their officer", "[skirmish]") {
  const Bench bench({.reds = {"Van regulars 6 A8 Captain", "Rear regulars 6 C8"},
                     .blues = {"Foes natives 3 I2"},
                     .red_goal = "men = 8"});
  const Scene next = bench.battle().with_survivors({0, 3, 2, 1}, 5)->scene();
  CHECK(next.sides[0].standing == "3 men, 0 of 2 home");
  CHECK((next.pieces[0].name == "Rear" && next.pieces[0].badges == std::vector<std::string>{"officer"}));
  CHECK(bench.battle().with_survivors({1, 3, 2, 0}, 5)->scene().pieces[0].badges.empty());
  CHECK_THROWS_WITH(bench.battle().with_survivors({1, 3, 0, 1}, 5), "Blues have no men left to fight with.");
  CHECK_THROWS(bench.battle().with_survivors({1}, 5));
}

void check_losses(const History& history, bool heads) {
  std::vector<int> missing;
  missing.reserve(history.muster.size());
  std::array<int, 2> by_side{};
  for (const Muster& unit : history.muster) {
    missing.push_back(unit.started - unit.left);
    by_side[unit.side] += missing.back();
  }
  for (const Deed& deed : history.deeds) {
    if (deed.kind != Deed::Kind::Lost) continue;
    by_side[deed.side] -= deed.amount;
    if (!heads) missing.at(deed.unit) -= deed.amount;
  }
  CHECK(by_side == std::array{0, 0});
  if (!heads) CHECK(missing == std::vector<int>(missing.size()));
}

void play_on_from(const char* scenario, const Options& options, bool heads) {
  INFO(scenario << ", seed " << options.seed);
  const auto battle = test::start(scenario, options);
  Generator generator(options.seed);
  test::answer_at_random(*battle, 100'000, generator);
  const History history = battle->history().value();
  check_losses(history, heads);

  const int middle = battle->chapter_count() / 2;
  const Scene then = battle->scene_at(middle);
  CHECK(then.turn == history.turns[middle].number);
  CHECK(battle->branch(middle, 9)->scene().sides[0].score == then.sides[0].score);

  std::vector<int> survivors = left_of(history);
  for (int& men : survivors) men = std::max(men / 2, 1);
  const auto next = battle->with_survivors(survivors, 9);
  test::answer_at_random(*next, 100'000, generator);
  CHECK(next->scene().over);
  check_losses(next->history().value(), heads);
}

TEST_CASE("Skirmish: losses add up to the muster, and the survivors fight again", "[skirmish]") {
  play_on_from("skirmish-intro", {}, false);
  play_on_from("skirmish-wagon", {.mode = Mode::Table, .switches = {{"reinforcements", "on"}}}, true);
  play_on_from("skirmish-fort", {.mode = Mode::Table, .switches = {{"named_groups", "on"}}}, false);
}

TEST_CASE("Skirmish: losses add up to the muster, at length", "[skirmish][.full]") {
  constexpr std::array kScenarios{"skirmish-intro", "skirmish-rescue", "skirmish-wagon", "skirmish-fort",
                                  "skirmish-armour"};
  for (std::uint32_t seed = 0; seed < 45; ++seed) {
    play_on_from(
        kScenarios[seed % kScenarios.size()],
        {.mode = seed % 3 == 0 ? Mode::Map : Mode::Table,
         .seed = seed,
         .switches = {{"named_groups", seed % 3 == 1 ? "on" : "off"}, {"clock", "on"}, {"reinforcements", "on"}}},
        seed % 3 == 2);
  }
}

}  // namespace
}  // namespace adjutant::skirmish
