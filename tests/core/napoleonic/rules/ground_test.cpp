// Every figure of every kind of ground, as play finds it.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

/// Dice lost by infantry, cavalry and artillery.
using Lost = std::array<int, 3>;
constexpr Lost kNothing{0, 0, 0};
constexpr int kBarred = -1;

enum class Entry : std::uint8_t { Free, Stop, StopLightTroopsFight, StopNobodyFights };

struct Terrain {
  std::string id;
  Entry entry;
  Lost melee_into;
  Lost fire_into;
  Lost out;
  bool blocks_sight;
  bool square;
  int ignores;
};

const std::vector<Terrain>& all_terrain() {
  using enum Entry;
  static const std::vector<Terrain> terrain{
      {"clear", Free, kNothing, kNothing, kNothing, false, true, 0},
      {"bridge", Free, kNothing, kNothing, kNothing, false, true, 0},
      {"woods", StopLightTroopsFight, {1, 2, 1}, {1, 0, 1}, {0, 2, 1}, true, true, 0},
      {"orchard", Free, {1, 1, 1}, {1, 0, 1}, {0, 1, 1}, true, true, 0},
      {"vineyard", Free, {1, 1, 1}, {1, 0, 1}, {0, 1, 1}, true, true, 0},
      {"walled-garden", StopLightTroopsFight, {1, 2, 1}, {1, 0, 1}, {0, 2, 1}, true, true, 1},
      {"buildings", StopNobodyFights, {2, 3, 1}, {2, 0, 1}, {0, 3, 1}, true, false, 0},
      {"windmill", StopNobodyFights, {2, 3, 1}, {2, 0, 1}, {0, 3, 1}, true, false, 0},
      {"walled-farm", StopNobodyFights, {2, 3, 1}, {2, 0, 1}, {0, 3, 1}, true, false, 1},
      {"church", StopNobodyFights, {2, 3, 1}, {2, 0, 1}, {0, 3, 1}, true, false, 1},
      {"castle", StopNobodyFights, {2, 3, 1}, {2, 0, 1}, {0, 3, 1}, true, false, 2},
      {"hill", Free, {1, 1, 0}, {1, 0, 0}, {0, 1, 0}, true, true, 0},
      {"stream", Stop, {1, 1, 1}, kNothing, {1, 1, 1}, false, true, 0},
      {"marsh", Stop, {1, 1, 1}, kNothing, {1, 1, kBarred}, false, false, 0},
      {"sand-quarry", Stop, {1, 2, 1}, {0, 0, 1}, {1, 2, kBarred}, false, true, 0},
  };
  return terrain;
}

/// Against infantry at G5. Each attacker has enough dice that no deduction is hidden by the floor of 0.
Lost dice_lost(Layout layout, Name from) {
  const Words types{kFoot, "french/heavy-cavalry", kGuns};
  const bool melee = from == "G6" || from == "F5";
  const Lost in_the_open = melee ? Lost{4, 5, 4} : Lost{5, 0, 3};
  const Rules rules = rule_layers<Rules>(manifest_of("napoleonic")).rules_for({.preset = layout.preset});
  Lost lost{};
  for (int arm = 0; arm < std::ssize(lost); ++arm) {
    const bool barred = std::ranges::any_of(layout.ground, [&](const Scenario::Patch& patch) {
      const auto type = static_cast<TypeId>(index_of(rules.units, types[arm]));
      return patch.hexes.front() == from && rules.grounds[index_of(rules.grounds, patch.id)].bars(type);
    });
    layout.blue = {{types[arm], from}};
    layout.red = {{kFoot, "G5"}};
    lost[arm] = barred ? kBarred : in_the_open[arm] - under_orders(layout).dice_for(from, "G5");
  }
  return lost;
}

TEST_CASE("Each ground takes its dice from attacks into and out of it", "[rules][ground]") {
  const Terrain terrain = GENERATE(from_range(all_terrain()));
  CAPTURE(terrain.id);
  CHECK(dice_lost({.ground = {{terrain.id, {"G5"}}}}, "G6") == terrain.melee_into);
  CHECK(dice_lost({.ground = {{terrain.id, {"G5"}}}}, "E5") == terrain.fire_into);
  CHECK(dice_lost({.ground = {{terrain.id, {"G6"}}}}, "G6") == terrain.out);
  CHECK(dice_lost({.ground = {{terrain.id, {"E5"}}}}, "E5") == Lost{terrain.out[0], 0, terrain.out[2]});
}

