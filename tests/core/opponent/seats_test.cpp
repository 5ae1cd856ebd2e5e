// The computer in a battle, as a front end meets it.

#include "core/base/error.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// The person in the first seat has answered at random, up to a choice for the computer.
std::unique_ptr<Battle> at_computers_turn() {
  auto battle =
      start("napoleonic-intro", {.seed = 2, .secret_hands = true, .players = {Player::Person, Player::Colonel}});
  Generator generator(1);
  for (Scene scene = battle->scene(); !scene.computer_to_play || scene.active_seat != 1; scene = battle->scene()) {
    if (scene.computer_to_play) {
      battle->play_computer();
    } else {
      tap_at_random(*battle, scene, generator);
    }
  }
  return battle;
}

TEST_CASE("A lone person is never covered, and never sees the computer's hand", "[opponent]") {
  const auto battle = at_computers_turn();
  CHECK(battle->scene().prompt.choices.empty());
  CHECK_THROWS_AS(battle->choose(0), InputError);
  CHECK_THROWS_AS(battle->ask_for_hint(), InputError);
  for (bool playing = true; playing;) {
    battle->lift_cover();
    const Scene scene = battle->scene();
    CHECK_FALSE(scene.covered);
    CHECK(std::ssize(scene.seats[0].hand) == scene.seats[0].cards_held);
    CHECK(scene.seats[1].hand.empty());
    playing = scene.computer_to_play;
    if (playing) battle->play_computer();
  }
  CHECK_THROWS_AS(battle->play_computer(), InputError);
}

TEST_CASE("A person is asked for a bluff's sake only when another person could notice", "[opponent]") {
  const Player enemy = GENERATE(Player::Person, Player::Greedy);
  const auto battle = start("napoleonic-intro", {.seed = 2, .secret_hands = true, .players = {Player::Person, enemy}});
  Generator generator(1);
  bool bluffed = false;
  for (Scene scene = battle->scene(); !scene.over && !bluffed; scene = battle->scene()) {
    bluffed = scene.prompt.help.contains("the enemy cannot tell");
    if (scene.computer_to_play) {
      battle->play_computer();
    } else {
      tap_at_random(*battle, scene, generator);
    }
  }
  CHECK(bluffed == (enemy == Player::Person));
}

TEST_CASE("Between two people, lifting the cover never shows the computer's hand", "[opponent]") {
  const auto battle = start("talavera", {.secret_hands = true, .players = {Player::Colonel}});
  Generator generator(1);
  while (!battle->scene().computer_to_play) tap_at_random(*battle, battle->scene(), generator);
  battle->lift_cover();
  const Scene scene = battle->scene();
  CHECK_FALSE(scene.can_peek);
  for (const SceneSeat& seat : scene.seats) CHECK(seat.hand.empty());
}

TEST_CASE("The computer's answers are not counted, and undo goes back past them by agreement", "[opponent]") {
  const auto battle = at_computers_turn();
  const int answers = battle->scene().answers;
  let_computer_play(*battle);
  const Scene scene = battle->scene();
  CHECK(scene.answers == answers);
  CHECK_THAT(scene.undo.value_or(UndoOffer{}).agreement, ContainsSubstring("have been seen"));
  battle->undo();
  CHECK(battle->scene().answers == answers - 1);
  CHECK(battle->scene().prompt.seat == 0);
}

TEST_CASE("A battle reopened in the computer's turn goes on as it would have", "[opponent]") {
  const auto battle = at_computers_turn();
  battle->play_computer();
  const auto reopened = read_save_file(write_save_file(*battle, "x")).battle;
  CHECK(reopened->info().options.player(1) == Player::Colonel);
  let_computer_play(*battle);
  let_computer_play(*reopened);
  CHECK(write_save_file(*reopened, "x") == write_save_file(*battle, "x"));
}

TEST_CASE("A simulated game is the one that the same players fight on the page", "[opponent]") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro", "sebastopol");
  const auto battle = start(id, {.seed = 4, .players = {Player::Colonel, Player::Greedy}});
  let_computer_play(*battle);
  const SimulationPlan plan{.players = {"colonel", "greedy"}};
  SimulationPlan recorded = plan;
  recorded.keep_last = true;
  const SimulationResult bare = simulate_battles(built_in_scenario(id), {.seed = 4}, plan);
  const SimulationResult kept = simulate_battles(built_in_scenario(id), {.seed = 4}, recorded);
  CHECK(bare.finished == 1);
  CHECK(bare.answers == kept.answers);
  CHECK(bare.wins == kept.wins);
  CHECK(words_of(kept.last->log()) == words_of(battle->log()));
}

TEST_CASE("A hint changes nothing, has a reason, and leads tap by tap to an answer", "[opponent]") {
  const std::string id = GENERATE("napoleonic-intro", "sebastopol");
  const auto battle = start(id, {.seed = 5});
  Generator generator(1);
  while (!battle->scene().can_hint) tap_at_random(*battle, battle->scene(), generator);
  const std::string before = write_save_file(*battle, "x");
  battle->ask_for_hint();
  CHECK(battle->scene().hint_pending);
  while (!battle->think()) {
  }
  CHECK(write_save_file(*battle, "x") == before);
  for (bool answered = false; !answered;) {
    const Hint hint = battle->scene().hint.value_or(Hint{});
    REQUIRE((!hint.advice.empty() && !hint.reason.empty()));
    answered = battle->choose(hint.choice);
  }
  CHECK_FALSE(battle->scene().hint);
}

TEST_CASE("Players who cannot be seated are refused with the cause", "[opponent]") {
  CHECK_THROWS_WITH(start("ecw-intro", {.players = std::vector(3, Player::Greedy)}), ContainsSubstring("2 seats"));
  CHECK_THROWS_WITH(start("ecw-intro", {.real_cards = true, .players = {Player::Greedy}}),
                    ContainsSubstring("real cards"));
  const std::string_view scenario = built_in_scenario("ecw-intro");
  CHECK_THROWS_WITH(simulate_battles(scenario, {}, {.players = {"person", "greedy"}}),
                    ContainsSubstring("random, greedy, colonel, marshal"));
  CHECK_THROWS_WITH(simulate_battles(scenario, {.mode = Mode::Table}, {.players = {"random", "greedy"}}),
                    ContainsSubstring("on the map"));
}

}  // namespace
}  // namespace adjutant::test
