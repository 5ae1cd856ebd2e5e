// Every figure of every unit type, as play finds it.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

/// Dice with 1, 2, 3... blocks left, up to full strength. 0 is no attack.
using ByBlocks = std::vector<int>;

struct TypeFigures {
  std::string type;
  int blocks;
  int move;
  int move_and_battle;
  int ignores;
  int retreat;
};

const std::vector<TypeFigures>& all_troops() {
  static const std::vector<TypeFigures> troops{
      {"french/line", 4, 1, 1, 0, 1},
      {"french/light", 4, 2, 1, 0, 1},
      {"french/grenadiers", 4, 1, 1, 1, 1},
      {"french/young-guard", 4, 2, 1, 1, 1},
      {"french/guards", 4, 1, 1, 2, 1},
      {"french/militia", 4, 1, 1, 0, 3},
      {"french/light-cavalry", 4, 3, 3, 0, 1},
      {"french/lancers", 4, 3, 3, 0, 1},
      {"french/guard-light-cavalry", 4, 3, 3, 2, 1},
      {"french/heavy-cavalry", 4, 2, 2, 0, 1},
      {"french/cuirassiers", 4, 2, 2, 1, 1},
      {"french/guard-heavy-cavalry", 4, 2, 2, 2, 1},
      {"french/foot-artillery", 3, 1, 0, 0, 1},
      {"french/horse-artillery", 3, 2, 1, 0, 1},
      {"french/guard-foot-artillery", 3, 1, 0, 2, 1},
      {"french/guard-horse-artillery", 3, 2, 1, 2, 1},
      {"british/line", 4, 1, 1, 0, 1},
      {"british/light", 5, 2, 1, 0, 1},
      {"british/rifles", 3, 2, 1, 0, 1},
      {"british/grenadiers", 4, 1, 1, 1, 1},
      {"british/guards", 5, 1, 1, 2, 1},
      {"british/light-cavalry", 3, 3, 3, 0, 1},
      {"british/heavy-cavalry", 3, 2, 2, 0, 1},
      {"british/guard-heavy-cavalry", 3, 2, 2, 2, 1},
      {"british/foot-artillery", 3, 1, 0, 0, 1},
      {"british/horse-artillery", 3, 2, 1, 0, 1},
      {"spanish/line", 4, 1, 1, 0, 2},
      {"spanish/light", 5, 2, 1, 0, 2},
      {"spanish/grenadiers", 4, 1, 1, 1, 2},
      {"spanish/militia", 4, 1, 1, 0, 3},
      {"spanish/light-cavalry", 3, 3, 3, 0, 2},
      {"spanish/heavy-cavalry", 3, 2, 2, 0, 2},
      {"spanish/cuirassiers", 3, 2, 2, 1, 2},
      {"spanish/foot-artillery", 3, 1, 0, 0, 1},
      {"spanish/horse-artillery", 3, 2, 1, 0, 1},
      {"allied/line", 4, 1, 1, 0, 2},
      {"allied/light", 3, 2, 1, 0, 1},
      {"allied/militia", 4, 1, 1, 0, 3},
      {"allied/light-cavalry", 3, 3, 3, 0, 1},
      {"allied/heavy-cavalry", 3, 2, 2, 0, 1},
      {"allied/foot-artillery", 3, 1, 0, 0, 1},
      {"austrian/militia", 4, 1, 1, 0, 3},
      {"austrian/grenadiers", 4, 1, 1, 1, 1},
      {"austrian/line", 5, 1, 1, 0, 2},
      {"austrian/light", 4, 2, 1, 0, 1},
      {"austrian/grenzer", 4, 2, 1, 0, 2},
      {"austrian/light-cavalry", 4, 3, 3, 0, 1},
      {"austrian/lancers", 4, 3, 3, 0, 1},
      {"austrian/heavy-cavalry", 4, 2, 2, 0, 1},
      {"austrian/cuirassiers", 4, 2, 2, 1, 1},
      {"austrian/foot-artillery", 3, 1, 0, 0, 1},
      {"austrian/horse-artillery", 3, 2, 1, 0, 1},
      {"british/rockets", 3, 2, 0, 0, 1},
      {"french/conscripts", 4, 1, 1, 0, 1},
      {"french/swiss", 5, 1, 1, 0, 1},
      {"portuguese/line", 4, 1, 1, 0, 1},
      {"portuguese/light", 3, 2, 1, 0, 1},
      {"portuguese/militia", 4, 1, 1, 0, 3},
      {"portuguese/light-cavalry", 3, 3, 3, 0, 1},
      {"portuguese/heavy-cavalry", 3, 2, 2, 0, 1},
      {"portuguese/foot-artillery", 3, 1, 0, 0, 1},
      {"prussian/line", 4, 1, 1, 0, 1},
      {"prussian/militia", 4, 1, 1, 0, 3},
      {"prussian/grenadiers", 4, 1, 1, 1, 1},
      {"prussian/guards", 4, 1, 1, 2, 1},
      {"prussian/light", 4, 2, 1, 0, 1},
      {"prussian/reserve", 4, 1, 1, 0, 2},
      {"prussian/light-cavalry", 3, 3, 3, 0, 1},
      {"prussian/lancers", 3, 3, 3, 0, 1},
      {"prussian/militia-lancers", 3, 3, 3, 0, 3},
      {"prussian/heavy-cavalry", 3, 2, 2, 0, 1},
      {"prussian/cuirassiers", 3, 2, 2, 1, 1},
      {"prussian/foot-artillery", 3, 1, 0, 0, 1},
      {"prussian/horse-artillery", 3, 2, 1, 0, 1},
      {"russian/militia", 4, 1, 1, 0, 3},
      {"russian/line", 3, 1, 1, 1, 1},
      {"russian/light", 3, 2, 1, 1, 1},
      {"russian/grenadiers", 4, 1, 1, 1, 1},
      {"russian/guard-light", 4, 2, 1, 2, 1},
      {"russian/guards", 4, 1, 1, 2, 1},
      {"russian/light-cavalry", 4, 3, 3, 0, 1},
      {"russian/lancers", 4, 3, 3, 0, 1},
      {"russian/militia-lancers", 4, 3, 3, 0, 3},
      {"russian/cossacks", 2, 3, 3, 0, 3},
      {"russian/guard-light-cavalry", 4, 3, 3, 2, 1},
      {"russian/heavy-cavalry", 4, 2, 2, 0, 1},
      {"russian/cuirassiers", 4, 2, 2, 1, 1},
      {"russian/guard-heavy-cavalry", 6, 2, 2, 2, 1},
      {"russian/foot-artillery", 3, 1, 0, 0, 1},
      {"russian/horse-artillery", 3, 2, 1, 0, 1},
      {"russian/guard-foot-artillery", 3, 1, 0, 2, 1},
      {"russian/guard-horse-artillery", 3, 2, 1, 2, 1},
      {"spanish/swiss", 5, 1, 1, 0, 1},
  };
  return troops;
}

