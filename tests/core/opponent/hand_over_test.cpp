// A seat handed to the computer in mid-battle, and taken back.

#include "core/base/error.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("The computer takes a seat over in any game, and a save remembers it", "[opponent]") {
  const std::string id = GENERATE("napoleonic-intro", "skirmish-intro", "ancients-intro", "sebastopol", "hits-intro");
  const auto battle = start(id, {.seed = 3, .secret_hands = true});
  Generator generator(3);
  answer_at_random(*battle, 5, generator);
  const int seat = battle->scene().prompt.seat;
  const std::string preset = battle->info().preset;
  battle->hand_over(seat, Player::Greedy);
  CHECK(battle->scene().computer_to_play);
  CHECK(battle->info().preset == preset);
  CHECK_THAT(battle->log().back().text, ContainsSubstring("the computer takes over"));

  const auto reopened = read_save_file(write_save_file(*battle, "x")).battle;
  CHECK(reopened->info().options.player(seat) == Player::Greedy);
  let_computer_play(*battle);
  let_computer_play(*reopened);
  CHECK(write_save_file(*reopened, "x") == write_save_file(*battle, "x"));
  CHECK(battle->scene().prompt.seat != seat);
}

TEST_CASE("Undo gives the seat back, and so does asking", "[opponent]") {
  const auto battle = start("napoleonic-intro", {.seed = 3});
  const std::string question = battle->scene().prompt.question;
  battle->hand_over(0, Player::Colonel);
  battle->hand_over(0, Player::Colonel);
  CHECK(battle->scene().undo.value_or(UndoOffer{}).label == "the change of players");
  if (GENERATE(false, true)) {
    battle->undo();
  } else {
    battle->hand_over(0, Player::Person);
  }
  CHECK_FALSE(battle->info().options.has_computer());
  CHECK(battle->scene().prompt.question == question);
}

TEST_CASE("A hand that goes to the computer is hidden from then on", "[opponent]") {
  const auto battle = start("napoleonic-intro", {.seed = 3, .secret_hands = true});
  battle->lift_cover();
  battle->hand_over(0, Player::Greedy);
  CHECK(battle->scene().seats[0].hand.empty());
  CHECK_FALSE(battle->scene().covered);
}

TEST_CASE("At a table the computer takes over too", "[opponent]") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .seed = 3});
  battle->hand_over(0, Player::Greedy);
  const auto log_before = battle->log().size();
  Generator generator(3);
  for (int taps = 0; taps < 200 && battle->scene().turn < 2; ++taps) {
    let_computer_play(*battle);
    tap_at_random(*battle, battle->scene(), generator);
  }
  CHECK(battle->scene().turn == 2);
  CHECK(battle->log().size() > log_before);
}

TEST_CASE("A hand-over that cannot be made is refused, and changes nothing", "[opponent]") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .real_cards = true});
  const std::string before = write_save_file(*battle, "x");
  CHECK_THROWS_WITH(battle->hand_over(0, Player::Greedy), ContainsSubstring("real cards"));
  CHECK_THROWS_AS(battle->hand_over(2, Player::Greedy), InputError);
  CHECK(write_save_file(*battle, "x") == before);
}

}  // namespace
}  // namespace adjutant::test
