#include "tests/core/sebastopol/bench.hpp"

namespace adjutant::test::dominoes {
namespace {

using Catch::Matchers::ContainsSubstring;

Options barred_tiles() { return {.switches = {{"closed", "tiles"}}}; }

TEST_CASE("The set has 28 tiles, 7 doubles and 168 spots", "[sebastopol]") {
  CHECK(count(kWholeSet) == 28);
  CHECK(kDoubles == tiles("00 11 22 33 44 55 66"));
  CHECK(kSuits[3] == tiles("30 31 32 33 43 53 63"));
  CHECK(spots(kWholeSet) == 168);
}

TEST_CASE("Two take 10 tiles, three take 7 and four take 5", "[sebastopol]") {
  const auto [players, each, face_down] = GENERATE(table<int, int, int>({{2, 10, 8}, {3, 7, 7}, {4, 5, 8}}));
  const Match<Sebastopol> match(setting_for(players));
  for (int seat = 0; seat < players; ++seat) CHECK(count(match.state().hands[seat]) == each);
  CHECK(count(match.state().face_down()) == face_down);
}

TEST_CASE("The lot can fall on any player, and a champion needs none", "[sebastopol]") {
  std::set<int> by_lot;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Options options{.seed = seed, .secret_hands = true};
    by_lot.insert(Match<Sebastopol>(setting_for(3, options)).question().seat);
    options.switches["champion"] = "third";
    CHECK(Match<Sebastopol>(setting_for(3, options)).question().seat == 2);
  }
  CHECK(by_lot == std::set{0, 1, 2});
}

TEST_CASE("The leader chooses among his doubles", "[sebastopol]") {
  Bench game("", {"11 55 65", "66 51"});
  CHECK(game.offered() == "11 55");
  game.play("11");
  CHECK(game.state.seat == 1);
  CHECK(game.offered() == "51e");
}

TEST_CASE("With no double, the lead goes to the next player", "[sebastopol]") {
  Bench game("", {"65 10", "21 31", "44 43"});
  CHECK(game.state.seat == 2);
  game.play("44");
  CHECK(game.state.leader == 2);
  CHECK_THAT(game.log(), ContainsSubstring("Blue has no double") && ContainsSubstring("Red has no double"));
}

TEST_CASE("When nobody has a double, the tiles are dealt again", "[sebastopol]") {
  Bench game("", {"65 10", "21 31"}, {.secret_hands = true});
  game.play("pass pass");
  CHECK(game.state.stage == Stage::Deal);
  CHECK(game.state.seat == 0);
  CHECK(game.question.options.size() == 28);
  CHECK(game.question.key.repeat == 2);
  CHECK_THAT(game.log(), ContainsSubstring("Nobody has a double, so the tiles are dealt again."));
}

TEST_CASE("Play runs four ways from the lead, and no more", "[sebastopol]") {
  Bench game("66", {"61 63 65", "62 64 60"});
  game.play("61e 62s 63w 64n");
  CHECK(game.offered() == "draw knock");
}

TEST_CASE("No arm has to be used", "[sebastopol]") {
  Bench game("66", {"63 32 00", "33 11"});
  game.play("63e 33e 32e");
  CHECK(game.state.table.lengths == std::array<std::uint8_t, kArms>{3, 0, 0, 0});
}

TEST_CASE("An end that shows a closed number takes only its double, which opens it everywhere", "[sebastopol]") {
  Bench game("66 63e 65s 55s 53s", {"31 33 42", "32 21"});
  CHECK(game.offered() == "33e");
  game.play("33e");
  CHECK(game.offered() == "32e");
  game.play("32e");
  // The other 3, on which no double lies.
  CHECK(game.offered() == "31s");
}

TEST_CASE("An arm is a choice only where it makes a difference", "[sebastopol]") {
  const std::string table = "66 63e 33e 65s 55s";
  CHECK(Bench(table, {"53 61", "00"}).offered() == "53e 53s 61w");
  CHECK(Bench(table, {"53", "00"}).offered() == "53e");
}

TEST_CASE("By the other reading, tiles are barred and doubles go on any end", "[sebastopol]") {
  Bench game("66", {"63 33 53 22", "55 65 31"}, barred_tiles());
  CHECK(game.offered() == "22e 33e");
  game.play("33e");
  CHECK(game.state.table.ends == std::array<std::uint8_t, kArms>{3, 6, 6, 6});
  CHECK(game.offered() == "55e 55s");
  game.play("55s");
  CHECK(game.offered() == "22e 22s 22w 53e 53s 63e 63w");
}

TEST_CASE("Only a player who cannot play may draw, and only one tile", "[sebastopol]") {
  CHECK(Bench("66", {"61 21", "00"}).offered() == "61e");
  Bench game("66", {"21", "00"}, {.secret_hands = true});
  CHECK(game.offered() == "draw knock");
  SECTION("it fits") {
    game.play("draw 64");
    CHECK(game.offered() == "64e");
    game.play("64e");
    CHECK(game.state.hands[0] == tiles("21"));
  }
  SECTION("it does not") {
    game.play("draw 54");
    CHECK(game.offered() == "knock");
    game.play("knock");
    CHECK(game.state.hands[0] == tiles("21 54"));
  }
  CHECK(game.state.seat == 1);
}

TEST_CASE("With open hands, a player who can only knock is not asked", "[sebastopol]") {
  Bench game("66", {"21", "rest"});
  CHECK(game.state.seat == 1);
  CHECK_THAT(game.log(), ContainsSubstring("Blue cannot play, and knocks."));
  CHECK(Bench("66", {"21", "rest"}, {.secret_hands = true}).offered() == "knock");
}

TEST_CASE("The last tile wins, even against a double blank", "[sebastopol]") {
  Bench game("66", {"21", "00", "65"});
  game.play("knock knock 65e");
  CHECK(game.state.winner == 2);
  CHECK(game.question.options.empty());
  CHECK_THAT(game.log(), ContainsSubstring(
                             "Gold has no tile left, and wins.|Blue is left with 3 spots. Red is left with 0 spots."));
}

TEST_CASE("When nobody will draw, the fewest spots win, not the fewest tiles", "[sebastopol]") {
  Bench game("66", {"54", "10 21 20", "55"});
  game.play("knock knock");
  CHECK_FALSE(game.state.over());
  game.play("knock");
  CHECK(game.state.winner == 1);
  CHECK_THAT(game.log(), ContainsSubstring("The game is blocked. Red has the fewest spots, and wins."));
}

TEST_CASE("A draw keeps the game alive until everyone has declined another", "[sebastopol]") {
  Bench game("66", {"54", "10"});
  game.play("knock draw 20 knock");
  CHECK(game.offered() == "draw knock");
  game.play("knock");
  CHECK(game.state.winner == 1);
}

TEST_CASE("When nobody can draw, the game is blocked as soon as nobody can play", "[sebastopol]") {
  // Every end shows a blank, and every blank has been played.
  const Bench stuck("00 10e 11e 21e 22e 20e 30s 33s 43s 44s 40s 50w 55w 65w 66w 60w", {"31", "rest"});
  CHECK(stuck.state.over());
  CHECK(stuck.state.winner == 0);
}

TEST_CASE("Equal fewest spots draw, and a tie for second place does not", "[sebastopol]") {
  Bench drawn("66", {"41", "55", "32"});
  drawn.play("knock knock knock");
  CHECK(drawn.state.over());
  CHECK(drawn.state.winner == kNone);
  Bench won("66", {"41", "32", "10"});
  won.play("knock knock knock");
  CHECK(won.state.winner == 2);
}

TEST_CASE("The winner leads the next game, and after a draw the same player does", "[sebastopol]") {
  Bench game("66", {"61", "55"}, {.secret_hands = true});
  CHECK_THROWS_AS(game.battle().sequel(), InputError);
  game.play("61e");
  CHECK(game.battle().scene().sequel == "Play game 2");
  CHECK(game.battle().scene().sides[0].standing == "0 tiles, 1 game won");
  const auto second = game.battle().sequel();
  CHECK(second->scene().prompt.seat == 0);
  CHECK(second->scene().sides[0].standing == "10 tiles, 1 game won");
  CHECK(second->info().options.seed != game.setting->options.seed);
  CHECK_THAT(words_of(second->log()), ContainsSubstring("Blue won the last game, and has the lead."));

  // The first player had no double, so it was the second who led.
  Bench drawn("", {"41", "66 32"}, {.secret_hands = true});
  drawn.play("pass 66 knock knock");
  const auto replay = drawn.battle().sequel();
  CHECK(replay->scene().prompt.seat == 1);
  CHECK(replay->scene().sides[1].score == 0);
  CHECK_THAT(words_of(replay->log()), ContainsSubstring("Red led the drawn game, and has the lead again."));
}

}  // namespace
}  // namespace adjutant::test::dominoes
