#include "core/wargame/factors.hpp"

#include <catch_amalgamated.hpp>

namespace adjutant {

TEST_CASE("A list of factors gives a total and its working", "[factors]") {
  Factors<Factor<std::string_view>, 3> dice;
  const auto say = [](const auto& row) { return factor_phrase(row.amount, row.reason); };
  CHECK(dice.working(say).empty());

  dice.add({"against infantry", 1});
  dice.add({"for fine weather", 0});
  dice.add({"into buildings", -2});
  CHECK(dice.total() == -1);
  CHECK(dice.working(say) == "+1 against infantry, −2 into buildings");
}

}  // namespace adjutant
