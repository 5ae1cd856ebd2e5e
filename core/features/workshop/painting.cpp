// Changing a draft's map.

#include "core/base/text.hpp"
#include "core/features/workshop/board.hpp"
#include "core/wargame/boards/grid_names.hpp"

namespace adjutant::workshop {
namespace {

/// Hexes are spaced, and set in by a half in every second row, so that the file looks like the map.
std::string written_row(const std::string& marks, int row, bool squares) {
  std::string text = !squares && row % 2 == 1 ? " " : "";
  for (const char mark : marks) text += std::string{mark, ' '};
  text.pop_back();
  return text;
}

void fit_rows(Node& root, BoardSize size) {
  const std::string open = root["rules"]["grounds"].children.front()["mark"].text;
  Node& map = root.open("map");
  std::vector<std::string> rows = map["rows"].words();
  rows.resize(size.rows);
  for (int row = 0; row < size.rows; ++row) {
    std::string marks = replaced(rows[row], " ", "");
    marks.resize(size.columns - (size.squares ? 0 : row % 2), open.empty() ? '.' : open.front());
    rows[row] = written_row(marks, row, size.squares);
  }
  map.set("grid", Node::of(size.squares ? "squares" : "hexes"));
  map.set("rows", Node::list(rows));
}

/// Takes off the map whatever stands where `keeps` is false.
void clear_cells(const Draft& draft, Node& root, const std::function<bool(const std::string&)>& keeps) {
  const Schema& schema = draft.schema();
  const auto is_gone = [&](const Node& name) { return !keeps(name.text); };
  for (const NodePath& unit : board_of(draft).units) {
    if (is_gone(root.at(unit)[schema.cell])) reach(root, draft.shape(), unit).erase(schema.cell);
  }
  for (const NodePath& path : markable_fields(draft)) {
    Node& field = reach(root, draft.shape(), path);
    std::erase_if(field.children, is_gone);
    if (field.children.empty() && is_gone(field)) reach(root, draft.shape(), parent_of(path)).erase(path.back());
  }
  Node& map = root.open("map");
  for (Node& part : map.children) {
    if (part.key == "places" || part.key == "works")
      std::erase_if(part.children, [&](const Node& item) { return is_gone(item[schema.cell]); });
    if (part.key != "ground") continue;
    for (Node& patch : part.children) std::erase_if(patch.children, is_gone);
    std::erase_if(part.children, [](const Node& patch) { return patch.children.empty(); });
  }
}

void paint_patch(Node& root, const SceneCell& cell, const std::string& ground, bool lower_half) {
  Node& map = root.open("map");
  const auto is_here = [&](const Node& name) { return lower_case(name.text) == lower_case(cell.name); };
  Node& patches = map.open("ground");
  for (Node& patch : patches.children) std::erase_if(patch.children, is_here);
  if (ground != "clear") patches.open(ground, Node::Kind::List).children.push_back(Node::of(cell.name));
  std::erase_if(patches.children, [](const Node& patch) { return patch.children.empty(); });
  std::vector<Node>& works = map.open("works", Node::Kind::List).children;
  std::erase_if(works, [&](const Node& item) { return is_here(item["hex"]); });
  const Node& rules = root["rules"];
  if (rules["grounds"][ground]["works"].number != 0 && rules["switches"]["works_all_round"].number == 0) {
    // They begin by facing the further baseline.
    Node& dug = works.emplace_back();
    dug.set("hex", Node::of(cell.name));
    dug.set("edges", lower_half ? Node::list({"north-west", "north-east"}) : Node::list({"south-west", "south-east"}));
  }
  if (works.empty()) map.erase("works");
}

/// Lower is better: the second row from its baseline, and then the middle.
float remoteness(const Board& board, const SceneCell& cell, int side) {
  const int row = grid_place(cell.name).value_or(GridPlace{}).row;
  const int depth = board.scene.sides[side].at_top ? row : board.size.rows - 1 - row;
  return static_cast<float>((depth < 2 ? 1 - depth : depth) * board.size.columns) +
         std::abs(cell.centre.x - static_cast<float>(board.size.columns - 1) / 2);
}

}  // namespace

void resize(Draft& draft, BoardSize size) {
  const auto [least, most] = size_limits(draft.schema());
  size.columns = std::clamp(size.columns, least.columns, most.columns);
  size.rows = std::clamp(size.rows, least.rows, most.rows);
  const MapStyle style = draft.schema().map_style;
  const bool wider_or_narrower = size.columns != board_of(draft).size.columns;
  draft.change([&](Node& root) {
    if (style == MapStyle::Marks) {
      fit_rows(root, size);
    } else {
      root.open("map").set("columns", Node::of(size.columns));
      root.open("map").set("rows", Node::of(size.rows));
    }
    if (style == MapStyle::Patches && wider_or_narrower) {
      const int width = 2 * (size.columns - 1);
      root.open("map").set("section_lines",
                           {.kind = Node::Kind::List, .children = {Node::of(width / 3), Node::of(width - width / 3)}});
    }
    if (Node* objectives = root.find("objectives")) {
      for (Node& objective : objectives->children) objective.erase("banners");
    }
    const int border = static_cast<int>(root["map"]["border"].number);
    const bool squares = style == MapStyle::Plain || size.squares;
    clear_cells(draft, root, [&](const std::string& name) {
      const auto place = grid_place(name);
      return place && place->row < size.rows + border &&
             place->column < size.columns - (squares ? 0 : std::abs(place->row % 2));
    });
  });
}

void remove_map(Draft& draft) {
  draft.change([&](Node& root) {
    if (Node* objectives = root.find("objectives")) {
      for (Node& objective : objectives->children)
        objective.set("banners", Node::of(std::max<std::int64_t>(std::ssize(objective["hexes"].children), 1)));
    }
    clear_cells(draft, root, [](const std::string& /*name*/) { return false; });
    root.erase("map");
  });
}

void paint(Draft& draft, int cell, const std::string& ground) {
  const Board board = board_of(draft);
  const SceneCell& painted = board.map.cells.at(cell);
  const Node& grounds = draft.root()["rules"]["grounds"];
  const std::string wanted = painted.ground == ground ? grounds.children.front().key : ground;
  const GridPlace place = grid_place(painted.name).value_or(GridPlace{});
  draft.change([&](Node& root) {
    if (draft.schema().map_style == MapStyle::Patches)
      return paint_patch(root, painted, wanted, 2 * place.row >= board.size.rows);
    Node& row = root.open("map").open("rows").children.at(place.row);
    row.text =
        written_row(replaced(row.text, " ", "").replace(place.column, 1, grounds[wanted]["mark"].text.substr(0, 1)),
                    place.row, board.size.squares);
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
        !ground["barred"].children.empty())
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
          const bool better = best == kNone || remoteness(board, board.map.cells[cell], piece.side) <
                                                   remoteness(board, board.map.cells[best], piece.side);
          if (better && has_room(piece, cell)) best = cell;
        }
        piece.cell = best;
        if (best != kNone)
          reach(root, draft.shape(), board.units[index]).set(draft.schema().cell, Node::of(board.map.cells[best].name));
      }
    }
  });
}

}  // namespace adjutant::workshop
