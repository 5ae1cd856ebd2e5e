#include "tests/core/sebastopol/bench.hpp"

namespace adjutant::test::dominoes {
namespace {

void play_seeds(std::uint32_t first, std::uint32_t count, const Sampling& sampling,
                const std::string& house_rules = {}) {
  const std::string_view scenario = built_in_scenario("sebastopol");
  for (std::uint32_t seed = first; seed < first + count; ++seed) {
    CAPTURE(seed);
    Options options = with_random_rules(scenario, varied_options(seed % 2 == 0 ? Mode::Map : Mode::Table, seed));
    options.house_rules = house_rules;
    CHECK(RandomPlay<Sebastopol>(scenario, options, sampling).to_the_end().over());
  }
}

TEST_CASE("Random games of dominoes end, undo exactly and keep their secrets", "[sebastopol][random]") {
  play_seeds(1, 40, {.undo = 2, .secrets = 1, .words = 3});
}

TEST_CASE("Random games of dominoes reload at any question", "[sebastopol][random]") {
  play_seeds(50, 10, {.reload = 10});
}

TEST_CASE("Random games with the smallest and largest hands", "[sebastopol][random]") {
  const std::string hands = GENERATE("{two = 1, three = 1, four = 1}", "{two = 14, three = 9, four = 7}");
  play_seeds(70, 12, {.reload = 40, .undo = 2, .secrets = 2, .words = 3},
             "kind = 'house-rules'\ngame = 'sebastopol'\nrules.hands = " + hands);
}

TEST_CASE("A series carries its tally through saves", "[sebastopol][random]") {
  Generator generator(1);
  auto battle = start("sebastopol", {.seed = 5, .secret_hands = true, .switches = {{"players", "3"}}});
  std::array<int, 3> won{};
  for (int game = 0; game < 6; ++game) {
    answer_at_random(*battle, 1000, generator);
    const int winner = battle->scene().winner;
    if (winner != kNone) ++won.at(winner);
    battle = read_save_file(write_save_file(*battle->sequel(), "Lunch")).battle;
    const Scene next = battle->scene();
    if (winner != kNone) CHECK(next.prompt.seat == winner);
    CHECK(std::array{next.sides[0].score, next.sides[1].score, next.sides[2].score} == won);
  }
  CHECK(battle->info().title == "Sebastopol, game 7");
}

TEST_CASE("2,000 random games of dominoes, with every check", "[sebastopol][random][.full]") {
  play_seeds(1000, 2000, {.reload = 30, .undo = 2, .secrets = 1, .words = 3});
}

}  // namespace
}  // namespace adjutant::test::dominoes
