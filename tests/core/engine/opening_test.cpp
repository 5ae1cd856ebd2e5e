#include "core/engine/opening.hpp"

#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

TEST_CASE("A table is set out as the map is, whether or not its groups are pieces", "[opening]") {
  const std::string scenario = GENERATE("skirmish-wagon", "talavera", "ancients-intro");
  const auto set_out = [&](Mode mode) {
    const auto battle = start(scenario, {.mode = mode, .switches = {{"reinforcements", "on"}}});
    const Scene scene = battle->scene();
    CHECK((mode == Mode::Table || std::ranges::any_of(scene.pieces, &ScenePiece::awaited)));
    std::vector<std::pair<std::string, int>> places;
    for (const ScenePiece& piece : opening_pieces(battle->info(), scene)) {
      CHECK_FALSE(piece.awaited);
      places.emplace_back(piece.name, piece.cell);
    }
    return places;
  };
  CHECK(set_out(Mode::Table).size() > 4);
  CHECK(set_out(Mode::Table) == set_out(Mode::Map));
}

}  // namespace
}  // namespace adjutant::test
