// Sections, orders, moves and stacking.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

Bench with_orders(const Layout& layout, const Words& pieces) {
  Bench bench(layout);
  bench.play(layout.blue_cards.front());
  bench.order(pieces);
  return bench;
}

TEST_CASE("Each side names the sections from its own seat, and a hex on a line is in both", "[rules][sections]") {
  // Hexes in the left, centre and right for the bottom seat, and those that count twice.
  const auto [columns, rows, line, expected] = GENERATE(table<int, int, int, std::array<int, 4>>({
      {13, 9, 8, {41, 41, 41, 10}},
      {17, 9, 9, {45, 67, 45, 8}},
      {20, 11, 12, {72, 83, 72, 12}},
      {26, 11, 16, {94, 105, 94, 12}},
  }));
  CAPTURE(columns);
  Scenario scenario = setting_for({}).scenario;
  scenario.map = {.columns = columns, .rows = rows, .section_lines = {line, 2 * (columns - 1) - line}};
  const Setting setting = make_setting<Setting>(manifest_of("napoleonic"), scenario, {});
  std::array<int, 4> found{};
  for (const Tile& tile : setting.tiles) {
    const std::bitset<kSections> bottom(tile.sections[kBlue]);
    const std::bitset<kSections> top(tile.sections[kRed]);
    for (int section = 0; section < kSections; ++section) {
      found[section] += bottom[section] ? 1 : 0;
      REQUIRE(bottom[section] == top[Right - section]);
    }
    found.back() += bottom.count() == 2 ? 1 : 0;
  }
  CHECK(found == expected);
  CHECK(setting.tiles.front().sections[kBlue] == 1U << Left);
}

TEST_CASE("A unit on a section line fills whichever section has room", "[rules][orders]") {
  Bench bench({.blue = {{kFoot, "E5"}, {kFoot, "G5"}, {kFoot, "B5"}}, .blue_cards = {"recon-in-force"}});
  bench.play("recon-in-force");
  bench.say(Verb::Order, "E5");
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"G5", "B5", "A9"});
  bench.say(Verb::Order, "B5");
  CHECK(bench.ordered() == NameSet{"E5", "B5"});
  CHECK(bench.asks(Topic::Moves));
}

TEST_CASE("Only ordered pieces act, each moves once, and all moves come before any battle", "[rules][orders]") {
  Bench bench = with_orders(
      {.blue = {{kFoot, "G6"}, {kFoot, "F6"}, {kFoot, "H7"}}, .red = {{kFoot, "G5"}}, .blue_cards = {"probe-centre"}},
      {"G6", "H7"});
  CHECK(bench.offered_pieces(Verb::Move) == NameSet{"G6", "H7"});
  CHECK_FALSE(bench.offers(Verb::Attack));
  bench.move("H7", "H8");
  CHECK(bench.offered_pieces(Verb::Move) == NameSet{"G6"});
  bench.say(Verb::Done);
  CHECK(bench.offered_pieces(Verb::Attack) == NameSet{"G6"});
  CHECK_FALSE(bench.offers(Verb::Move));
}

