// Work is counted, not timed: the benchmark has the times.

#include <numeric>

#include "core/engine/simulation.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

/// Lancers of 12 blocks with so many dice more, each with a leader.
std::unique_ptr<Battle> lancers_with(int more) {
  const auto seat = [](char id, std::string_view hex) {
    return fmt::format(
        "seats.{0} = {{ name = '{0}', side = '{0}', hand = 1, pieces = [{{ name = 'Lancers {0}', type = "
        "'french/lancers', hex = '{1}', blocks = 12 }}, {{ name = 'Leader {0}', type = 'leader', hex = '{1}' }}] }}\n",
        id, hex);
  };
  auto battle = start_battle(
      fmt::format(
          "kind = 'scenario'\ngame = 'napoleonic'\ntitle = 'Duel'\nsides.a = {{ name = 'A', baseline = 'top', "
          "banners = 9 }}\nsides.b = {{ name = 'B', baseline = 'bottom', banners = 9 }}\n{}{}map = {{ columns = "
          "9, rows = 11, section_lines = [2, 14] }}\n[rules.units.'french/lancers']\nmelee = {{ blocks = 'all', "
          "plus = {} }}",
          seat('a', "E5"), seat('b', "E6"), more),
      {.real_cards = true});
  for (const char* label : {"Attack Centre", "Lancers a", "No more orders"}) tap(*battle, label);
  while (!battle->scene().prompt.question.contains("attack")) tap(*battle, "Finish moving");
  tap(*battle, "Lancers a");
  return battle;
}

TEST_CASE("Odds with too many dice to try are estimated, say so, and are near the truth", "[odds]") {
  const Forecast forecast = lancers_with(12)->forecasts().at(0);
  CHECK(joined(forecast.assumptions).contains("estimates from 1000 trial combats"));
  const std::vector<double>& losses = forecast.parties[1].losses;
  CHECK(std::accumulate(losses.begin(), losses.end(), 0.0) == Catch::Approx(1));

  // Each of 24 dice hits on 2 faces of 6, or on a flag that is thrown again and then hits: 7 in 18. No fewer than 5
  // blocks are left only if there are 7 hits or fewer; and then only if no flag is beyond the room to fall back.
  double few_hits = 0;
  double ways = 1;
  for (int hits = 0; hits <= 7; ++hits) {
    few_hits += ways * std::pow(7.0 / 18, hits) * std::pow(11.0 / 18, 24 - hits);
    ways = ways * (24 - hits) / (hits + 1);
  }
  CHECK(std::accumulate(losses.begin(), losses.begin() + 8, 0.0) < few_hits + 0.05);
  CHECK(forecast.parties[1].destroyed > 0.15);
}

TEST_CASE("A random player does not try for ever an attack that has no dice", "[opponent]") {
  const std::string rules =
      "kind = 'house-rules'\ngame = 'napoleonic'\nname = 'None'\n[rules.modifiers.none]\nsays = 'by house rule'\nlayer "
      "= 'unit'\ndice = [-12, -12, -12]";
  const SimulationResult result =
      simulate_battles(built_in_scenario("talavera"), {.mode = Mode::Table, .seed = 1, .house_rules = rules},
                       {.max_turns = 30, .players = {"random", "random"}});
  CHECK(result.answers < 10'000);
}

}  // namespace
}  // namespace adjutant::test
