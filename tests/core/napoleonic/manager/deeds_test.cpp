#include <catch_amalgamated.hpp>

#include "core/engine/luck.hpp"
#include "core/games/command_hex/field/position.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

Words deeds_of(const Bench& bench) {
  static constexpr std::array kKinds{"fired",    "charged", "lost",    "destroyed", "fell back", "routed",
                                     "advanced", "rallied", "arrived", "gained",    "gave up",   "occurrence"};
  const Setting& setting = bench.setting();
  const auto name = [&](int piece) { return piece == kNone ? "" : setting.roster[piece].name; };
  Words lines;
  for (const Deed& deed : deeds_in<CommandHex>(setting, bench.state, bench.events)) {
    lines.push_back(joined(
        {name(deed.unit), kKinds[static_cast<int>(deed.kind)], deed.amount > 0 ? fmt::to_string(deed.amount) : "",
         name(deed.other), deed.text, deed.cell == kNone ? "" : "@" + setting.board.name(static_cast<Hex>(deed.cell))},
        " "));
  }
  return lines;
}

TEST_CASE("A stormed hill is told with its losses, its leader and its objective", "[history]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}},
                              .red = {{kFoot, "G5", 2}, {kLeader, "G5"}},
                              .objectives = {{.name = "the hill", .side = "blue", .cells = {"G5"}}}});
  bench.attack("G6", "G5");
  bench.roll({Infantry, Sabres});
  bench.roll({Sabres});
  bench.move("G6", "G5");
  bench.end_turn();
  bench.pass();
  CHECK(deeds_of(bench) == Words{"G6 charged G5 @G5", "G5 lost 2 G6 @G5", "G5 destroyed G6 @G5",
                                 "leader G5 lost 1 G6 @G5", "leader G5 destroyed G6 @G5", "G6 advanced @G5",
                                 "G6 gained the hill @G5"});
  CHECK(deeds_in<CommandHex>(bench.setting(), bench.state, bench.events).back().turn == 3);
  CHECK(Situation{bench.setting(), bench.state}.standing()[kBlue].points == 3);
}

TEST_CASE("A battle back is the defender's doing", "[history]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}});
  bench.attack("G6", "G5");
  bench.roll();
  CHECK(luck_in(bench.question, Answer{.verb = Verb::Roll, .tally = {2, 1}}).got == 2);
  bench.roll({Infantry, Flag});
  bench.move("G6", "G7");
  CHECK(deeds_of(bench) == Words{"G6 charged G5 @G5", "G6 lost 1 G5 @G6", "G6 fell back G5 @G6"});
}

TEST_CASE("A loss with no combat is in the story, and one that is corrected away is not", "[history]") {
  Bench bench = under_orders({.blue = {{kFoot, "G7"}, {kFoot, "F7"}}, .red = {{kFoot, "G5", 3}}});
  bench.attack("G7", "G5");
  bench.roll({Infantry, Infantry, Infantry});
  bench.correct("G5", 1);
  adjutant::correct<CommandHex>(bench.setting(), bench.state, bench.question, {bench.id("G5"), 1, "loss"},
                                &bench.events);
  CHECK(deeds_of(bench) == Words{"G7 fired G5 @G5", "G5 lost 2 G7 @G5", "G5 lost 1 @G5", "G5 destroyed @G5"});
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
