#include "core/wargame/boards/square_board.hpp"

#include <catch_amalgamated.hpp>

namespace adjutant {
namespace {

TEST_CASE("Squares are named by column letter and row, and found again") {
  const SquareBoard board(30, 18);
  CHECK(board.name(0) == "A1");
  CHECK(board.name(board.at(29, 17)) == "AD18");
  CHECK(board.find("ad18") == board.at(29, 17));
  for (const char* name : {"AE1", "A19", "A0", "7", "", "A"}) CHECK_FALSE(board.find(name));
}

TEST_CASE("A square's neighbours go clockwise from east, sides before corners") {
  const SquareBoard board(3, 3);
  std::string names;
  for (int direction = 0; direction < SquareBoard::kDirections; ++direction)
    names += board.name(board.neighbour(board.at(1, 1), direction)) + " ";
  CHECK(names == "C2 B3 A2 B1 C3 A3 A1 C1 ");
  CHECK(board.neighbour(board.at(2, 0), 0) == kNone);
  CHECK(board.distance(board.at(0, 0), board.at(2, 1)) == 2);
}

}  // namespace
}  // namespace adjutant
