#include "core/wargame/objectives.hpp"

#include <catch_amalgamated.hpp>

namespace adjutant::test {
namespace {

Objectives ridge_and_ford() {
  Objectives objectives;
  objectives.add({"the ridge", 0, 2}, {4, 3}, 9);
  objectives.add({"the ford", 1, 1}, {4}, 9);
  return objectives;
}

TEST_CASE("An objective is held by the first unit on it, with the strength of all that are") {
  const std::vector<std::pair<int, int>> places{{kNone, 9}, {5, 9}, {4, 2}, {3, 1}};
  const auto holding = [&](int id, int units) {
    return ridge_and_ford().holding(id, ids<int>(units), [&](int unit) { return places[unit]; });
  };
  CHECK(holding(0, 2).holder == kNone);
  CHECK(holding(0, 4).holder == 2);
  CHECK(holding(0, 4).strength == 3);
  CHECK(holding(1, 4).strength == 2);
}

TEST_CASE("An objective gives its own side a point for each unit, up to its worth") {
  const std::vector<int> held{0, kNone, 0, 1, 1};
  CHECK(ridge_and_ford().points(0, held, std::identity()) == 2);
  CHECK(ridge_and_ford().points(1, held, std::identity()) == 1);
}

TEST_CASE("The standing decides a battle only at nightfall, and only if nobody has won") {
  const auto second_ahead = [] { return Standing{{{2, 6}, {2, 4}}}; };
  const auto nobody = [](int /*side*/) { return false; };
  CHECK(find_victor(0, nobody, false, second_ahead) == kNone);
  CHECK(find_victor(0, nobody, true, second_ahead) == 1);
  CHECK(find_victor(0, nobody, true, [] { return Standing{{{3, 6}, {2, 4}}}; }) == kNone);
  CHECK(find_victor(1, [](int side) { return side == 0; }, true, second_ahead) == 0);
  CHECK(find_victor(1, [](int /*side*/) { return true; }, false, second_ahead) == 1);
}

}  // namespace
}  // namespace adjutant::test
