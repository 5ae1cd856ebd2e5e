// Battles that are made from a seed.

#include <catch_amalgamated.hpp>

#include "core/catalogue.hpp"
#include "core/features/generator/composer.hpp"
#include "core/files/toml_archive.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::generator {
namespace {

std::string outlined(const Request& request, int handicap = 0) {
  return write_toml(Outline(request).scenario(handicap));
}

TEST_CASE("Every wargame has a sound battle in each situation that its grounds allow", "[generator]") {
  const std::string game = GENERATE("napoleonic", "ecw", "skirmish", "ancients", "hits", "elements", "brigades",
                                    "retinue", "platoon", "umpire");
  const std::vector<std::string> models = models_of(game);
  for (std::uint32_t seed = 1; const Situation situation : situations_for(models.front())) {
    CAPTURE(game, situation, seed);
    const std::string toml =
        outlined({.models = models, .seed = seed, .size = static_cast<Size>(seed % 3), .situation = situation},
                 seed % 2 == 0 ? 1 : -1);
    const auto info = std::get<ScenarioInfo>(check_toml(toml));
    CHECK((info.ways.map && info.ways.table && info.warnings.empty()));
    ++seed;
  }
}

TEST_CASE("So has a player's rulebook, even one with no map and no battle", "[generator]") {
  std::string text(built_in_rulebook("hits"));
  if (GENERATE(true, false))
    text = workshop::Draft::blank(kOwnRulebook, workshop::DraftKind::Rulebook).toml() + "[types.foot]\n";
  CHECK(start_battle(outlined({.models = scenarios_in(text), .seed = 3}), {.mode = Mode::Map})->scene().pieces.size() ==
        12);
}

TEST_CASE("A river flows from edge to edge, is bridged by the road, and roads join the villages", "[generator]") {
  const std::uint32_t seed = GENERATE(range(1U, 7U));
  const auto battle =
      start_battle(outlined({.models = models_of("napoleonic"), .seed = seed, .situation = Situation::Crossing}),
                   {.mode = Mode::Map});
  const SceneMap& map = *battle->info().map;
  const auto is_wet = [&](int cell) { return cell != kNone && is_among(" river bridge ford ", map.cells[cell].art); };
  std::set<int> paved;
  for (const std::vector<int>& road : map.roads) paved.insert_range(road);
  for (const int cell : ids<int>(map.cells.size())) {
    const auto& beside = map.cells[cell].neighbours;
    CAPTURE(seed, map.cells[cell].name);
    if (is_wet(cell)) CHECK(std::ranges::count_if(beside, is_wet) >= (std::ranges::contains(beside, kNone) ? 1 : 2));
    if (map.cells[cell].art == "buildings") CHECK(paved.contains(cell));
    if (paved.contains(cell)) CHECK(map.cells[cell].art != "river");
  }
}

TEST_CASE("A seed gives the same battle again, and another seed another", "[generator]") {
  const auto composed = [](std::uint32_t seed) {
    Composer composer({.models = models_of("skirmish"), .seed = seed, .size = Size::Small});
    for (int batch = 0; batch < 3; ++batch) composer.step();
    return composer.toml();
  };
  CHECK(composed(7) == composed(7));
  CHECK(composed(7) != composed(8));
}

TEST_CASE("A player's own armies keep their names, and the briefing says who is left out", "[generator]") {
  const Request request{.models = {std::string(built_in_scenario("vimeiro"))}, .own_armies = true, .seed = 2};
  const auto battle = start_battle(outlined(request, 2), {.mode = Mode::Map});
  const Scene scene = battle->scene();
  CHECK(std::ranges::contains(scene.pieces, "95th Rifles", &ScenePiece::name));
  CHECK_FALSE(std::ranges::contains(scene.pieces, "Provisional Dragoons", &ScenePiece::name));
  CHECK(battle->info().briefing.contains("leaves out Provisional Dragoons"));
}

TEST_CASE("The balance finds the handicap at which the odds are even", "[generator]") {
  const int fair = GENERATE(-4, 0, 3);
  Balance balance(12, -6, 6, 0);
  for (int batch = 0; batch < 12; ++batch) {
    const int handicap = balance.best();
    const auto first = static_cast<int>(std::lround(10 / (1 + std::pow(1.6, handicap - fair))));
    balance.note(handicap, first, 10 - first);
  }
  CHECK(balance.best() == fair);
}

}  // namespace
}  // namespace adjutant::generator
