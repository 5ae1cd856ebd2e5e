// What a front end relies on: picks, going back, undo, the cover and corrections.

#include "core/base/error.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// At a table, with the 29th Foot about to fire on the 24e Ligne.
std::unique_ptr<Battle> about_to_fire(Options options = {}) {
  options.mode = Mode::Table;
  options.real_cards = true;
  auto battle = start("napoleonic-intro", options);
  tap(*battle, "Attack Centre");
  tap(*battle, "29th Foot");
  tap(*battle, "24e Ligne");
  return battle;
}

std::string agreement(const Battle& battle) {
  return battle.scene().undo.value_or(UndoOffer{.agreement = "no undo"}).agreement;
}

TEST_CASE("A first pick is no answer, and can be dropped") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .real_cards = true});
  CHECK(tap(*battle, "Attack Centre"));
  const std::string before = words_of(battle->scene());
  CHECK_FALSE(tap(*battle, "29th Foot"));
  CHECK(battle->scene().answers == 1);
  CHECK(battle->scene().prompt.question == "British: whom do 29th Foot attack?");
  SECTION("by going back") { CHECK_FALSE(battle->back()); }
  SECTION("by tapping it again") { CHECK_FALSE(tap(*battle, "29th Foot")); }
  CHECK(words_of(battle->scene()) == before);
}

TEST_CASE("Back leaves a form in one tap, however much was changed on it") {
  const auto battle = about_to_fire();
  tap(*battle, "Melee");
  tap(*battle, "Woods");
  CHECK(battle->scene().answers == 4);
  CHECK(battle->back());
  CHECK(battle->scene().answers == 1);
  CHECK_THAT(battle->scene().prompt.question, ContainsSubstring("Who attacks?"));
  CHECK_FALSE(battle->scene().prompt.can_go_back);
}

TEST_CASE("A form's present value answers nothing") {
  const auto battle = about_to_fire();
  CHECK_FALSE(tap(*battle, "Clear"));
  CHECK(battle->scene().answers == 2);
}

TEST_CASE("What is not on offer is refused and changes nothing") {
  const auto battle = about_to_fire();
  const std::string before = write_save_file(*battle, "x");
  CHECK_THROWS_AS(battle->choose(-1), InputError);
  CHECK_THROWS_AS(battle->choose(999), InputError);
  CHECK_THROWS_AS(battle->set_strength(99, 1), InputError);
  CHECK_THROWS_WITH(battle->set_strength(1, 5), "The strength of 29th Foot must be from 0 to 4.");
  CHECK(write_save_file(*battle, "x") == before);
  CHECK_THROWS_AS(start("napoleonic-intro")->undo(), InputError);
}

TEST_CASE("Undo is free until dice are seen; then it is agreed and logged, and the dice stay the same") {
  const auto battle = about_to_fire();
  CHECK(agreement(*battle).empty());
  tap(*battle, "Fire with 5 dice");
  const std::string rolled = words_of(battle->scene().news);
  CHECK_THAT(agreement(*battle), ContainsSubstring("agree to take back the roll for 29th Foot"));

  battle->undo();
  battle->undo();
  CHECK(battle->scene().answers == 1);
  CHECK_THAT(words_of(battle->log()), ContainsSubstring("Taken back by agreement: the roll for 29th Foot."));

  const auto reloaded = read_save_file(write_save_file(*battle, "x")).battle;
  for (const char* label : {"29th Foot", "24e Ligne", "Fire with 5 dice"}) tap(*reloaded, label);
  CHECK(words_of(reloaded->scene().news) == rolled);
}

TEST_CASE("Undo goes back through turns to the first question") {
  const auto battle = start("napoleonic-intro", {.seed = 3});
  const Scene first = battle->scene();
  Generator generator(3);
  answer_at_random(*battle, 40, generator);
  REQUIRE(battle->scene().turn > 2);
  const auto reloaded = read_save_file(write_save_file(*battle, "x")).battle;
  for (int left = 40; left > 0; --left) {
    REQUIRE(reloaded->scene().answers == left);
    reloaded->undo();
  }
  Scene again = reloaded->scene();
  again.news = first.news;
  CHECK(words_of(again) == words_of(first));
}

TEST_CASE("Real dice are entered as hits, then flags") {
  const auto battle = about_to_fire({.real_dice = {true, false}});
  tap(*battle, "Fire with 5 dice");
  CHECK(battle->scene().prompt.question == "British: roll 5 dice for 29th Foot. How many hits?");
  SECTION("two taps") {
    CHECK_FALSE(tap(*battle, "2"));
    CHECK(battle->scene().prompt.choices.size() == 4);
    CHECK(tap(*battle, "0"));
    CHECK(battle->scene().pieces[8].strength == 2);
  }
  SECTION("one, when no die is left to be a flag") {
    CHECK(tap(*battle, "5"));
    CHECK(battle->scene().pieces[8].strength == 0);
  }
}

TEST_CASE("A correction is logged and can be undone") {
  const auto battle = about_to_fire();
  battle->set_strength(1, 2);
  CHECK(battle->scene().prompt.working.starts_with("3 dice: 2 blocks"));
  CHECK_THAT(words_of(battle->log()), ContainsSubstring("Correction: the strength of 29th Foot is 2, not 4."));
  battle->undo();
  CHECK(battle->scene().pieces[1].strength == 4);
}

TEST_CASE("With secret hands the screen is covered until the seat to answer lifts it") {
  const auto battle = start("napoleonic-intro", {.secret_hands = true});
  const auto hands_shown = [](const Battle& shown) {
    const Scene scene = shown.scene();
    return std::pair(scene.seats[0].hand.size(), scene.seats[1].hand.size());
  };
  CHECK(battle->scene().covered);
  CHECK(battle->scene().prompt.choices.empty());
  CHECK(hands_shown(*battle) == std::pair(0UZ, 0UZ));
  CHECK_THROWS_AS(battle->choose(0), InputError);
  battle->lift_cover();
  CHECK(hands_shown(*battle) == std::pair(4UZ, 0UZ));
  CHECK(read_save_file(write_save_file(*battle, "x")).battle->scene().covered);

  Generator generator(1);
  while (battle->scene().turn == 1) answer_at_random(*battle, 1, generator);
  CHECK(battle->scene().covered);
  battle->lift_cover();
  CHECK(hands_shown(*battle) == std::pair(0UZ, 4UZ));
  CHECK_THAT(words_of(battle->log()), ContainsSubstring("British draw a card."));
  battle->undo();
  CHECK(hands_shown(*battle) == std::pair(0UZ, 0UZ));
}

TEST_CASE("No log names a card that the other seat drew") {
  const auto battle = start("napoleonic-intro", {.seed = 2, .secret_hands = true});
  Generator generator(2);
  answer_at_random(*battle, 60, generator);
  battle->lift_cover();
  const Scene scene = battle->scene();
  const std::string other = scene.seats[1 - scene.prompt.seat].name;
  int draws = 0;
  for (const Report& report : battle->log()) {
    if (!report.text.starts_with(other + " draw")) continue;
    CHECK(report.text == other + " draw a card.");
    ++draws;
  }
  CHECK(draws > 2);
}

TEST_CASE("There is no cover when nothing is secret") {
  CHECK_FALSE(start("napoleonic-intro")->scene().covered);
  CHECK_FALSE(start("napoleonic-intro", {.secret_hands = true, .real_cards = true})->scene().covered);
}

}  // namespace
}  // namespace adjutant::test
