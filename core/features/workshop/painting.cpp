// Changing a draft's map.

#include "core/features/workshop/ground.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "core/wargame/boards/grid_names.hpp"

namespace adjutant::workshop {
namespace {

/// Takes off the map whatever is written for those cells.
void clear_cells(const Draft& draft, Node& root, const CellTest& is_gone) {
  const Schema& schema = draft.schema();
  std::vector<NodePath> fields = markable_fields(draft);
  for (const NodePath& unit : draft.units()) fields.push_back(unit / schema.cell);
  for (const NodePath& path : fields) {
    Node& field = open_path(root, draft.shape(), path);
    std::erase_if(field.children, is_gone);
    if (field.children.empty() && is_gone(field)) open_path(root, draft.shape(), parent_of(path)).erase(path.back());
  }
  Node& map = draft.battle_in(root).open("map");
  if (Node* places = map.find("places"))
    std::erase_if(places->children, [&](const Node& place) { return is_gone(place[schema.cell]); });
  ground_format(schema).clear(map, is_gone);
}

/// In thirds. They are counted in half hexes.
Node section_lines_for(int columns) {
  const int width = 2 * (columns - 1);
  return {.kind = Node::Kind::List, .children = {Node::of(width / 3), Node::of(width - width / 3)}};
}

/// Lower is better: the second row from its baseline, and then the middle.
float distance_from_ideal(const Board& board, const SceneCell& cell, int side) {
  const int row = grid_place(cell.name).value_or(GridPlace{}).row;
  const int depth = board.scene.sides[side].at_top ? row : board.size.rows - 1 - row;
  return static_cast<float>((depth < 2 ? 1 - depth : depth) * board.size.columns) +
         std::abs(cell.centre.x - static_cast<float>(board.size.columns - 1) / 2);
}

}  // namespace

void resize(Draft& draft, BoardSize size) {
  const Schema& schema = draft.schema();
  const auto [least, most] = size_limits(schema);
  size.columns = std::clamp(size.columns, least.columns, most.columns);
  size.rows = std::clamp(size.rows, least.rows, most.rows);
  if (schema.grids.size() == 1) size.squares = has_squares(draft);
  draft.change([&](Node& root) {
    if (schema.by_rulebook) give_grid(schema, root.open("rules"));
    Node& battle = draft.battle_in(root);
    if (schema.grids.size() > 1) battle.open("map").set("grid", Node::of(size.squares ? "squares" : "hexes"));
    ground_format(schema).resize(battle, Node(root["rules"]), size);
    if (schema.layout_has("sections") && size.columns != board_of(draft).size.columns)
      battle.open("map").set("section_lines", section_lines_for(size.columns));
    if (Node* objectives = battle.find("objectives")) {
      for (Node& objective : objectives->children) objective.erase("banners");
    }
    const int border = static_cast<int>(battle["map"]["border"].number);
    clear_cells(draft, root, [&](const Node& name) {
      const auto place = grid_place(name.text);
      return !place || place->row >= size.rows + border || place->column >= size.columns_in(place->row);
    });
  });
}

void give_map(Draft& draft) { resize(draft, board_of(Draft::blank(draft.schema().game, DraftKind::Scenario)).size); }

void remove_map(Draft& draft) {
  draft.change([&](Node& root) {
    if (Node* objectives = draft.schema().by_rulebook ? nullptr : root.find("objectives")) {
      for (Node& objective : objectives->children)
        objective.set("banners", Node::of(std::max<std::int64_t>(std::ssize(objective["hexes"].children), 1)));
    }
    clear_cells(draft, root, [](const Node& /*name*/) { return true; });
    draft.battle_in(root).erase("map");
  });
}

void paint(Draft& draft, int cell, const std::string& ground) {
  const Board board = board_of(draft);
  const bool again = board.map.cells.at(cell).ground == ground;
  const std::string wanted = again ? draft.root()["rules"]["grounds"].children.front().key : ground;
  draft.change([&](Node& root) {
    ground_format(draft.schema()).paint(draft.battle_in(root), draft.root()["rules"], board, cell, wanted);
  });
}

void set_out(Draft& draft) {
  Board board = board_of(draft);
  std::vector<ScenePiece>& pieces = board.scene.pieces;
  const auto has_room = [&](const ScenePiece& piece, int index) {
    const SceneCell& cell = board.map.cells[index];
    const Node& ground = draft.root()["rules"]["grounds"][cell.ground];
    const auto here = [&](auto matches) {
      return std::ranges::any_of(pieces,
                                 [&](const ScenePiece& other) { return other.cell == index && matches(other); });
    };
    if (cell.border || cell.objective_for != kNone || ground["impassable"].number != 0 ||
        !ground["barred"].children.empty() || !ground["allows"].text.empty())
      return false;
    if (!piece.leader) return !here([](const ScenePiece& /*other*/) { return true; });
    return here([&](const ScenePiece& other) { return other.seat == piece.seat; }) &&
           !here(std::mem_fn(&ScenePiece::leader));
  };
  draft.change([&](Node& root) {
    for (const bool leaders : {false, true}) {
      for (std::size_t index = 0; index < pieces.size(); ++index) {
        ScenePiece& piece = pieces[index];
        if (piece.cell != kNone || piece.leader != leaders) continue;
        int best = kNone;
        for (int cell = 0; cell < std::ssize(board.map.cells); ++cell) {
          const bool better = best == kNone || distance_from_ideal(board, board.map.cells[cell], piece.side) <
                                                   distance_from_ideal(board, board.map.cells[best], piece.side);
          if (better && has_room(piece, cell)) best = cell;
        }
        piece.cell = best;
        if (best != kNone)
          open_path(root, draft.shape(), board.units[index])
              .set(draft.schema().cell, Node::of(board.map.cells[best].name));
      }
    }
  });
}

}  // namespace adjutant::workshop
