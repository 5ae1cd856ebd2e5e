// Ground as `rows` of text, with each cell its ground's `mark`.
#include "core/features/workshop/ground/format.hpp"
#include "core/wargame/boards/grid_names.hpp"

namespace adjutant::workshop {
namespace {

std::string marks_in(const std::string& row) { return replaced(row, " ", ""); }

/// Hexes are spaced, and set in by a half in every second row, so that the file looks like the map.
std::string written_row(const std::string& marks, int row, bool squares) {
  std::string text = !squares && row % 2 == 1 ? " " : "";
  for (const char mark : marks) text += std::string{mark, ' '};
  text.pop_back();
  return text;
}

class Marks final : public GroundFormat {
 public:
  [[nodiscard]] bool has_map(const Draft& draft) const override { return size(draft).rows > 0; }

  [[nodiscard]] BoardSize size(const Draft& draft) const override {
    const Node& rows = draft.root()["map"]["rows"];
    return {static_cast<int>(marks_in(rows["0"].text).size()), static_cast<int>(rows.children.size())};
  }

  void resize(Node& root, BoardSize size) const override {
    const std::string open = root["rules"]["grounds"].children.front()["mark"].text;
    std::vector<std::string> rows = root["map"]["rows"].words();
    rows.resize(size.rows);
    for (int row = 0; row < size.rows; ++row) {
      std::string marks = marks_in(rows[row]);
      marks.resize(size.columns_in(row), open.empty() ? '.' : open.front());
      rows[row] = written_row(marks, row, size.squares);
    }
    root.open("map").set("rows", Node::list(rows));
  }

  void read(const Node& root, Board& board) const override {
    const std::string marks = marks_in(joined(root["map"]["rows"].words(), ""));
    for (std::size_t cell = 0; cell < std::min(marks.size(), board.map.cells.size()); ++cell) {
      for (const Node& ground : root["rules"]["grounds"].children) {
        if (ground["mark"].text == marks.substr(cell, 1)) cover_with(board.map.cells[cell], ground);
      }
    }
  }

  void paint(Node& root, const Board& board, int cell, const std::string& ground) const override {
    const GridPlace place = grid_place(board.map.cells[cell].name).value_or(GridPlace{});
    const std::string mark = root["rules"]["grounds"][ground]["mark"].text.substr(0, 1);
    std::string& row = root.open("map").open("rows").children.at(place.row).text;
    row = written_row(marks_in(row).replace(place.column, 1, mark), place.row, board.size.squares);
  }
};

}  // namespace

const GroundFormat& marks_format() {
  static const Marks format;
  return format;
}

}  // namespace adjutant::workshop
