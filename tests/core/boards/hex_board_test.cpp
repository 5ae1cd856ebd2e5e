#include "core/wargame/boards/hex_board.hpp"

#include <catch_amalgamated.hpp>
#include <set>

#include "core/base/ids.hpp"

namespace adjutant {
namespace {

using NameSet = std::set<std::string>;

struct Size {
  int columns;
  int rows;
  int hexes;
};

constexpr std::array<Size, 4> kSizes{{{13, 9, 113}, {17, 9, 149}, {20, 11, 215}, {26, 11, 281}}};

NameSet names(const HexBoard& board, const auto& hexes) {
  NameSet found;
  for (const Hex hex : hexes) found.insert(hex == kNone ? "off" : board.name(hex));
  return found;
}

std::vector<int> steps_from(const HexBoard& board, Hex start) {
  std::vector<int> steps(board.size(), -1);
  std::vector<Hex> open{start};
  steps[start] = 0;
  for (std::size_t next = 0; next < open.size(); ++next) {
    for (const Hex hex : board.neighbours(open[next])) {
      if (hex == kNone || steps[hex] >= 0) continue;
      steps[hex] = steps[open[next]] + 1;
      open.push_back(hex);
    }
  }
  return steps;
}

TEST_CASE("Every second row is one hex shorter and sits half a hex in", "[boards]") {
  const Size size = GENERATE(from_range(kSizes));
  const HexBoard board(size.columns, size.rows);
  REQUIRE(board.size() == size.hexes);
  std::vector<std::vector<int>> xs(size.rows);
  for (const Hex hex : ids<Hex>(board.size())) xs[board.row(hex)].push_back(board.x(hex));
  for (int row = 0; row < size.rows; ++row) {
    CAPTURE(size.columns, row);
    CHECK(std::ssize(xs[row]) == size.columns - row % 2);
    CHECK(xs[row].front() == row % 2);
    CHECK(xs[row].back() == 2 * (size.columns - 1) - row % 2);
  }
}

TEST_CASE("A hex is found again by its name and by its coordinates", "[boards]") {
  const Size size = GENERATE(from_range(kSizes), Size{HexBoard::kMaxColumns, 3, 119});
  const HexBoard board(size.columns, size.rows);
  for (const Hex hex : ids<Hex>(board.size())) {
    REQUIRE(board.find(board.name(hex)) == hex);
    REQUIRE(board.at(board.x(hex), board.row(hex)) == hex);
  }
}

TEST_CASE("Names are read in either case, and only for hexes that exist", "[boards]") {
  const HexBoard board(13, 9);
  CHECK(board.find("a1") == 0);
  CHECK(board.find("M9") == 112);
  for (const char* name : {"", "A", "5", "A0", "A10", "M2", "N1", "AA1", "ABC1", "A-1", "A1x"}) {
    CAPTURE(name);
    CHECK_FALSE(board.find(name).has_value());
  }
}

TEST_CASE("A hex has six neighbours, and fewer at an edge", "[boards]") {
  const HexBoard board(13, 9);
  const auto around = [&](const char* name) { return names(board, board.neighbours(Hex(board.find(name).value()))); };
  CHECK(around("G5") == NameSet{"F4", "G4", "F5", "H5", "F6", "G6"});
  CHECK(around("G4") == NameSet{"G3", "H3", "F4", "H4", "G5", "H5"});
  CHECK(around("A1") == NameSet{"B1", "A2", "off"});
  CHECK(around("L2") == NameSet{"L1", "M1", "K2", "L3", "M3", "off"});
}

TEST_CASE("Distance is the fewest steps from hex to hex", "[boards]") {
  const Size size = GENERATE(from_range(kSizes));
  const HexBoard board(size.columns, size.rows);
  for (const Hex from : ids<Hex>(board.size())) {
    std::vector<int> distances(board.size());
    for (const Hex to : ids<Hex>(board.size())) distances[to] = board.distance(from, to);
    REQUIRE(distances == steps_from(board, from));
  }
}

TEST_CASE("A line passes through the hexes between its ends", "[boards]") {
  struct Case {
    const char* from;
    const char* to;
    std::set<NameSet> lines;  ///< Two when it runs along an edge.
  };
  const HexBoard board(13, 9);
  for (const Case& line : std::vector<Case>{{"G5", "H5", {NameSet{}}},
                                            {"E5", "H5", {NameSet{"F5", "G5"}}},
                                            {"G5", "H3", {NameSet{"G4"}}},
                                            {"G5", "G3", {NameSet{"F4"}, NameSet{"G4"}}},
                                            {"G5", "H4", {NameSet{"G4"}, NameSet{"H5"}}},
                                            {"G5", "I4", {NameSet{"H5", "H4"}}},
                                            {"A5", "A3", {NameSet{"A4"}, NameSet{"off"}}}}) {
    CAPTURE(line.from, line.to);
    const Hex from = Hex(board.find(line.from).value());
    const Hex to = Hex(board.find(line.to).value());
    CHECK(std::set{names(board, board.between(from, to, HexBoard::Nudge::Left)),
                   names(board, board.between(from, to, HexBoard::Nudge::Right))} == line.lines);
  }
}

TEST_CASE("A hex lies behind one edge of another, or on the border of two", "[boards]") {
  const HexBoard board(13, 9);
  const Hex middle = Hex(board.find("G5").value());
  for (unsigned edge = 0; edge < kEdges; ++edge) {
    CHECK(board.edges_facing(middle, board.neighbours(middle)[edge]) == 1U << edge);
  }
  CHECK(board.edges_facing(middle, Hex(board.find("I4").value())) == 1U << East);
  CHECK(board.edges_facing(middle, Hex(board.find("G3").value())) == (1U << NorthWest | 1U << NorthEast));
  CHECK(board.edges_facing(middle, Hex(board.find("H4").value())) == (1U << East | 1U << NorthEast));
}

TEST_CASE("A border is a short row behind each baseline, and leaves the field's hexes their names", "[boards]") {
  const HexBoard plain(17, 9);
  const HexBoard board(17, 9, true);
  CHECK(board.size() == 149 + 2 * 16);
  CHECK(board.rows() == 9);
  CHECK_FALSE(plain.find("A0"));
  CHECK_FALSE(plain.find("A10"));
  CHECK_FALSE(board.find("Q0"));
  CHECK_FALSE(board.find("A11"));
  CHECK(names(board, board.neighbours(Hex(board.find("A0").value()))) == NameSet{"A1", "B1", "B0", "off"});
  CHECK(names(board, board.neighbours(Hex(board.find("P10").value()))) == NameSet{"P9", "Q9", "O10", "off"});
  const Hex corner = Hex(board.find("A0").value());
  const std::vector<int> steps = steps_from(board, corner);
  for (const Hex hex : ids<Hex>(board.size())) {
    CHECK(board.find(board.name(hex)) == hex);
    CHECK(board.at(board.x(hex), board.row(hex)) == hex);
    CHECK(board.on_border(hex) != plain.find(board.name(hex)).has_value());
    CHECK(board.distance(corner, hex) == steps[hex]);
  }
}

}  // namespace
}  // namespace adjutant
