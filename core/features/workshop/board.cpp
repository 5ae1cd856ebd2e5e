// Reading the map out of a draft.

#include "core/features/workshop/board.hpp"

#include "core/base/colour.hpp"
#include "core/base/ids.hpp"
#include "core/base/text.hpp"
#include "core/features/workshop/form.hpp"
#include "core/features/workshop/ground.hpp"
#include "core/scene/contingents.hpp"
#include "core/wargame/boards/grid_names.hpp"
#include "core/wargame/boards/hex_board.hpp"
#include "core/wargame/boards/square_board.hpp"
#include "core/wargame/extras.hpp"
#include "core/wargame/roster.hpp"

namespace adjutant::workshop {
namespace {

std::vector<SceneCell> bare_cells(BoardSize size, bool border) {
  std::vector<SceneCell> cells;
  const SquareBoard squares(size.columns, size.rows);
  const HexBoard hexes(size.columns, size.rows, border);
  for (const Square square : ids<Square>(size.squares ? squares.size() : 0))
    cells.push_back(squares.scene_cell(square));
  for (const Hex hex : ids<Hex>(size.squares ? 0 : hexes.size())) cells.push_back(hexes.scene_cell(hex));
  return cells;
}

void lay_map(const Draft& draft, Board& board) {
  const Schema& schema = draft.schema();
  const Node& map = draft.battle()["map"];
  board.size = ground_format(schema).size(draft);
  board.size.squares = has_squares(draft);
  board.map = {.squares = board.size.squares, .cells = bare_cells(board.size, map["border"].number != 0)};
  ground_format(schema).read(draft.battle(), draft.root()["rules"], board);
  for (const Node& line : map["section_lines"].children)
    board.map.section_lines.push_back(static_cast<float>(line.number) / 2);
  for (const Node& road : draft.battle()["roads"].children)
    board.map.roads.push_back(cells_through(board.map.cells, board.cells_named(road["through"])));
  for (const Node& place : map["places"].children) {
    if (const int cell = board.cell_named(place[schema.cell].text); cell != kNone)
      board.map.places.push_back({place["name"].text, cell});
  }
}

int side_named(const Draft& draft, const std::string& id) {
  const Node& sides = draft.battle()["sides"];
  return sides.children.size() > 1 && sides.children[1].key == id ? 1 : 0;
}

void mark_goals(const Draft& draft, Board& board) {
  for (const Node& objective : draft.battle()["objectives"].children) {
    const std::string& side = objective["side"].text;
    std::vector<int> cells = board.cells_named(objective[draft.schema().objective_cells]);
    if (const int edge = index_where(kMapEdgeNames, [&](auto name) { return name == objective["edge"].text; });
        edge > 0 && !board.map.cells.empty())
      cells.append_range(cells_on_edge(board.map.cells, static_cast<MapEdge>(edge)));
    for (const int cell : cells)
      board.map.cells[cell].objective_for =
          draft.battle()["sides"].find(side) == nullptr ? SceneCell::kEitherSide : side_named(draft, side);
  }
  for (const Node& side : draft.battle()["sides"].children) {
    for (const int cell : board.cells_named(side["cells"]))
      board.map.cells[cell].objective_for = side_named(draft, side.key);
  }
}

void mark_camps(Board& board) {
  for (const int side : ids<int>(board.scene.sides.size())) {
    const int row = board.scene.sides[side].at_top ? 0 : board.size.rows - 1;
    const int camp = board.cell_named(grid_name({board.size.columns / 2, row}));
    if (camp == kNone) continue;
    board.map.cells[camp].art = "camp";
    board.map.cells[camp].owner = side;
  }
}

ScenePiece piece_of(const Draft& draft, const Node& unit) {
  const Schema& schema = draft.schema();
  const Node& type = draft.types()[unit["type"].text];
  const bool typeless = unit["type"].text == "leader" && !schema.by_rulebook;
  const bool leader = typeless || type["officer"].number != 0;
  const int strength = std::max(draft.number_of(unit, schema.strength), 1);
  const std::string& pictogram = (unit.find("pictogram") != nullptr ? unit : type)["pictogram"].text;
  ScenePiece piece{.name = item_name(unit, 0),
                   .type = typeless ? "Leader" : item_name(type, 0),
                   .pictogram = pictogram.empty() && leader ? "leader" : pictogram,
                   .command = unit["command"].text,
                   .leader = leader,
                   .strength = strength,
                   .full_strength = strength,
                   .pikes = schema.layout_has("pikes") ? draft.number_of(unit, "pikes") : 0};
  const std::string& own = unit["type"].text;
  const Node& nation = draft.root()["rules"]["nations"][unit.find("nation") != nullptr ? unit["nation"].text
                                                                                       : own.substr(0, own.find('/'))];
  if (!nation["colour"].text.empty()) piece.contingent = seat_colour(nation["colour"].text, nation.key, 0);
  if (const std::string& figure = schema.layout("figure").text; !figure.empty())
    piece.figure = fmt::to_string(figure == schema.strength ? strength : draft.number_of(unit, figure));
  return piece;
}

void add_armies(const Draft& draft, Board& board) {
  const Schema& schema = draft.schema();
  Scene& scene = board.scene;
  for (const Node& side : draft.battle()["sides"].children) {
    const bool at_top = schema.layout_has("baselines") ? side["baseline"].text == "top" : !scene.sides.empty();
    scene.sides.push_back({.name = side["name"].text, .at_top = at_top});
  }
  for (int seat = 0; const Node& army : draft.battle()[schema.armies].children) {
    const int side = side_named(draft, side_of(army));
    scene.seats.push_back(
        {.name = item_name(army, 0), .side = side, .colour = seat_colour(army["colour"].text, army.key, seat)});
    if (scene.sides.at(side).colour == 0) scene.sides[side].colour = scene.seats.back().colour;
    for (const Node& unit : army[schema.units].children) {
      ScenePiece& piece = scene.pieces.emplace_back(piece_of(draft, unit));
      piece.number =
          static_cast<int>(std::clamp<std::int64_t>(unit["regimental_number"].number, 0, kMostRegimentalNumber));
      piece.seat = seat;
      piece.side = side;
      piece.awaited = comes_by_edge(draft.battle(), unit, side_of(army));
      piece.cell = board.cell_named(unit[schema.cell].text);
    }
    ++seat;
  }
  const std::vector<int> numbers = counter_numbers(collected(scene.pieces, &ScenePiece::number));
  for (const auto& [piece, number] : std::views::zip(scene.pieces, numbers)) piece.number = number;
  board.units = draft.units();
  keep_telling_contingents(scene);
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
  return index_where(map.cells, [&](const SceneCell& cell) { return lower_case(cell.name) == wanted; });
}

std::vector<int> Board::cells_named(const Node& names) const {
  std::vector<int> cells = collected(names.children, [&](const Node& name) { return cell_named(name.text); });
  std::erase(cells, kNone);
  return cells;
}

const std::string& side_of(const Node& army) { return army.find("side") != nullptr ? army["side"].text : army.key; }

bool brings(const Node& arrival, const Node& unit, const std::string& side) {
  const std::string name = lower_case(arrival["command"].text);
  return !name.empty() && (name == lower_case(unit["command"].text) || name == lower_case(unit["name"].text)) &&
         (arrival["side"].text.empty() || arrival["side"].text == side);
}

bool comes_by_edge(const Node& battle, const Node& unit, const std::string& side) {
  return std::ranges::any_of(battle["arrivals"].children, [&](const Node& arrival) {
    return brings(arrival, unit, side) && (!arrival["edges"].children.empty() || !arrival["at"].text.empty());
  });
}

bool has_squares(const Draft& draft) {
  const Schema& schema = draft.schema();
  if (schema.by_rulebook) return draft.root()["rules"]["grid"]["cells"].text != "hexes";
  const std::string& own = draft.battle()["map"]["grid"].text;
  return (own.empty() ? schema.grids.front() : own) == "squares";
}

bool has_map(const Draft& draft) { return ground_format(draft.schema()).has_map(draft); }

Board board_of(const Draft& draft) {
  Board board;
  if (has_map(draft)) lay_map(draft, board);
  add_armies(draft, board);
  mark_goals(draft, board);
  if (draft.schema().layout_has("camps")) mark_camps(board);
  return board;
}

std::array<BoardSize, 2> size_limits(const Schema& schema) {
  constexpr int kSmallest = 5;
  const auto most = [&](const char* key) { return static_cast<int>(schema.layout(key).number); };
  return {{{kSmallest, kSmallest}, {most("most_columns"), most("most_rows")}}};
}

std::vector<NodePath> markable_fields(const Draft& draft) {
  std::vector<NodePath> found;
  find_markable(draft, draft.battle_path(), found);
  return found;
}

std::vector<NodePath> goal_fields(const Draft& draft) {
  std::vector<NodePath> found = markable_fields(draft);
  std::erase_if(found, [](const NodePath& path) { return path.back() == "through"; });
  return found;
}

}  // namespace adjutant::workshop
