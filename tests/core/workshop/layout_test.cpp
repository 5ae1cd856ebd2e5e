// Each game's file in assets/workshop/ says how its map is edited.
#include <catch_amalgamated.hpp>

#include "core/catalogue.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/problem.hpp"

namespace adjutant::workshop {
namespace {

TEST_CASE("A new edition gets its editor from a short file", "[workshop]") {
  std::vector<Asset> files(assets().begin(), assets().end());
  files.push_back({"games/third.toml", asset_text(assets(), "games/ecw")});
  const auto schema = [&] {
    const Games all = games_in(files);
    return Schema(**std::ranges::find(all, "third", [](const auto& game) { return game->manifest().id; }));
  };
  CHECK_THROWS_WITH(schema(), Catch::Matchers::ContainsSubstring("workshop/third.toml needs"));
  files.push_back({"workshop/third.toml", "base = 'command-hex'\ncodes.FT = 'foot'"});
  for (const char* part : {"blank", "layout", "fields"}) CHECK(schema().words[part] == schema_of("ecw").words[part]);
}

TEST_CASE("The largest map that the editor offers can be played, on each of its grids", "[workshop]") {
  const auto [game, list] =
      GENERATE(std::pair("napoleonic", "1LN"), std::pair("skirmish", "1REG"), std::pair("ancients", "4HI 1HC 1GEN"));
  for (const bool squares : {false, true}) {
    Draft draft = Draft::blank(game, DraftKind::Scenario);
    for (const char* army : {"first", "second"}) enlist(draft, army, read_army_list(list, draft, ""), false);
    resize(draft, {99, 99, squares});
    set_out(draft);
    const Board board = board_of(draft);
    const auto battle = start_battle(draft.toml(), {});
    const SceneMap played = battle->info().map.value();
    CHECK(board.map.squares == played.squares);
    CHECK(board.map.section_lines == played.section_lines);
    CHECK(std::ranges::equal(board.map.cells, played.cells, {}, &SceneCell::owner, &SceneCell::owner));
    CHECK(std::ranges::equal(board.scene.sides, battle->scene().sides, {}, &SceneSide::at_top, &SceneSide::at_top));
    CHECK(board.scene.pieces[0].figure == battle->scene().pieces[0].figure);
  }
}

}  // namespace

}  // namespace adjutant::workshop
