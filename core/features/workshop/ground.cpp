#include "core/features/workshop/ground.hpp"

#include "core/wargame/boards/grid_names.hpp"
#include "core/wargame/boards/hex_board.hpp"

namespace adjutant::workshop {
namespace {

/// `ground` is from the rules.
void cover_with(SceneCell& cell, const Node& ground) {
  constexpr std::uint8_t kAllRound = 0b111111;
  cell.ground = ground.key;
  cell.art = is_among(" open hill ", ground["art"].text) ? "clear" : ground["art"].text;
  cell.hill = ground["hill"].number != 0;
  cell.works = ground["works"].number != 0 ? kAllRound : 0;
}

/// Hexes are spaced, and set in by a half in every second row, so that the file looks like the map.
std::string written_row(const std::string& marks, int row, bool squares) {
  std::string text = !squares && row % 2 == 1 ? " " : "";
  for (const char mark : marks) text += std::string{mark, ' '};
  text.pop_back();
  return text;
}

/// Ground as `rows` of text, with each cell its ground's `mark`.
class Marks final : public GroundFormat {
 public:
  [[nodiscard]] bool has_map(const Draft& draft) const override { return size(draft).rows > 0; }

  [[nodiscard]] BoardSize size(const Draft& draft) const override {
    const Node& rows = draft.battle()["map"]["rows"];
    return {static_cast<int>(marks_in(rows["0"].text).size()), static_cast<int>(rows.children.size())};
  }

  void resize(Node& battle, const Node& rules, BoardSize size) const override {
    const std::vector<Node>& grounds = rules["grounds"].children;
    const std::string open = grounds.empty() ? "" : grounds.front()["mark"].text;
    std::vector<std::string> rows = battle["map"]["rows"].words();
    rows.resize(size.rows);
    for (int row = 0; row < size.rows; ++row) {
      std::string marks = marks_in(rows[row]);
      marks.resize(size.columns_in(row), open.empty() ? '.' : open.front());
      rows[row] = written_row(marks, row, size.squares);
    }
    battle.open("map").set("rows", Node::list(rows));
  }

  void read(const Node& battle, const Node& rules, Board& board) const override {
    const std::vector<std::string> rows = collected(battle["map"]["rows"].words(), marks_in);
    for (SceneCell& cell : board.map.cells) {
      const GridPlace place = grid_place(cell.name).value_or(GridPlace{});
      const std::string& row = rows.at(place.row);
      for (const Node& ground : rules["grounds"].children) {
        if (!row.empty() && ground["mark"].text == row.substr(std::min<std::size_t>(place.column, row.size() - 1), 1))
          cover_with(cell, ground);
      }
    }
  }

  void paint(Node& battle, const Node& rules, const Board& board, int cell, const std::string& ground) const override {
    const GridPlace place = grid_place(board.map.cells[cell].name).value_or(GridPlace{});
    const std::string mark = rules["grounds"][ground]["mark"].text.substr(0, 1);
    resize(battle, rules, board.size);
    std::string& row = battle.open("map").open("rows").children.at(place.row).text;
    row = written_row(marks_in(row).replace(place.column, 1, mark), place.row, board.size.squares);
  }
};

/// Ground as the cells of each kind, `ground.woods = ["A1", "B1"]`, with the edges of earthworks in `works`.
class Patches final : public GroundFormat {
 public:
  [[nodiscard]] bool has_map(const Draft& draft) const override { return draft.battle().find("map") != nullptr; }

  void read(const Node& battle, const Node& rules, Board& board) const override {
    for (const Node& patch : battle["map"]["ground"].children) {
      for (const int cell : board.cells_named(patch)) cover_with(board.map.cells[cell], rules["grounds"][patch.key]);
    }
    for (const Node& works : battle["map"]["works"].children) {
      const int cell = board.cell_named(works["hex"].text);
      if (cell == kNone) continue;
      board.map.cells[cell].works = 0;
      for (const std::string& edge : works["edges"].words())
        board.map.cells[cell].works |=
            1U << static_cast<unsigned>(std::ranges::find(kEdgeNames, edge) - kEdgeNames.begin());
    }
  }

  void paint(Node& battle, const Node& rules, const Board& board, int cell, const std::string& ground) const override {
    const std::string& name = board.map.cells[cell].name;
    Node& map = battle.open("map");
    clear(map, [&](const Node& other) { return lower_case(other.text) == lower_case(name); });
    if (ground != "clear") map.open("ground").open(ground, Node::Kind::List).children.push_back(Node::of(name));
    if (rules["grounds"][ground]["works"].number == 0 || rules["switches"]["works_all_round"].number != 0) return;
    // They begin by facing the further baseline.
    const bool lower_half = 2 * grid_place(name).value_or(GridPlace{}).row >= board.size.rows;
    Node& dug = map.open("works", Node::Kind::List).children.emplace_back();
    dug.set("hex", Node::of(name));
    dug.set("edges", lower_half ? Node::list({"north-west", "north-east"}) : Node::list({"south-west", "south-east"}));
  }

  void clear(Node& map, const CellTest& is_gone) const override {
    std::vector<Node>& patches = map.open("ground").children;
    for (Node& patch : patches) std::erase_if(patch.children, is_gone);
    std::erase_if(patches, [](const Node& patch) { return patch.children.empty(); });
    std::erase_if(map.open("works", Node::Kind::List).children,
                  [&](const Node& works) { return is_gone(works["hex"]); });
    for (const char* key : {"ground", "works"}) {
      if (map[key].children.empty()) map.erase(key);
    }
  }
};

}  // namespace

bool GroundFormat::has_map(const Draft& draft) const {
  const auto is_placed = [&](const NodePath& unit) { return !draft.root().at(unit)[draft.schema().cell].text.empty(); };
  return draft.battle().find("map") != nullptr || std::ranges::any_of(draft.units(), is_placed);
}

BoardSize GroundFormat::size(const Draft& draft) const {
  return {static_cast<int>(draft.value({"map", "columns"}).number),
          static_cast<int>(draft.value({"map", "rows"}).number)};
}

void GroundFormat::resize(Node& battle, const Node& /*rules*/, BoardSize size) const {
  battle.open("map").set("columns", Node::of(size.columns));
  battle.open("map").set("rows", Node::of(size.rows));
}

const GroundFormat& ground_format(const Schema& schema) {
  static const GroundFormat plain;
  static const Patches patches;
  static const Marks marks;
  const std::string& name = schema.layout("map").text;
  if (name == "patches") return patches;
  return name == "marks" ? marks : plain;
}

}  // namespace adjutant::workshop
