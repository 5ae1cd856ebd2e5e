// Banners, objectives, and the players' corrections.

#include <catch_amalgamated.hpp>

#include "core/base/error.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

Layout with_objective(Layout layout) {
  layout.objectives = {{.name = "The bridge", .side = "blue", .cells = {"G5"}}};
  layout.blue_cards = {"assault-centre", "assault-centre"};
  return layout;
}

/// Blue at G6 is about to roll against G5.
Bench in_melee(Layout layout) {
  Bench bench = under_orders(layout);
  bench.attack("G6", "G5");
  return bench;
}

TEST_CASE("The winning banner ends the battle in the middle of a combat", "[rules][victory]") {
  Bench bench = in_melee({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5", 1}, {kLeader, "G5"}}, .banners = 1});
  bench.roll({Infantry});
  CHECK(bench.state.winner == kBlue);
  CHECK(bench.question.options.empty());
  CHECK(bench.piece("leader G5").in_play());
}

TEST_CASE("A leader's death can be the winning banner, ahead of the flags", "[rules][victory]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}, {kLeader, "G5"}}, .banners = 1});
  bench.roll({Infantry, Flag});
  bench.roll({Sabres, Sabres});
  CHECK(bench.state.winner == kBlue);
  CHECK(bench.where("G5") == "G5");
}

TEST_CASE("A side can win on the enemy's turn", "[rules][victory]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6", 1}}, .red = {{kFoot, "G5"}}, .banners = 1});
  bench.roll();
  bench.roll({Sabres});
  CHECK(bench.state.winner == kRed);
}

TEST_CASE("A side with no unit left has lost", "[rules][victory]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5", 1}, {kLeader, "A1"}}, .reserves = false});
  bench.roll({Infantry});
  CHECK(bench.state.winner == kBlue);
}

TEST_CASE("An objective gives one banner from the start of its side's turn until it is left", "[rules][victory]") {
  Bench bench = under_orders(with_objective({.blue = {{kFoot, "G6"}}}));
  bench.move("G6", "G5");
  bench.end_turn();
  CHECK(bench.banners(kBlue) == 0);
  for (int turn = 0; turn < 3; ++turn) {
    bench.pass();
    CHECK(bench.banners(kBlue) == 1);
  }
  bench.play("assault-centre");
  bench.move("G6", "G4");
  CHECK(bench.banners(kBlue) == 0);
}

TEST_CASE("An objective is lost the moment that its holder is driven off or destroyed", "[rules][victory]") {
  Bench bench(with_objective({.blue = {{kFoot, "G5"}}, .red = {{kGuns, "G4"}}, .red_cards = {"bombard"}}));
  bench.pass();
  bench.play("bombard");
  bench.attack("G4", "G5");
  CHECK(bench.banners(kBlue) == 1);
  SECTION("driven off") {
    bench.roll({Flag});
    bench.move("G5", "G6");
  }
  SECTION("destroyed") { bench.roll(std::vector(4, Infantry)); }
  CHECK(bench.banners(kBlue) == 0);
}

TEST_CASE("An objective wins before a card is played", "[rules][victory]") {
  CHECK(Bench(with_objective({.blue = {{kFoot, "G5"}}, .banners = 1})).state.winner == kBlue);
}

TEST_CASE("Neither a lone leader nor the other side scores an objective", "[rules][victory]") {
  CHECK(Bench(with_objective({.blue = {{kLeader, "G5"}}})).banners(kBlue) == 0);
  Bench bench(with_objective({.red = {{kFoot, "G5"}}}));
  bench.pass();
  CHECK(bench.banners(kBlue) + bench.banners(kRed) == 0);
}

TEST_CASE("A corrected strength counts for the roll that is waiting", "[rules][corrections]") {
  Bench bench = in_melee({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}, .mode = GENERATE(Mode::Map, Mode::Table)});
  bench.correct("G6", 2);
  CHECK(bench.roller() == "G6");
  CHECK(bench.dice() == 2);
}

TEST_CASE("A correction that makes no sense changes nothing", "[rules][corrections]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}});
  const State before = bench.state;
  for (const int strength : {-1, 4, 5}) CHECK_THROWS_AS(bench.correct("G5", strength), InputError);
  CHECK_THROWS_AS(bench.correct("", 1), InputError);
  CHECK(bench.state == before);
}

TEST_CASE("Removing a piece that is fighting calls off its combat, and scores its banner", "[rules][corrections]") {
  const std::string removed = GENERATE("G6", "G5", "E5");
  Bench bench =
      under_orders({.blue = {{kFoot, "G6"}, {kGuns, "E5"}, {kFoot, "H3"}}, .red = {{kFoot, "G5"}, {kFoot, "H2"}}});
  bench.attack("G6", "G5", {"E5"});
  bench.correct(removed, 0);
  CHECK(bench.asks(Topic::Attacks));
  CHECK(bench.banners(removed == "G5" ? kBlue : kRed) == 1);
}

TEST_CASE("Removing a bystander leaves the combat going, on the ground as it now is", "[rules][corrections]") {
  Bench bench = in_melee({.blue = {{kGuns, "G6"}}, .red = {{kFoot, "G5"}, {kFoot, "F4"}, {kFoot, "G4"}}});
  bench.roll({Flag});
  REQUIRE(bench.ignorable() == 1);
  bench.correct("G4", 0);
  CHECK(bench.where("G5") == "G4");
}

TEST_CASE("Removing a leader who is being checked skips the check", "[rules][corrections]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}, {kLeader, "G5"}}});
  bench.roll({Infantry});
  bench.correct("leader G5", 0);
  CHECK(bench.roller() == "G5");
}

TEST_CASE("Removing a square gives its card back", "[rules][corrections]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}});
  bench.declare("G6", "G5");
  bench.form_square();
  bench.correct("G5", 0);
  CHECK(bench.hand(kRed) == 5);
}

TEST_CASE("A restored unit takes back its banner and its hex, or the nearest free one", "[rules][corrections]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5", 2}}});
  bench.roll({Infantry, Infantry});
  const bool taken = GENERATE(false, true);
  if (taken) bench.move("G6", "G5");
  bench.correct("G5", 1);
  CHECK(bench.banners(kBlue) == 0);
  CHECK(bench.setting().board.distance(bench.piece("G5").hex, bench.hex("G5")) == (taken ? 1 : 0));
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("Restoring a unit ends its leader's flight", "[rules][corrections]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5", 1}, {kLeader, "G5"}}});
  bench.roll({Infantry});
  bench.roll();
  bench.correct("G5", 1);
  CHECK(bench.combat_over());
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.where("leader G5") == "G5");
}

TEST_CASE("Restoring a unit to a lone leader calls off the attack on him", "[rules][corrections]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}, {kLeader, "G5"}}});
  bench.correct("G5", 0);
  bench.attack("G6", "leader G5");
  bench.correct("G5", 4);
  CHECK(bench.combat_over());
}

TEST_CASE("A correction can end a battle, and open it again", "[rules][corrections]") {
  Bench bench({.red = {{kFoot, "G5"}}, .banners = 1});
  bench.correct("G5", 0);
  CHECK(bench.state.winner == kBlue);
  bench.correct("G5", 4);
  CHECK(bench.asks(Topic::PlayCard));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