std::string hex_at_range(int range) { return {static_cast<char>('E' + range), '5'}; }

/// The dice of a unit at E5, which has either stood there or come from the next hex, with each number of blocks.
ByBlocks dice_by_blocks(Name type, int range, bool moved, Name target = kGuns) {
  const std::string start = moved ? "E6" : "E5";
  Bench bench = under_orders({.blue = {{type, start}}, .red = {{target, hex_at_range(range)}}});
  if (moved) bench.move(start, "E5");
  ByBlocks dice(bench.blocks(start));
  for (int blocks = bench.blocks(start); blocks > 0; --blocks) {
    if (blocks != bench.blocks(start)) bench.correct(start, blocks);
    dice[blocks - 1] = bench.dice_for(start, hex_at_range(range));
  }
  return dice;
}

TEST_CASE("The published rules have these unit types and no others", "[rules][units]") {
  NameSet expected{"garrison"};
  NameSet shipped;
  for (const TypeFigures& troops : all_troops()) expected.insert(troops.type);
  for (const UnitType& type : rule_layers<Rules>(manifest_of("napoleonic")).rules_for({.preset = "published"}).units)
    shipped.insert(type.id);
  CHECK(shipped == expected);
}

TEST_CASE("Each unit type has its strength, its move, and its longest move before a battle", "[rules][units]") {
  const TypeFigures troops = GENERATE(from_range(all_troops()));
  CAPTURE(troops.type);
  const Bench start = under_orders({.blue = {{troops.type, "E5"}}, .red = {{kGuns, "E4"}, {kGuns, "G4"}}});
  CHECK(start.blocks("E5") == troops.blocks);
  CHECK(start.reach("E5") == troops.move);
  for (int hexes = 1; hexes <= troops.move; ++hexes) {
    Bench bench = start;
    bench.move("E5", hex_at_range(hexes));
    CHECK((bench.dice_for("E5", hexes == 1 ? "E4" : "G4") > 0) == (hexes <= troops.move_and_battle));
  }
}

