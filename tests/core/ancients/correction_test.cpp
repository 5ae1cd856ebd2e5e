#include "core/base/error.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

/// Red is to move, with two stands a side in contact.
Bench lines(Options options = {}) {
  options.real_dice = {true, true};
  Bench bench(options);
  if (options.mode == Mode::Map)
    bench.put("Red HI1", "M10").put("Blue MI1", "M9").put("Red HC", "A10").put("Blue HC", "A9").put("Blue MC", "Y2");
  bench.begin();
  return bench;
}

}  // namespace

TEST_CASE("each ancient correction is made, logged, saved and undone", "[ancients]") {
  struct Case {
    Mode mode;
    std::string subject;
    std::string row;
    std::string value;
    std::string logged;
    std::string shown;  ///< Among the scene's words.
  };
  const std::vector<Case> cases{
      {Mode::Map, "Red HI1", "", "B2", "Red HI1. Position: B2", "Red HI11@26facing north, 4 points left"},
      {Mode::Map, "Red MI1", "", "C1", "Red MI1. Position: C1", "Red MI11@2facing north"},
      {Mode::Map, "Red HI1", "Facing", "West", "Red HI1. Facing: west, not north", "Red HI11@237facing west"},
      {Mode::Map, "Red HI1", "Points left", "1", "Red HI1. Points left: 1, not 4", "facing north, 1 point left"},
      {Mode::Map, "Red HI1", "Place", "Ready", "Red HI1. Place: ready, not on the field", "Red HI11@-1ready to return"},
      {Mode::Map, "Blue HC", "In the battle", "No", "Blue HC. In the battle: no", "Reds1\n"},
      {Mode::Map, "Blue MI1", "", "Lost", "Blue MI1. Lost, with no combat", "Blue MI10@-1destroyed"},
      {Mode::Map, "Skip the move", "", "", "the players skip the move", "Blues: does your horse react?"},
      {Mode::Map, "Go on at a table", "", "", "the battle goes on at a table, without the map", "Red HI11@-1\n"},
      {Mode::Map, "Add a die", "", "", "the next roll has 1 die more", "The next roll is two dice"},
      {Mode::Table, "Blue HC", "Place", "Disordered", "Blue HC. Place: disordered, not on the field",
       "HC1@-1disordered"},
      {Mode::Table, "Red HC", "Has attacked", "Yes", "Red HC. Has attacked: yes", "does another stand attack?"},
      {Mode::Table, "Blue LH", "In the enemy's camp", "Yes", "Blue LH. In the enemy's camp: yes",
       "The Reds' camp is free"},
      {Mode::Table, "Skip the fighting", "", "", "the players skip the fighting", "Blues: move"}};
  for (const Case& each : cases) {
    CAPTURE(each.logged);
    const auto battle = lines({.mode = each.mode}).battle();
    const State before = state_of(*battle);
    amend(*battle, each.subject, each.value, each.row);
    const auto loaded = read_save_file(write_save_file(*battle, "A test")).battle;
    CHECK(state_of(*loaded) == state_of(*battle));
    CHECK_THAT(log_of(*loaded), Catch::Matchers::ContainsSubstring(fmt::format("Correction: {}.", each.logged)));
    CHECK_THAT(adjutant::test::words_of(loaded->scene()), Catch::Matchers::ContainsSubstring(each.shown));
    loaded->undo();
    CHECK(state_of(*loaded) == before);
  }
}

TEST_CASE("a corrected box or target changes the challenge", "[ancients]") {
  const auto battle = lines({.mode = Mode::Table}).battle();
  amend(*battle, "The Blues' markers", "7");
  CHECK(battle->scene().trays[3].markers == 7);
  taps(*battle, {"Done attacking", "Best split"});
  REQUIRE_FALSE(battle->scene().prompt.rows.empty());
  amend(*battle, "The Blues' markers", "2");
  CHECK(battle->scene().prompt.question == "Reds: challenge with up to 2 markers?");
  CHECK(battle->scene().prompt.rows.empty());
  amend(*battle, "The Reds' markers", "5 stands");
  CHECK(battle->scene().prompt.help.starts_with("You need 1 heavy cavalry, 2 heavy infantry and 2 others"));
  CHECK(log_of(*battle).contains("Correction: the Blues have 2 markers in their box."));
}