TEST_CASE("A card with nobody to order goes straight to the draw", "[rules][orders]") {
  Bench bench({.blue_cards = {"attack-right"}});
  bench.play("attack-right");
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("A turn ends with a discard and a draw, and its orders end with it", "[rules][orders]") {
  Bench bench = under_orders({.blue = {{kFoot, "G5"}}});
  bench.end_turn();
  CHECK(bench.state.command.discards[bench.card("assault-centre")] == 1);
  CHECK(bench.hand(kBlue) == 5);
  CHECK(bench.ordered().empty());
  CHECK(bench.question.seat == kRed);
}

TEST_CASE("A unit neither enters nor crosses another unit or an enemy leader", "[rules][movement]") {
  Layout layout{.blue = {{"french/light", "E5"}}};
  const auto [side, type] = GENERATE(table<int, std::string>({{kBlue, kFoot}, {kRed, kFoot}, {kRed, kLeader}}));
  (side == kBlue ? layout.blue : layout.red).push_back({type, "F5"});
  const NameSet hexes = under_orders(layout).offered_hexes("E5");
  CHECK(hexes.size() == 16);
  CHECK_FALSE(hexes.contains("F5"));
  CHECK_FALSE(hexes.contains("G5"));
}

TEST_CASE("Enemies have no zone of control", "[rules][movement]") {
  const Bench bench = under_orders({.blue = {{kHorse, "E5"}}, .red = {{kFoot, "F4"}, {kFoot, "F6"}}});
  CHECK(bench.offered_hexes("E5").contains("H5"));
}

TEST_CASE("Nobody walks off the board", "[rules][movement]") {
  CHECK(under_orders({.blue_cards = {"probe-left"}}).offered_hexes("A9") == NameSet{"A8", "B9"});
}

TEST_CASE("One order moves a unit and its leader", "[rules][movement]") {
  Bench bench = under_orders({.blue = {{kFoot, "G5"}, {kLeader, "G5"}}});
  CHECK_FALSE(bench.offers(Verb::Move, "leader G5"));
  bench.move("G5", "G4");
  CHECK(bench.where("leader G5") == "G4");
}

TEST_CASE("A leaderless unit stops on a lone friendly leader, and a led one keeps out", "[rules][movement]") {
  const NameSet leaderless = under_orders({.blue = {{"french/light", "E5"}, {kLeader, "F5"}}}).offered_hexes("E5");
  CHECK(leaderless.contains("F5"));
  CHECK_FALSE(leaderless.contains("G5"));
  const NameSet led =
      under_orders({.blue = {{"french/light", "E5"}, {kLeader, "E5"}, {kLeader, "F5"}}}).offered_hexes("E5");
  CHECK_FALSE(led.contains("F5"));
  CHECK_FALSE(led.contains("G5"));
}

TEST_CASE("A leader goes three hexes, through friends but not enemies", "[rules][movement]") {
  const Bench among_friends = with_orders({.blue = {{kLeader, "E5"}, {kFoot, "F5"}, {kLeader, "G5"}}}, {"leader E5"});
  CHECK(among_friends.reach("leader E5") == 3);
  CHECK(among_friends.offered_hexes("leader E5").contains("F5"));
  CHECK(among_friends.offered_hexes("leader E5").contains("H5"));
  CHECK_FALSE(among_friends.offered_hexes("leader E5").contains("G5"));

  const std::string enemy = GENERATE(kFoot, kLeader);
  const Bench blocked = with_orders({.blue = {{kLeader, "E5"}}, .red = {{enemy, "F5"}}}, {"leader E5"});
  CHECK_FALSE(blocked.offered_hexes("leader E5").contains("F5"));
  CHECK_FALSE(blocked.offered_hexes("leader E5").contains("H5"));
}

TEST_CASE("Stopping ground halts a leader too", "[rules][movement]") {
  const Bench bench = with_orders({.blue = {{kLeader, "E5"}}, .ground = {{"woods", {"F5"}}}}, {"leader E5"});
  CHECK(bench.offered_hexes("leader E5").contains("F5"));
  CHECK_FALSE(bench.offered_hexes("leader E5").contains("H5"));
}

TEST_CASE("Ordered cavalry that a leader joins may no longer move, but may battle", "[rules][movement]") {
  Bench bench = with_orders({.blue = {{kHorse, "G6"}, {kLeader, "G8"}}, .red = {{kGuns, "G5"}}}, {"G6", "leader G8"});
  bench.move("leader G8", "G6");
  CHECK_FALSE(bench.offers(Verb::Move, "G6"));
  CHECK(bench.dice_for("G6", "G5") == 4);
}

TEST_CASE("Being joined gives a unit no order", "[rules][movement]") {
  Bench bench =
      with_orders({.blue = {{kHorse, "G6"}, {kLeader, "G8"}}, .red = {{kGuns, "G5"}}, .blue_cards = {"scout-centre"}},
                  {"leader G8"});
  bench.move("leader G8", "G6");
  CHECK(bench.dice_for("G6", "G5") == 0);
}

TEST_CASE("A leader with his own order leaves his unit, which needs another", "[rules][movement]") {
  const std::vector<Placed> army{{kFoot, "G5"}, {kLeader, "G5"}};
  const Bench one_order = with_orders({.blue = army, .blue_cards = {"scout-centre"}}, {"leader G5"});
  CHECK(one_order.offered_pieces(Verb::Move) == NameSet{"leader G5"});

  Bench bench = with_orders({.blue = army}, {"leader G5", "G5"});
  SECTION("the leader first") {
    bench.move("leader G5", "G7");
    CHECK(bench.where("G5") == "G5");
    bench.move("G5", "G4");
  }
  SECTION("the unit first") {
    bench.move("G5", "G4");
    CHECK(bench.where("leader G5") == "G5");
    bench.move("leader G5", "G7");
  }
  CHECK(bench.where("G5") == "G4");
  CHECK(bench.where("leader G5") == "G7");
}

TEST_CASE("A card for one arm does not split a leader off", "[rules][movement]") {
  Bench bench({.blue = {{kHorse, "G5"}, {kLeader, "G5"}}, .blue_cards = {"cavalry-charge"}});
  bench.play("cavalry-charge");
  CHECK(bench.offered_pieces(Verb::Move) == NameSet{"G5"});
}

TEST_CASE("Allies of any nation are friends", "[rules][movement]") {
  Bench bench =
      under_orders({.blue = {{kGuns, "G6"}}, .red = {{kFoot, "G5"}, {"spanish/line", "F5"}, {"spanish/light", "G4"}}});
  bench.attack("G6", "G5");
  bench.roll({Flag});
  CHECK(bench.ignorable() == 1);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