TEST_CASE("Each unit type ignores its flags, and falls back its distance for another", "[rules][units]") {
  const TypeFigures troops = GENERATE(from_range(all_troops()));
  CAPTURE(troops.type);
  Bench bench = under_orders({.blue = {{kGuns, "G6"}}, .red = {{troops.type, "G5"}}});
  bench.attack("G6", "G5");
  bench.roll(std::vector(troops.ignores + 1, Flag));
  CHECK(bench.ignorable() == troops.ignores);
  if (troops.ignores > 0) bench.ignore_flags(troops.ignores);
  CHECK(bench.reach("G5") == troops.retreat);
}

TEST_CASE("Infantry fire and melee dice", "[rules][units]") {
  struct Row {
    std::string type;
    ByBlocks fire;
    ByBlocks fire_moved;
    ByBlocks melee;
    ByBlocks melee_moved;  ///< Empty when moving makes no difference.
  };
  const Row row = GENERATE(values<Row>({
      {"french/line", {1, 2, 3, 4}, {1, 1, 2, 2}, {1, 2, 3, 4}},
      {"french/light", {2, 3, 4, 5}, {2, 2, 3, 3}, {1, 2, 3, 4}},
      {"french/grenadiers", {1, 2, 3, 4}, {1, 1, 2, 2}, {2, 3, 4, 5}},
      {"french/young-guard", {2, 3, 4, 5}, {2, 2, 3, 3}, {2, 3, 4, 5}},
      {"french/guards", {2, 3, 4, 5}, {2, 2, 3, 3}, {3, 4, 5, 6}},
      {"french/militia", {1, 2, 3, 4}, {1, 1, 2, 2}, {1, 2, 3, 4}},
      {"british/line", {2, 3, 4, 5}, {1, 1, 2, 2}, {1, 2, 3, 4}},
      {"british/light", {2, 3, 4, 5, 6}, {2, 2, 3, 3, 4}, {1, 2, 3, 4, 5}},
      {"british/rifles", {2, 3, 4}, {2, 2, 3}, {1, 2, 3}},
      {"british/grenadiers", {2, 3, 4, 5}, {2, 2, 3, 3}, {2, 3, 4, 5}},
      {"british/guards", {2, 3, 4, 5, 6}, {2, 2, 3, 3, 4}, {2, 3, 4, 5, 6}},
      {"spanish/line", {1, 2, 3, 4}, {0, 0, 0, 1}, {1, 2, 3, 4}, {0, 1, 2, 3}},
      {"spanish/light", {1, 2, 3, 4, 5}, {0, 1, 1, 2, 2}, {1, 2, 3, 4, 5}, {0, 1, 2, 3, 4}},
      {"spanish/grenadiers", {1, 2, 3, 4}, {0, 1, 1, 2}, {2, 3, 4, 5}},
      {"spanish/militia", {1, 2, 3, 4}, {0, 0, 0, 1}, {1, 2, 3, 4}, {0, 1, 2, 3}},
      {"portuguese/line", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"allied/line", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"portuguese/militia", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"allied/militia", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"russian/militia", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"austrian/militia", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"prussian/militia", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"prussian/reserve", {1, 2, 3, 4}, {0, 1, 1, 2}, {1, 2, 3, 4}},
      {"portuguese/light", {2, 3, 4}, {1, 2, 2}, {1, 2, 3}},
      {"allied/light", {2, 3, 4}, {1, 2, 2}, {1, 2, 3}},
      {"russian/line", {1, 2, 3}, {1, 1, 2}, {1, 2, 3}},
      {"russian/light", {2, 3, 4}, {2, 2, 3}, {1, 2, 3}},
      {"russian/grenadiers", {1, 2, 3, 4}, {1, 1, 2, 2}, {2, 3, 4, 5}},
      {"russian/guard-light", {2, 3, 4, 5}, {2, 2, 3, 3}, {1, 2, 3, 4}},
      {"russian/guards", {2, 3, 4, 5}, {2, 2, 3, 3}, {2, 3, 4, 5}},
      {"austrian/line", {1, 2, 3, 4, 5}, {0, 1, 1, 2, 2}, {1, 2, 3, 4, 5}},
      {"french/swiss", {1, 2, 3, 4, 5}, {0, 1, 1, 2, 2}, {1, 2, 3, 4, 5}},
      {"spanish/swiss", {1, 2, 3, 4, 5}, {0, 1, 1, 2, 2}, {1, 2, 3, 4, 5}},
      {"austrian/light", {2, 3, 4, 5}, {1, 2, 2, 3}, {1, 2, 3, 4}},
      {"prussian/light", {2, 3, 4, 5}, {1, 2, 2, 3}, {1, 2, 3, 4}},
      {"austrian/grenzer", {2, 3, 4, 5}, {1, 2, 2, 3}, {1, 2, 3, 4}},
      {"austrian/grenadiers", {2, 3, 4, 5}, {1, 2, 2, 3}, {2, 3, 4, 5}},
      {"prussian/guards", {2, 3, 4, 5}, {1, 2, 2, 3}, {2, 3, 4, 5}},
      {"prussian/line", {1, 2, 3, 4}, {0, 1, 1, 2}, {2, 3, 4, 5}, {1, 2, 3, 4}},
      {"prussian/grenadiers", {1, 2, 3, 4}, {0, 1, 1, 2}, {2, 3, 4, 5}},
      {"french/conscripts", {1, 2, 3, 4}, {1, 1, 2, 2}, {1, 2, 3, 4}},
  }));
  CAPTURE(row.type);
  CHECK(dice_by_blocks(row.type, 2, false) == row.fire);
  CHECK(dice_by_blocks(row.type, 2, true) == row.fire_moved);
  CHECK(dice_by_blocks(row.type, 1, false) == row.melee);
  CHECK(dice_by_blocks(row.type, 1, true) == (row.melee_moved.empty() ? row.melee : row.melee_moved));
  CHECK(dice_by_blocks(row.type, 3, false) == (row.type == "british/rifles" ? row.fire : ByBlocks(row.fire.size())));
  CHECK(dice_by_blocks(row.type, 1, false, kFoot).back() == row.melee.back() + (row.type == "french/line" ? 1 : 0));
}

