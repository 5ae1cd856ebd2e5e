#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

void play_at_random(std::string_view scenario, std::uint32_t quick_seeds, Mode mode = Mode::Table) {
  const std::uint32_t seeds = std::getenv("ADJUTANT_FULL") != nullptr ? 60 : quick_seeds;
  // The first keeps secrets, and by the third or fourth there are real dice.
  for (const std::uint32_t seed :
       std::views::iota(0U, seeds) | std::views::transform([](auto n) { return 1 + 3 * (n % 2) + n / 2 * 7; })) {
    Options options = test::with_random_rules(scenario, test::varied_options(mode, seed));
    options.real_cards = false;
    CAPTURE(seed);
    test::RandomPlay<Rulebook>(scenario, options,
                               {.reload = 150, .undo = 10, .secrets = 5, .words = 15, .correction = 25})
        .to_the_end();
  }
}

/// In a quick run. The Umpire's battles are long.
std::uint32_t seeds_for(const ScenarioInfo& info, Mode mode) {
  const bool intro = info.id.ends_with("-intro");
  if (info.game == "umpire") return intro ? 1 : 0;
  return intro || mode == Mode::Table ? 3 : 1;
}

TEST_CASE("Every starter's scenarios pass the random-play suite", "[rulebook][random]") {
  for (const ScenarioInfo& info : built_in_scenarios()) {
    CAPTURE(info.id);
    if (adjutant::manifest_of(info.game).by_rulebook)
      play_at_random(built_in_scenario(info.id), seeds_for(info, Mode::Table));
  }
}

TEST_CASE("So does each on its map", "[rulebook][random][map]") {
  for (const ScenarioInfo& info : built_in_scenarios()) {
    CAPTURE(info.id);
    if (adjutant::manifest_of(info.game).by_rulebook)
      play_at_random(built_in_scenario(info.id), seeds_for(info, Mode::Map), Mode::Map);
  }
  play_at_random(scenarios_in(test_game("hedgerows")).front(), 12, Mode::Map);
  play_at_random(scenarios_in(with_changes(test_game("fog"), R"(grid.cells = "hexes"
phases.march = { moves = 2 }
scenarios.mist.map.rows = [". . . . .", " . . . .", ". . . . .", " . . . .", ". . . . ."])"))
                     .front(),
                 4, Mode::Map);
}

TEST_CASE("Every test rulebook passes the random-play suite", "[rulebook][random]") {
  const char* name = GENERATE(from_range(kTestGames));
  CAPTURE(name);
  play_at_random(scenarios_in(test_game(name)).front(), 6);
}

}  // namespace
}  // namespace adjutant::rulebook