TEST_CASE("Each ground stops a move or not, and limits who fights on entering it", "[rules][ground]") {
  const Terrain terrain = GENERATE(from_range(all_terrain()));
  for (Name type : Words{kFoot, "french/heavy-cavalry", "french/light", "british/rifles", "french/young-guard"}) {
    CAPTURE(terrain.id, type);
    Bench bench = under_orders({.blue = {{type, "E5"}}, .red = {{kGuns, "F4"}}, .ground = {{terrain.id, {"F5"}}}});
    const bool light = type != kFoot && type != "french/heavy-cavalry";
    if (type != kFoot) CHECK(bench.offered_hexes("E5").contains("G5") == (terrain.entry == Entry::Free));
    bench.move("E5", "F5");
    const bool fights = terrain.entry <= Entry::Stop || (light && terrain.entry == Entry::StopLightTroopsFight);
    CHECK((bench.dice_for("E5", "F4") > 0) == fights);
  }
}

TEST_CASE("Each ground blocks sight or not", "[rules][ground]") {
  const Terrain terrain = GENERATE(from_range(all_terrain()));
  CAPTURE(terrain.id);
  const Bench bench = under_orders({.blue = {{kFoot, "E5"}}, .red = {{kFoot, "G5"}}, .ground = {{terrain.id, {"F5"}}}});
  CHECK(bench.dice_for("E5", "G5") == (terrain.blocks_sight ? 0 : 5));
}

TEST_CASE("Each ground allows a square or not, and steadies its defenders or not", "[rules][ground]") {
  const Terrain terrain = GENERATE(from_range(all_terrain()));
  CAPTURE(terrain.id);
  Bench charged =
      under_orders({.blue = {{kHorse, "G6"}, {kGuns, "F5"}}, .red = {{kFoot, "G5"}}, .ground = {{terrain.id, {"G5"}}}});
  Bench shelled = charged;
  charged.declare("G6", "G5");
  CHECK(charged.offers(Verb::FormSquare) == terrain.square);
  shelled.attack("F5", "G5");
  shelled.roll({Flag, Flag, Flag});
  CHECK(shelled.ignorable() == terrain.ignores);
}

TEST_CASE("Nobody enters a river, a lake or a rugged hill, and only the last blocks sight", "[rules][ground]") {
  const auto [ground, dice] = GENERATE(table<std::string, int>({{"river", 5}, {"lake", 5}, {"rugged-hill", 0}}));
  Bench bench({.blue = {{kFoot, "E5"}, {kLeader, "E5"}}, .red = {{kFoot, "G5"}}, .ground = {{ground, {"F5"}}}});
  bench.play("assault-centre");
  bench.order({"E5", "leader E5"});
  CHECK(bench.offered_hexes("E5") == NameSet{"D4", "E4", "D5", "D6", "E6"});
  CHECK_FALSE(bench.offered_hexes("leader E5").contains("F5"));
  CHECK(bench.dice_for("E5", "G5") == dice);
}

TEST_CASE("Guns cannot enter a marsh or a quarry", "[rules][ground]") {
  const Bench bench = under_orders({.blue = {{kGuns, "G5"}}, .ground = {{"marsh", {"F4"}}, {"sand-quarry", {"G4"}}}});
  CHECK(bench.offered_hexes("G5") == NameSet{"F5", "H5", "F6", "G6"});
}

TEST_CASE("Deductions into and out of ground add up", "[rules][ground]") {
  CHECK(dice_lost({.ground = {{"woods", {"G6", "G5"}}}}, "G6") == Lost{1, 4, 2});
  CHECK(dice_lost({.ground = {{"stream", {"G6"}}, {"hill", {"G5"}}}}, "G6") == Lost{2, 2, 1});
  CHECK(dice_lost({.ground = {{"hill", {"G6"}}, {"buildings", {"G5"}}}}, "G6") == Lost{2, 4, 1});
}

TEST_CASE("A melee from stream to stream loses two dice", "[rules][ground]") {
  CHECK(dice_lost({.ground = {{"stream", {"G6", "G5"}}}}, "G6") == Lost{2, 2, 2});
}

TEST_CASE("From hill to hill only infantry fire loses a die", "[rules][ground]") {
  CHECK(dice_lost({.ground = {{"hill", {"G6", "G5"}}}}, "G6") == kNothing);
  CHECK(dice_lost({.ground = {{"hill", {"E5", "G5"}}}}, "E5") == Lost{1, 0, 0});
}