TEST_CASE("The guns of the other nations fire as the French type of their name", "[rules][units]") {
  const std::string type = GENERATE("portuguese/foot-artillery", "allied/foot-artillery", "russian/foot-artillery",
                                    "austrian/foot-artillery", "prussian/foot-artillery", "russian/horse-artillery",
                                    "austrian/horse-artillery", "prussian/horse-artillery",
                                    "russian/guard-foot-artillery", "russian/guard-horse-artillery");
  CAPTURE(type);
  for (const int range : {1, 3, 5})
    CHECK(dice_by_blocks(type, range, false) == dice_by_blocks("french" + type.substr(type.find('/')), range, false));
}

TEST_CASE("Rifles reach three hexes and no further", "[rules][units]") {
  CHECK(dice_by_blocks("british/rifles", 4, false) == ByBlocks{0, 0, 0});
}

TEST_CASE("French line gains its die against infantry only, and only in melee", "[rules][units]") {
  CHECK(dice_by_blocks("french/line", 1, true, kFoot) == ByBlocks{2, 3, 4, 5});
  CHECK(dice_by_blocks("french/line", 1, false, kHorse) == ByBlocks{1, 2, 3, 4});
  CHECK(dice_by_blocks("french/line", 2, false, kFoot) == ByBlocks{1, 2, 3, 4});
}

