// Reading the map out of a draft.

#include "core/features/workshop/board.hpp"

#include "core/base/colour.hpp"
#include "core/base/ids.hpp"
#include "core/base/text.hpp"
#include "core/features/workshop/form.hpp"
#include "core/games/skirmish/data/grid.hpp"
#include "core/wargame/boards/hex_board.hpp"
#include "core/wargame/boards/square_board.hpp"

namespace adjutant::workshop {
namespace {

BoardSize size_of(const Draft& draft) {
  const Node& map = draft.root()["map"];
  if (draft.schema().map_style != MapStyle::Marks) {
    return {static_cast<int>(draft.value({"map", "columns"}).number),
            static_cast<int>(draft.value({"map", "rows"}).number), draft.schema().map_style == MapStyle::Plain};
  }
  return {static_cast<int>(replaced(map["rows"]["0"].text, " ", "").size()),
          static_cast<int>(map["rows"].children.size()), map["grid"].text == "squares"};
}

std::vector<SceneCell> bare_cells(BoardSize size, bool border) {
  std::vector<SceneCell> cells;
  const SquareBoard squares(size.columns, size.rows);
  const HexBoard hexes(size.columns, size.rows, border);
  for (const Hex cell : ids<Hex>(size.squares ? squares.size() : hexes.size())) {
    cells.push_back(
        size.squares
            ? squares.scene_cell(static_cast<Square>(cell))
            : SceneCell{.name = hexes.name(cell), .centre = hexes.centre(cell), .border = hexes.on_border(cell)});
    if (!size.squares) std::ranges::copy(hexes.neighbours(cell), cells.back().neighbours.begin());
  }
  return cells;
}

void cover_with(SceneCell& cell, const Node& ground) {
  constexpr std::uint8_t kAllRound = 0b111111;
  cell.ground = ground.key;
  cell.art = ground["art"].text;
  cell.hill = ground["hill"].number != 0;
  cell.works = ground["works"].number != 0 ? kAllRound : 0;
}

void lay_ground(const Draft& draft, Board& board) {
  const Node& map = draft.root()["map"];
  const Node& grounds = draft.root()["rules"]["grounds"];
  std::vector<SceneCell>& cells = board.map.cells;
  for (const Node& patch : map["ground"].children) {
    for (const std::string& name : patch.words()) {
      if (const int cell = board.cell_named(name); cell != kNone) cover_with(cells[cell], grounds[patch.key]);
    }
  }
  const std::string marks = replaced(joined(map["rows"].words(), ""), " ", "");
  for (std::size_t cell = 0; cell < std::min(marks.size(), cells.size()); ++cell) {
    for (const Node& ground : grounds.children) {
      if (ground["mark"].text == marks.substr(cell, 1)) cover_with(cells[cell], ground);
    }
  }
  for (const Node& works : map["works"].children) {
    const int cell = board.cell_named(works["hex"].text);
    if (cell == kNone) continue;
    cells[cell].works = 0;
    for (const std::string& edge : works["edges"].words())
      cells[cell].works |= 1U << static_cast<unsigned>(std::ranges::find(kEdgeNames, edge) - kEdgeNames.begin());
  }
  for (const Node& line : map["section_lines"].children)
    board.map.section_lines.push_back(static_cast<float>(line.number) / 2);
  for (const Node& place : map["places"].children) {
    if (const int cell = board.cell_named(place[draft.schema().cell].text); cell != kNone)
      board.map.places.push_back({place["name"].text, cell});
  }
}

int side_named(const Draft& draft, const std::string& id) {
  const Node& sides = draft.root()["sides"];
  return sides.children.size() > 1 && sides.children[1].key == id ? 1 : 0;
}

void mark_goals(const Draft& draft, Board& board) {
  const auto mark = [&](const Node& names, int side) {
    for (const std::string& name : names.words()) {
      if (const int cell = board.cell_named(name); cell != kNone) board.map.cells[cell].objective_for = side;
    }
  };
  for (const Node& objective : draft.root()["objectives"].children)
    mark(objective["hexes"], side_named(draft, objective["side"].text));
  for (const Node& side : draft.root()["sides"].children) mark(side["cells"], side_named(draft, side.key));
  for (int side = 0; draft.schema().map_style == MapStyle::Plain && side < 2; ++side) {
    SceneCell& camp =
        board.map.cells[(side == 0 ? board.size.rows - 1 : 0) * board.size.columns + board.size.columns / 2];
    camp.art = "camp";
    camp.owner = side;
  }
}

ScenePiece piece_of(const Draft& draft, const Node& unit) {
  const Schema& schema = draft.schema();
  const Node& type = draft.root()["rules"][schema.types][unit["type"].text];
  const bool leader = unit["type"].text == "leader";
  const int strength =
      static_cast<int>(std::max<std::int64_t>(unit.number_or(schema.strength, type[schema.strength].number), 1));
  ScenePiece piece{.name = item_name(unit, 0),
                   .type = leader ? "Leader" : type["name"].text,
                   .pictogram = leader ? "leader" : (unit.find("pictogram") != nullptr ? unit : type)["pictogram"].text,
                   .leader = leader,
                   .strength = strength,
                   .full_strength = strength,
                   .pikes = schema.map_style == MapStyle::Patches
                                ? static_cast<int>(unit.number_or("pikes", type["pikes"].number))
                                : 0};
  if (schema.map_style != MapStyle::Patches)
    piece.figure = fmt::to_string(schema.strength.empty() ? type["value"].number : strength);
  return piece;
}

void muster(const Draft& draft, Board& board) {
  const Schema& schema = draft.schema();
  Scene& scene = board.scene;
  for (const Node& side : draft.root()["sides"].children) {
    const bool at_top = schema.map_style == MapStyle::Plain
                            ? !scene.sides.empty()
                            : draft.value({"sides", side.key, "baseline"}).text == "top";
    scene.sides.push_back({.name = side["name"].text, .at_top = at_top});
  }
  for (int seat = 0; const Node& army : draft.root()[schema.armies].children) {
    const int side = side_named(draft, army.find("side") != nullptr ? army["side"].text : army.key);
    scene.seats.push_back(
        {.name = item_name(army, 0), .side = side, .colour = seat_colour(army["colour"].text, army.key, seat)});
    if (scene.sides.at(side).colour == 0) scene.sides[side].colour = scene.seats.back().colour;
    for (int place = 0; const Node& unit : army[schema.units].children) {
      ScenePiece& piece = scene.pieces.emplace_back(piece_of(draft, unit));
      piece.number = static_cast<int>(scene.pieces.size());
      piece.seat = seat;
      piece.side = side;
      piece.cell = board.cell_named(unit[schema.cell].text);
      board.units.push_back({schema.armies, army.key, schema.units, fmt::to_string(place++)});
    }
    ++seat;
  }
}

void find_markable(const Draft& draft, const NodePath& path,
                   std::vector<NodePath>& found) {  // NOLINT(misc-no-recursion)
  const Shape& shape = *draft.shape().at(path);
  if (is_rule(path) ||
      (!path.empty() && (path.back() == draft.schema().units || path.back() == "places" || path.back() == "works")))
    return;
  if (draft.schema().help_for(draft.shape(), path).options == std::vector<std::string>{"cells"})
    return found.push_back(path);
  const Node& node = draft.value(path);
  for (std::size_t place = 0; place < (shape.has_items() ? node.children.size() : shape.fields.size()); ++place)
    find_markable(draft, path / (shape.has_items() ? step_to(node, place) : shape.fields[place].usual.key), found);
}

}  // namespace

int Board::cell_named(const std::string& name) const {
  const std::string wanted = lower_case(name);
  const auto found =
      std::ranges::find_if(map.cells, [&](const SceneCell& cell) { return lower_case(cell.name) == wanted; });
  return found == map.cells.end() ? kNone : static_cast<int>(found - map.cells.begin());
}

bool has_map(const Draft& draft) {
  const Schema& schema = draft.schema();
  if (schema.map_style == MapStyle::Marks) return !draft.root()["map"]["rows"].children.empty();
  const auto is_placed = [&](const Node& unit) { return !unit[schema.cell].text.empty(); };
  return draft.root().find("map") != nullptr ||
         (schema.map_style == MapStyle::Plain &&
          std::ranges::any_of(draft.root()[schema.armies].children, [&](const Node& army) {
            return std::ranges::any_of(army[schema.units].children, is_placed);
          }));
}

Board board_of(const Draft& draft) {
  Board board;
  if (has_map(draft)) {
    board.size = size_of(draft);
    board.map = {.squares = board.size.squares,
                 .cells = bare_cells(board.size, draft.root()["map"]["border"].number != 0)};
    lay_ground(draft, board);
    mark_goals(draft, board);
  }
  muster(draft, board);
  return board;
}

std::array<BoardSize, 2> size_limits(const Schema& schema) {
  constexpr int kSmallest = 5;
  if (schema.map_style == MapStyle::Marks)
    return {{{kSmallest, kSmallest}, {skirmish::Grid::kMaxColumns, skirmish::Grid::kMaxRows}}};
  const Shape& map = *schema.scenario_file.find("map");
  return {{{kSmallest, kSmallest},
           {static_cast<int>(map.find("columns")->high), static_cast<int>(map.find("rows")->high)}}};
}

std::vector<NodePath> markable_fields(const Draft& draft) {
  std::vector<NodePath> found;
  find_markable(draft, {}, found);
  return found;
}

}  // namespace adjutant::workshop
