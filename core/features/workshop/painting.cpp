// Changing a draft's map.

#include "core/features/workshop/ground.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "core/wargame/boards/grid_names.hpp"
#include "core/wargame/extras.hpp"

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
  if (Node* roads = draft.battle_in(root).find("roads"))
    std::erase_if(roads->children, [](const Node& road) { return road["through"].children.size() < 2; });
  if (draft.battle_in(root)["roads"].children.empty()) draft.battle_in(root).erase("roads");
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

/// It has only those fields, and so the game judges it by rules of its own.
bool has_only(const Node& objective, std::string_view keys) {
  return std::ranges::all_of(objective.children, [&](const Node& field) { return is_among(keys, field.key); });
}

/// With no map, an objective says how many places it has.
void count_places(const Schema& schema, Node& objective) {
  const std::int64_t count = std::max<std::int64_t>(std::ssize(objective[schema.objective_cells].children), 1);
  const std::string& kind = objective["kind"].text;
  if (schema.by_rulebook && has_only(objective, " name points held_by cells ")) return;
  if (kind == "marker" && objective.find("steps") == nullptr)
    objective.set("steps", Node::of(std::max<std::int64_t>(count - 1, 1)));
  if (!kind.empty() && kind != "hold") return;
  const bool own = schema.layout_has("banners") && has_only(objective, " name side hexes ") &&
                   !is_among(" either both ", objective["side"].text);
  objective.set(own ? "banners" : "places", Node::of(count));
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
    if (Node* objectives = has_map(draft) ? nullptr : battle.find("objectives")) {
      for (Node& objective : objectives->children)
        objective.erase(has_only(objective, " name side banners ") ? "banners" : "places");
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
    if (Node* objectives = draft.battle_in(root).find("objectives")) {
      for (Node& objective : objectives->children) count_places(draft.schema(), objective);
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

void paint_along(Draft& draft, const Stroke& stroke, const std::string& ground) {
  const Board board = board_of(draft);
  draft.change(
      [&](Node& root) {
        for (const int cell : cells_between(board.map.cells, stroke.from, stroke.to)) {
          if (board.map.cells[cell].ground != ground && !board.map.cells[cell].border)
            ground_format(draft.schema()).paint(draft.battle_in(root), draft.root()["rules"], board, cell, ground);
        }
      },
      stroke.step());
}

void mark_along(Draft& draft, const Stroke& stroke, const NodePath& field) {
  const Board board = board_of(draft);
  const std::vector<int> marked = board.cells_named(draft.value(field));
  draft.change(
      [&](Node& root) {
        for (const int cell : cells_between(board.map.cells, stroke.from, stroke.to)) {
          if (!std::ranges::contains(marked, cell))
            open_path(root, draft.shape(), field).children.push_back(Node::of(board.map.cells[cell].name));
        }
      },
      stroke.step());
}

void draw_road(Draft& draft, const Stroke& stroke, bool goes_on) {
  if (stroke.from == stroke.to) return;
  const Board board = board_of(draft);
  const NodePath path = draft.battle_path() / "roads";
  const Shape& shape = *draft.shape().at(path);
  draft.change(
      [&](Node& root) {
        std::vector<Node>& roads = open_path(root, draft.shape(), path).children;
        const bool joins = goes_on && !roads.empty() && !board.map.roads.back().empty() &&
                           board.map.roads.back().back() == stroke.from &&
                           std::ssize(roads.back()["through"].children) < shape.fields.front().find("through")->high;
        require(joins || std::ssize(roads) < shape.high, "A map can have {} roads at most.", shape.high);
        if (!joins) roads.emplace_back().set("through", Node::list({board.map.cells[stroke.from].name}));
        roads.back().open("through").children.push_back(Node::of(board.map.cells[stroke.to].name));
      },
      stroke.step());
}

}  // namespace adjutant::workshop
