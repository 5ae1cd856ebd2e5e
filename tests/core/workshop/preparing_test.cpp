// The editor's short ways to a large battle.

#include <catch_amalgamated.hpp>

#include "core/catalogue.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/nations.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::workshop {
namespace {

using Catch::Matchers::ContainsSubstring;

Draft with_lists(const std::string& first, const std::string& second = "3LN") {
  Draft draft = Draft::blank("napoleonic", DraftKind::Scenario);
  enlist(draft, "first", read_army_list(first, draft, "british"), false);
  enlist(draft, "second", read_army_list(second, draft, "french"), false);
  return draft;
}

constexpr const char* kTwoDivisions =
    "name,type,quantity,command\nA,LN,4,Hill\nHill,LDR,1,Hill\nB,LN,4,Picton\nPicton,LDR,1,Picton";

float across(const Board& board, const ScenePiece& piece) { return board.map.cells.at(piece.cell).centre.x; }

TEST_CASE("Commands are set out side by side, each under its own leader", "[workshop]") {
  Draft draft = with_lists(kTwoDivisions);
  set_out(draft);
  REQUIRE_FALSE(problem_of(draft));
  const Board board = board_of(draft);
  for (const ScenePiece& piece : board.scene.pieces) {
    for (const ScenePiece& other : board.scene.pieces) {
      if (piece.command == "Hill" && other.command == "Picton") CHECK(across(board, piece) < across(board, other));
      if (piece.cell == other.cell) CHECK(piece.command == other.command);
    }
  }
}

TEST_CASE("A whole command is placed at once, and no other moves", "[workshop]") {
  Draft draft = with_lists(kTwoDivisions);
  set_out(draft);
  const Board before = board_of(draft);
  place_command(draft, 0, before.cell_named("C5"));
  const Board board = board_of(draft);
  CHECK(board.scene.pieces[0].cell == board.cell_named("C5"));
  for (const auto& [was, piece] : std::views::zip(before.scene.pieces, board.scene.pieces))
    CHECK((piece.command == "Hill" ? std::abs(across(board, piece) - 2) <= 2 : piece.cell == was.cell));
  CHECK_FALSE(problem_of(draft));
}

TEST_CASE("A list carries hexes, contingents and arrivals, and gives them back", "[workshop]") {
  const Draft draft = with_lists(
      "Name;Type;Nation;Command;Hex;Arrives\n9th Line;LN;Portugal;Hamilton;e7;\n2nd Nassau;LT;Nassau;Hamilton;F7;-\n"
      "Hussars;LC;;Lumley;;Turn 5 on 4+, left edge (secret)\nLumley;LDR;;Lumley;;\nGuns;FA;;;;3",
      "type,quantity,hex\nLN,2,E3 F3");
  REQUIRE_FALSE(problem_of(draft));
  const auto battle = start_battle(draft.toml(), {.mode = Mode::Map});
  const Scene scene = battle->scene();
  CHECK(battle->info().map->cells[scene.pieces[0].cell].name == "E7");
  CHECK(scene.pieces[1].type == "Allied light infantry (Nassau)");
  CHECK(scene.pieces[0].contingent != scene.pieces[1].contingent);
  CHECK((scene.pieces[2].unused && scene.pieces[3].unused));
  CHECK(scene.pieces[4].states == std::vector<std::string>{"due on turn 3, by the bottom edge"});
  const ArmyList again = read_army_list(army_csv(draft, "first"), draft, "");
  CHECK(again.recruits[1].contingent == "nassau");
  CHECK(again.recruits[1].cell == "F7");
  CHECK(again.recruits[2].due == Due{5, 4, {"left"}, true});
}

TEST_CASE("A place or an arrival that cannot be read is refused by its line", "[workshop]") {
  const auto [row, cause] = GENERATE(table<std::string, std::string>({{"LN,1,the hill,", "such as E5"},
                                                                      {"LN,2,E5,", "1 place for 2 units"},
                                                                      {"LN,1,,at dawn", "must be a turn"},
                                                                      {"LN,1,,5 on 9+", "from 1 to 6"},
                                                                      {"LN,1,,-3", "a turn from 1"}}));
  CHECK_THROWS_WITH(with_lists("type,quantity,hex,arrives\n" + row),
                    ContainsSubstring("2") && ContainsSubstring(cause));
}

TEST_CASE("An Allied army's heading does not change its units' nation", "[workshop]") {
  CHECK(with_lists("Allied army\n1LN").root()["seats"]["first"]["pieces"]["0"]["type"].text == "british/line");
}

TEST_CASE("Banners and minutes follow the armies, until the player sets them", "[workshop]") {
  Draft draft = with_lists("15LN 2LDR", "20LN");
  CHECK(draft.value({"sides", "first", "banners"}).number == 8);
  CHECK(draft.value({"sides", "second", "banners"}).number == 6);
  CHECK(draft.value({"minutes"}).number == 105);
  draft.set({"sides", "second", "banners"}, Node::of(4));
  draft.set({"minutes"}, Node::of(60));
  enlist(draft, "first", read_army_list("10LN", draft, "british"), false);
  CHECK(draft.value({"sides", "second", "banners"}).number == 4);
  CHECK(draft.value({"minutes"}).number == 60);
}

TEST_CASE("A stroke paints every cell on its way, and is one step for undo", "[workshop]") {
  Draft draft = Draft::blank(GENERATE("napoleonic", "skirmish", "hits"), DraftKind::Scenario);
  const Board board = board_of(draft);
  paint_along(draft, {1, board.cell_named("B3"), board.cell_named("E3")}, "hill");
  paint_along(draft, {1, board.cell_named("E3"), board.cell_named("C3")}, "hill");
  CHECK(std::ranges::count(board_of(draft).map.cells, "hill", &SceneCell::ground) == 4);
  draw_road(draft, {2, board.cell_named("A5"), board.cell_named("C5")}, false);
  draw_road(draft, {2, board.cell_named("C5"), board.cell_named("I5")}, true);
  CHECK(board_of(draft).map.roads.at(0).size() == 9);
  draft.undo();
  draft.undo();
  CHECK_FALSE(draft.can_undo());
}

TEST_CASE("An objective keeps its worth and its test as the map is resized or removed", "[workshop]") {
  Draft draft = with_lists("3LN");
  set_out(draft);
  const NodePath ridge = add_objective(draft, "the ridge", "majority");
  const Board board = board_of(draft);
  mark_along(draft, {1, board.cell_named("E5"), board.cell_named("G5")}, ridge / "hexes");
  draw_road(draft, {2, board.cell_named("A5"), board.cell_named("M5")}, false);
  draft.set(ridge / "banners", Node::of(2));
  resize(draft, {12, 9});
  CHECK_FALSE(problem_of(draft));
  remove_map(draft);
  CHECK_THAT(start_battle(draft.toml(), {.mode = Mode::Table})->info().briefing,
             ContainsSubstring("2 banners by having more units than the enemy on the ridge"));
}

TEST_CASE("A copied nation fights as its model does, and lists can name it", "[workshop]") {
  Draft draft = Draft::blank("napoleonic", DraftKind::HouseRules);
  copy_nation(draft, "french", "Bavarian");
  REQUIRE_FALSE(problem_of(draft));
  CHECK(read_army_list("Bavarian army\n1LN", draft, "").recruits[0].type == "bavarian/line");
  CHECK(draft.types()["bavarian/line"]["name"].text == "Bavarian line infantry");
  const auto names = [&](const char* type) {
    return std::ranges::count_if(draft.root()["rules"]["modifiers"].children, [&](const Node& row) {
      return std::ranges::contains(row["attackers"].words(), type);
    });
  };
  CHECK(names("bavarian/line") == 1);
  CHECK_THROWS_WITH(copy_nation(draft, "russian", "bavarian"), ContainsSubstring("already"));
  CHECK_THROWS_WITH(copy_nation(draft, "russian", " "), ContainsSubstring("name"));
}

}  // namespace
}  // namespace adjutant::workshop