TEST_CASE("Cavalry melee dice", "[rules][units]") {
  const auto [type, melee] = GENERATE(table<std::string, ByBlocks>({
      {"french/light-cavalry", {1, 2, 3, 4}},
      {"french/lancers", {1, 2, 3, 4}},
      {"french/guard-light-cavalry", {1, 2, 3, 4}},
      {"french/heavy-cavalry", {2, 3, 4, 5}},
      {"french/cuirassiers", {2, 3, 4, 5}},
      {"french/guard-heavy-cavalry", {2, 3, 4, 5}},
      {"british/light-cavalry", {1, 2, 3}},
      {"british/heavy-cavalry", {2, 3, 4}},
      {"british/guard-heavy-cavalry", {2, 3, 4}},
      {"spanish/light-cavalry", {1, 2, 3}},
      {"spanish/heavy-cavalry", {2, 3, 4}},
      {"spanish/cuirassiers", {2, 3, 4}},
      {"portuguese/light-cavalry", {1, 2, 3}},
      {"allied/light-cavalry", {1, 2, 3}},
      {"prussian/light-cavalry", {1, 2, 3}},
      {"prussian/lancers", {1, 2, 3}},
      {"prussian/militia-lancers", {1, 2, 3}},
      {"russian/light-cavalry", {1, 2, 3, 4}},
      {"austrian/light-cavalry", {1, 2, 3, 4}},
      {"russian/lancers", {1, 2, 3, 4}},
      {"austrian/lancers", {1, 2, 3, 4}},
      {"russian/militia-lancers", {1, 2, 3, 4}},
      {"russian/guard-light-cavalry", {1, 2, 3, 4}},
      {"russian/cossacks", {1, 2}},
      {"portuguese/heavy-cavalry", {2, 3, 4}},
      {"allied/heavy-cavalry", {2, 3, 4}},
      {"prussian/heavy-cavalry", {2, 3, 4}},
      {"prussian/cuirassiers", {2, 3, 4}},
      {"russian/heavy-cavalry", {2, 3, 4, 5}},
      {"austrian/heavy-cavalry", {2, 3, 4, 5}},
      {"russian/cuirassiers", {2, 3, 4, 5}},
      {"austrian/cuirassiers", {2, 3, 4, 5}},
      {"russian/guard-heavy-cavalry", {2, 3, 4, 5, 6, 7}},
  }));
  CAPTURE(type);
  CHECK(dice_by_blocks(type, 1, false) == melee);
  CHECK(dice_by_blocks(type, 1, true) == melee);
  CHECK(dice_by_blocks(type, 2, false) == ByBlocks(melee.size()));
}

TEST_CASE("Artillery dice at each range", "[rules][units]") {
  struct Row {
    int range;
    ByBlocks foot;
    ByBlocks horse;
    ByBlocks horse_moved;
  };
  const Row row = GENERATE(values<Row>({
      {1, {3, 4, 4}, {2, 3, 3}, {0, 3, 3}},
      {2, {2, 3, 3}, {1, 2, 2}, {0, 2, 2}},
      {3, {1, 2, 2}, {1, 1, 1}, {0, 1, 1}},
      {4, {1, 1, 1}, {0, 1, 1}, {0, 0, 0}},
      {5, {0, 1, 1}, {0, 0, 0}, {0, 0, 0}},
      {6, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}},
  }));
  for (Name maker : Words{"french/", "british/", "spanish/", "french/guard-"}) {
    if (maker == "french/guard-" && row.range == 1) continue;
    CAPTURE(maker, row.range);
    CHECK(dice_by_blocks(maker + "foot-artillery", row.range, false) == row.foot);
    CHECK(dice_by_blocks(maker + "horse-artillery", row.range, false) == row.horse);
    CHECK(dice_by_blocks(maker + "horse-artillery", row.range, true) == row.horse_moved);
  }
}

TEST_CASE("Guard guns add a die in melee, where they may fight at all", "[rules][units]") {
  CHECK(dice_by_blocks("french/guard-foot-artillery", 1, false) == ByBlocks{4, 5, 5});
  CHECK(dice_by_blocks("french/guard-horse-artillery", 1, false) == ByBlocks{3, 4, 4});
  CHECK(dice_by_blocks("french/guard-horse-artillery", 1, true) == ByBlocks{0, 4, 4});
}

TEST_CASE("Sabres hit in melee for all but militia, rifles, Grenzer and Cossacks", "[rules][units]") {
  const TypeFigures troops = GENERATE(from_range(all_troops()));
  CAPTURE(troops.type);
  Bench bench = under_orders({.blue = {{troops.type, "G6"}}, .red = {{kGuns, "G5"}}});
  bench.attack("G6", "G5");
  bench.roll({Sabres});
  const bool no_sabres =
      is_among(" militia rifles grenzer militia-lancers cossacks ", troops.type.substr(troops.type.find('/') + 1));
  CHECK(bench.blocks("G5") == (no_sabres ? 3 : 2));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