TEST_CASE("Earthworks take dice only across a protected edge", "[rules][ground]") {
  const Layout into{.ground = {{"earthworks", {"G5"}}}, .works = {{"G5", {SouthEast}}}};
  CHECK(dice_lost(into, "G6") == Lost{1, 2, 0});
  CHECK(dice_lost(into, "F5") == kNothing);
  CHECK(dice_lost({.ground = {{"earthworks", {"G6"}}}, .works = {{"G6", {NorthWest}}}}, "G6") == Lost{0, 2, 0});
  CHECK(dice_lost({.ground = {{"earthworks", {"G6"}}}, .works = {{"G6", {NorthEast}}}}, "G6") == kNothing);
}

TEST_CASE("Fire crosses a protected edge from anywhere in its wedge, borders included", "[rules][ground]") {
  const Layout layout{.ground = {{"earthworks", {"G5"}}}, .works = {{"G5", {SouthEast}}}};
  for (Name from : Words{"G7", "H7", "H6"}) CHECK(dice_lost(layout, from) == Lost{1, 0, 0});
  for (Name from : Words{"F7", "I5", "G3"}) CHECK(dice_lost(layout, from) == kNothing);
}

TEST_CASE("Across a protected edge, earthworks count in place of the hill", "[rules][ground]") {
  const Layout into{.ground = {{"hill-earthworks", {"G5"}}}, .works = {{"G5", {SouthEast}}}};
  CHECK(dice_lost(into, "G6") == Lost{1, 2, 0});
  CHECK(dice_lost(into, "F5") == Lost{1, 1, 0});
  CHECK(dice_lost({.ground = {{"hill-earthworks", {"G6"}}}, .works = {{"G6", {NorthWest}}}}, "G6") == Lost{0, 2, 0});
}

TEST_CASE("Earthworks replace only their own hex's hill", "[rules][ground]") {
  // Uphill 1/1/0, and out of earthworks 0/2/0.
  CHECK(dice_lost({.ground = {{"earthworks", {"G6"}}, {"hill", {"G5"}}}, .works = {{"G6", {NorthWest}}}}, "G6") ==
        Lost{1, 3, 0});
  // Downhill 0/1/0, and into earthworks 1/2/0.
  CHECK(dice_lost({.ground = {{"hill", {"G6"}}, {"earthworks", {"G5"}}}, .works = {{"G5", {SouthEast}}}}, "G6") ==
        Lost{1, 3, 0});
}

TEST_CASE("Crossing a protected edge ends a move either way, but not the right to fight", "[rules][ground]") {
  const auto [hex, edge, stops] =
      GENERATE(table<std::string, int, bool>({{"F5", West, true}, {"E5", East, true}, {"F5", NorthEast, false}}));
  Bench bench = under_orders({.blue = {{"french/light", "E5"}},
                              .red = {{kFoot, "F6"}},
                              .ground = {{"earthworks", {hex}}},
                              .works = {{hex, {edge}}}});
  CHECK(bench.offered_hexes("E5").contains("G5") == !stops);
  bench.move("E5", "F5");
  CHECK(bench.dice_for("E5", "F6") == 4);
}

TEST_CASE("Earthworks do not block sight", "[rules][ground]") {
  const Bench bench = under_orders({.blue = {{kFoot, "E5"}},
                                    .red = {{kFoot, "G5"}},
                                    .ground = {{"earthworks", {"F5"}}},
                                    .works = {{"F5", {East, West}}}});
  CHECK(bench.dice_for("E5", "G5") == 5);
}

TEST_CASE("Infantry in earthworks forms square only when charged through an open edge", "[rules][ground]") {
  const auto [from, square] = GENERATE(table<std::string, bool>({{"G6", false}, {"F5", true}}));
  Bench bench = under_orders({.blue = {{kHorse, from}},
                              .red = {{kFoot, "G5"}},
                              .ground = {{"earthworks", {"G5"}}},
                              .works = {{"G5", {SouthEast}}}});
  bench.declare(from, "G5");
  CHECK(bench.offers(Verb::FormSquare) == square);
}

TEST_CASE("A protected edge lets all but cavalry ignore a flag", "[rules][ground]") {
  const auto [defender, from, ignored] = GENERATE(
      table<std::string, std::string, int>({{kFoot, "G6", 1}, {kGuns, "G6", 1}, {kHorse, "G6", 0}, {kFoot, "F5", 0}}));
  CAPTURE(defender, from);
  Bench bench = under_orders({.blue = {{kGuns, from}},
                              .red = {{defender, "G5"}},
                              .ground = {{"earthworks", {"G5"}}},
                              .works = {{"G5", {SouthEast}}}});
  bench.attack(from, "G5");
  bench.roll({Flag, Flag});
  CHECK(bench.ignorable() == ignored);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
