// What a front end is shown, and the files that players write.

#include "core/engine/journal.hpp"
#include "core/files/json_archive.hpp"
#include "tests/core/sebastopol/bench.hpp"

namespace adjutant::test::dominoes {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string scenario_with(const std::string& lines) {
  return "kind = 'scenario'\ngame = 'sebastopol'\ntitle = 'Lunch'\n" + lines;
}

TEST_CASE("The scene holds the table as it lies", "[sebastopol]") {
  const Scene scene = Bench("66 63e 33e 31e 60n", {"11 21", "54"}).battle().scene();
  const SceneTiles table = scene.tiles.value_or(SceneTiles{});
  CHECK(table.lead == TileFace{6, 6});
  CHECK(table.arms[0].tiles == std::vector<TileFace>{{6, 3}, {3, 3}, {3, 1}});
  CHECK(std::array{table.arms[0].end, table.arms[1].end, table.arms[2].end, table.arms[3].end} ==
        std::array{1, 6, 6, 0});
  CHECK(table.open == std::array{false, false, false, true, false, false, true});
  CHECK(table.face_down == 20);
  CHECK(table.latest_arm == 3);
  CHECK(scene.seats[1].hand.at(0).tile == TileFace{5, 4});
  CHECK(scene.prompt.help == "The ends take a 6, the double blank or the double 1.");
}

TEST_CASE("A tile is one tap, and its arm a second only where that matters", "[sebastopol]") {
  auto battle = Bench("66 63e 33e 65s 55s", {"53 61 00", "62 64"}).battle();
  CHECK_FALSE(tap(battle, "5–3"));
  const Prompt where = battle.scene().prompt;
  REQUIRE(where.choices.size() == 2);
  CHECK(where.choices[1].arm == 1);
  CHECK(where.choices[1].detail == "leaves a 3");
  CHECK(tap(battle, "South"));
  CHECK(battle.scene().prompt.choices.at(0).kind == Choice::Kind::Card);
  CHECK(tap(battle, "6–2"));
}

TEST_CASE("A hidden hand is covered in the same words, whatever it holds", "[sebastopol]") {
  const auto covered = [](const std::string& hand) {
    return words_of(Bench("66", {hand, "rest"}, {.secret_hands = true}).battle().scene());
  };
  CHECK(covered("61 62") == covered("21 00"));
  CHECK_THAT(covered("61 62"), ContainsSubstring("covered"));
}

TEST_CASE("A drawn tile stays secret in the log, and undo cannot change it", "[sebastopol]") {
  Bench bench("66 61e 62s 63w 64n", {"21", "11 22 33 44"}, {.secret_hands = true});
  auto battle = bench.battle();
  battle.lift_cover();
  tap(battle, "Draw");
  const Tile drawn = battle.match().state().drawn_tile;
  const std::string name = fmt::format("{}–{}", kHalves[drawn][0], kHalves[drawn][1]);
  CHECK_THAT(words_of(battle.log()), ContainsSubstring(name));
  tap(battle, "Knock");
  battle.lift_cover();
  CHECK_THAT(words_of(battle.scene()) + words_of(battle.log()),
             !ContainsSubstring(name) && ContainsSubstring("draws a tile"));

  battle.undo();
  CHECK(battle.scene().covered);
  CHECK_THAT(words_of(battle.scene()), !ContainsSubstring(name) && ContainsSubstring("Tiles have been seen"));
  battle.undo();
  battle.lift_cover();
  tap(battle, "Knock");
  battle.lift_cover();
  tap(battle, "1–1");
  battle.lift_cover();
  tap(battle, "2–1");
  CHECK(battle.scene().over);
  // Every hand has now been shown.
  CHECK(battle.scene().seats[1].hand.size() == 3);
  CHECK_FALSE(battle.scene().undo.value_or(UndoOffer{}).agreement.empty());
}

TEST_CASE("The top tile is the same whoever draws it, and when", "[sebastopol]") {
  Bench now("66", {"21", "10"});
  now.play("draw");
  Bench later("66", {"21", "10"});
  later.play("knock draw");
  CHECK(chance_answer<Sebastopol>(now.question, 7) == chance_answer<Sebastopol>(later.question, 7));
}

TEST_CASE("Options that mean nothing to dominoes are ignored", "[sebastopol]") {
  const auto battle = start("sebastopol", {.mode = Mode::Table, .seed = 3, .real_cards = true, .real_dice = {true}});
  CHECK(words_of(battle->scene()) == words_of(start("sebastopol", {.seed = 3})->scene()));
  CHECK_THROWS_AS(battle->set_strength(0, 1), InputError);
}

TEST_CASE("A scenario names the players, and so says how many there are", "[sebastopol]") {
  const std::string three =
      scenario_with("seats = [{name = 'Port', colour = '#102030'}, {name = 'Bow'}, {name = 'Aft'}]");
  const auto info = std::get<ScenarioInfo>(check_toml(three));
  CHECK(info.seats == std::vector<std::string>{"Port", "Bow", "Aft"});
  CHECK(info.presets.at(0).switches.at(0).usual == "3");
  CHECK(info.presets.at(0).switches.at(1).values.at(2).name == "Bow");
  const Scene scene = start_battle(three, {.switches = {{"players", "4"}}})->scene();
  CHECK(scene.sides.at(0).colour == 0x102030);
  CHECK(scene.sides.at(3).name == "Player 4");
}

TEST_CASE("A champion who is not playing leaves the lead to the lot, with a warning", "[sebastopol]") {
  const auto battle = start("sebastopol", {.switches = {{"champion", "fourth"}}});
  CHECK_THAT(joined(battle->info().warnings), ContainsSubstring("Green, is not among the 2 players"));
  CHECK_THAT(words_of(battle->log()), ContainsSubstring("Lots are drawn"));
}

TEST_CASE("House rules change the hands", "[sebastopol]") {
  const auto battle =
      start("sebastopol", {.house_rules = "kind = 'house-rules'\ngame = 'sebastopol'\nrules.hands.two = 14"});
  CHECK(battle->scene().seats[1].cards_held == 14);
}

TEST_CASE("A bad scenario is refused with its cause", "[sebastopol]") {
  const auto [lines, cause] = GENERATE(table<std::string, std::string>({
      {"seats = [{name = 'A'}, {name = 'A'}]", "Two players are called A"},
      {"seats = [{name = 'A'}, {name = ' '}]", "second seat needs a name"},
      {"seats = [{name = 'A', colour = 'red'}]", "colour of A"},
      {"seats = [{}, {}, {}, {}, {}]", "the limit is 4"},
      {"rules.switches.players = 5", "from 2 to 4"},
      {"rules.switches.closed = 'never'", "ends or tiles"},
      {"rules.hands.three = 10", "from 1 to 9"},
      {"banners = 3", "banners is not a known setting"},
  }));
  CHECK_THROWS_WITH(check_toml(scenario_with(lines)), ContainsSubstring(cause));
}

TEST_CASE("A damaged position is refused", "[sebastopol]") {
  Bench game("66 63e", {"21", "54"});
  const std::string sound =
      write_json([&](Archive& archive) { state_record<Sebastopol>(archive, "state", *game.setting, game.state); });
  const auto [before, after, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"2-1", "5-4", "in two places"},
      {"2-1", "7-1", "must be"},
      {"6-3", "5-3", "does not match"},
      {"6-3", "6-6", "on the table twice"},
      {"east", "", "no place"},
      {"play", "drawn", "drawn tile"},
      {"play", "lead", "agree with the lead"},
      {"play", "over", "winner"},
  }));
  const auto load = [&](const std::string& json) {
    State state;
    read_json(json, [&](Archive& archive) { state_record<Sebastopol>(archive, "state", *game.setting, state); });
    Sebastopol::check(*game.setting, state);
  };
  CHECK_THROWS_WITH(load(replaced(sound, before, after)), ContainsSubstring(cause));
}

}  // namespace
}  // namespace adjutant::test::dominoes
