// Ground as the cells of each kind, `ground.woods = ["A1", "B1"]`, with the edges of earthworks in `works`.
#include "core/features/workshop/ground/format.hpp"
#include "core/wargame/boards/grid_names.hpp"
#include "core/wargame/boards/hex_board.hpp"

namespace adjutant::workshop {
namespace {

class Patches final : public GroundFormat {
 public:
  [[nodiscard]] bool has_map(const Draft& draft) const override { return draft.root().find("map") != nullptr; }

  void read(const Node& root, Board& board) const override {
    for (const Node& patch : root["map"]["ground"].children) {
      for (const int cell : board.cells_named(patch))
        cover_with(board.map.cells[cell], root["rules"]["grounds"][patch.key]);
    }
    for (const Node& works : root["map"]["works"].children) {
      const int cell = board.cell_named(works["hex"].text);
      if (cell == kNone) continue;
      board.map.cells[cell].works = 0;
      for (const std::string& edge : works["edges"].words())
        board.map.cells[cell].works |=
            1U << static_cast<unsigned>(std::ranges::find(kEdgeNames, edge) - kEdgeNames.begin());
    }
  }

  void paint(Node& root, const Board& board, int cell, const std::string& ground) const override {
    const std::string& name = board.map.cells[cell].name;
    Node& map = root.open("map");
    clear(map, [&](const Node& other) { return lower_case(other.text) == lower_case(name); });
    if (ground != "clear") map.open("ground").open(ground, Node::Kind::List).children.push_back(Node::of(name));
    if (root["rules"]["grounds"][ground]["works"].number == 0 ||
        root["rules"]["switches"]["works_all_round"].number != 0)
      return;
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

const GroundFormat& patches_format() {
  static const Patches format;
  return format;
}

}  // namespace adjutant::workshop