TEST_CASE("corrections end an ancient battle, and take the end back", "[ancients]") {
  const auto battle = lines({.mode = Mode::Table}).battle();
  for (const char* stand : {"Blue HC", "Blue HI1", "Blue MI1", "Blue MI2"}) amend(*battle, stand, "Lost");
  CHECK(battle->scene().winner == 0);
  amend(*battle, "Blue MI2", "Yes", "In the battle");
  CHECK(battle->scene().prompt.question == "Reds: move, then who attacks?");
  CHECK(battle->scene().sides[0].score == 3);
}

TEST_CASE("a stand that is put right in mid-combat changes it, or calls it off", "[ancients]") {
  Bench bench = lines();
  bench.skip_to(Stage::Fight);
  bench.tap({"Red HI1", "Blue MI1"});
  const Correction flank{.piece = bench.id("Red HC"), .value = bench.square("L9"), .fact = "position"};
  SECTION("a flanker counts before the dice") {
    bench.correct(flank);
    CHECK(bench.scene().prompt.working.starts_with("65 to 35"));
  }
  SECTION("but not after") {
    bench.roll({1});
    bench.correct(flank);
    CHECK(bench.scene().prompt.working.starts_with("60 to 40"));
  }
  SECTION("infantry that faced away never attacked") {
    bench.correct({.piece = bench.id("Red HI1"), .value = 0, .fact = "facing"});
    CHECK(bench.offered() == Labels{"Red HC", "Done attacking"});
    CHECK(bench.log().contains("The combat is called off."));
  }
}

TEST_CASE("stepping down from the ancient map keeps the camp and the combat", "[ancients]") {
  Bench bench = lines();
  bench.put("Red LH", "M1").skip_to(Stage::Fight);
  const auto battle = bench.battle();
  taps(*battle, {"Red HI1", "Blue MI1"});
  amend(*battle, "Go on at a table");
  CHECK(battle->info().options.mode == Mode::Table);
  taps(*battle, {"61", "41", "10", "2"});
  CHECK(log_of(*battle).contains("Red HI1 beat Blue MI1"));
  taps(*battle, {"The Blues' camp is free"});
  CHECK(log_of(*battle).contains("Red LH leave the Blues' camp."));
}

TEST_CASE("catching up passes bounds with no roll, and leaves the corrections open", "[ancients]") {
  const auto battle = lines().battle();
  amend(*battle, "Catch up", "Bound 4: Blues");
  CHECK(battle->scene().prompt.question == "What else has changed?");
  battle->back();
  CHECK(battle->scene().turn == 4);
  CHECK(battle->scene().prompt.question == "Blues: move your stands.");
  CHECK(log_of(*battle) == "Correction: play went on without the app, to bound 4: Blues.||\nBound 4: Blues||\n");
}

TEST_CASE("an ancient correction that makes no sense changes nothing", "[ancients]") {
  Bench bench = lines();
  const State before = bench.state;
  const int horse = bench.id("Red HC");
  const std::vector<Correction> senseless{{.piece = 20},
                                          {.piece = horse, .value = 2, .fact = "loss"},
                                          {.piece = horse, .value = bench.square("M9"), .fact = "position"},
                                          {.piece = horse, .value = 450, .fact = "position"},
                                          {.piece = horse, .value = 0, .fact = "facing"},
                                          {.piece = horse, .value = static_cast<int>(Status::Awaited), .fact = "place"},
                                          {.piece = horse, .value = 5, .fact = "points"},
                                          {.piece = horse, .value = 1, .fact = "in-camp"},
                                          {.piece = horse, .value = 1, .fact = "in-square"},
                                          {.value = 6, .fact = "target", .seat = 0},
                                          {.value = -1, .fact = "score", .seat = 0},
                                          {.value = 1, .fact = "score", .seat = 2},
                                          {.value = 2, .fact = "dice"},
                                          {.value = 7, .fact = "catch-up"},
                                          {.value = 1, .fact = "weather"},
                                          {.fact = "held-card"}};
  for (const Correction& correction : senseless) {
    CHECK_THROWS_AS(bench.correct(correction), InputError);
    CHECK(bench.state == before);
  }
  CHECK_THROWS_AS(bench.battle()->begin_correction(Correction{.fact = "score"}), InputError);
}

}  // namespace adjutant::ancients::test
