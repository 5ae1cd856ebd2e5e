// What every game in the catalogue must do. A new one is taken up unasked.
#include <catch_amalgamated.hpp>

#include "core/catalogue.hpp"
#include "core/saves/save_file.hpp"
#include "core/scene/scene.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

const GameModule& each_game() { return *games().at(GENERATE(range(std::size_t{0}, games().size()))); }

TEST_CASE("A manifest names its game's first scenario, its credit and its words", "[catalogue]") {
  const GameModule& game = each_game();
  const Manifest& manifest = game.manifest();
  CAPTURE(manifest.id);
  CHECK(std::get<ScenarioInfo>(check_toml(built_in_scenario(manifest.intro))).game == manifest.id);
  CHECK(manifest.credit.ends_with('.'));
  CHECK_FALSE(manifest.luck.empty());
  CHECK_FALSE(manifest.phrase("undo", "other", false).empty());
  CHECK(manifest.odds.empty() == !game.shapes());
  for (const char* word : {"turn", "turns", "strength", "strengths", "point", "points"})
    CHECK((!game.shapes() || !manifest.phrase("words", word, true).empty()));
}

TEST_CASE("A first scenario plays between the computer's levels to an end", "[catalogue]") {
  const Manifest& manifest = each_game().manifest();
  CAPTURE(manifest.id);
  const SimulationResult result =
      simulate_battles(built_in_scenario(manifest.intro), {.seed = 1}, {.games = 2, .players = {"colonel", "random"}});
  CHECK(result.finished == 2);
}

TEST_CASE("Random taps and corrections are saved whole, and can all be undone", "[catalogue]") {
  const GameModule& game = each_game();
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  CAPTURE(game.manifest().id, mode);
  const auto battle = start_battle(built_in_scenario(game.manifest().intro), {.mode = mode, .seed = 3});
  const std::string opening = battle->scene().prompt.question;
  Generator generator(3);
  for (int tap = 0; tap < 80 && !battle->scene().over; ++tap) {
    if (tap % 10 == 9 && battle->scene().correctable && !battle->scene().correcting) battle->begin_correction();
    tap_at_random(*battle, battle->scene(), generator);
  }
  while (battle->scene().correcting) battle->back();

  const NamedBattle loaded = read_save_file(write_save_file(*battle, "A test"));
  CHECK(words_of(loaded.battle->log()) == words_of(battle->log()));
  CHECK(loaded.battle->history().has_value() == game.shapes().has_value());
  for (auto undo = loaded.battle->scene().undo; undo; undo = loaded.battle->scene().undo) {
    REQUIRE((!undo->label.empty() && !undo->label.contains('{') && undo->label != "the whole turn"));
    loaded.battle->undo();
  }
  CHECK(loaded.battle->scene().prompt.question == opening);
}

TEST_CASE("A wargame's quick combat has odds, and refuses a key that it lacks", "[catalogue]") {
  const GameModule& game = each_game();
  CAPTURE(game.manifest().id);
  CHECK_THROWS_AS(game.fight({.answers = {{"elephants", "1"}}, .typed = RuleChoices{}}), InputError);
  if (!game.shapes()) return;
  const Fight fight = game.fight({.seed = 1});
  CHECK_FALSE(fight.result.empty());
  double chance = 0;
  for (const Fight::Chart::Bar& bar : fight.odds.at(0).bars) chance += bar.chance;
  CHECK(chance == Catch::Approx(1));
}

}  // namespace

}  // namespace adjutant::test
