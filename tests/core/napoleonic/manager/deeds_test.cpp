#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::napoleonic::rule_tests {
namespace {

Words deeds_of(const Bench& bench) {
  static constexpr std::array kKinds{"fired",    "charged", "lost",    "destroyed", "fell back", "routed",
                                     "advanced", "rallied", "arrived", "gained",    "gave up",   "occurrence"};
  const Setting& setting = bench.setting();
  const auto name = [&](int piece) { return piece == kNone ? "" : setting.members[piece].name; };
  Words lines;
  for (const Deed& deed : Napoleonic::deeds(setting, bench.events)) {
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
                              .objectives = {{"the hill", "blue", {"G5"}}}});
  bench.attack("G6", "G5");
  bench.roll({Infantry, Sabres});
  bench.roll({Sabres});
  bench.move("G6", "G5");
  bench.end_turn();
  bench.pass();
  CHECK(deeds_of(bench) == Words{"G6 charged G5 @G5", "G5 lost 2 G6 @G5", "G5 destroyed G6 @G5",
                                 "leader G5 lost 1 G6 @G5", "leader G5 destroyed G6 @G5", "G6 advanced @G5",
                                 "G6 gained the hill @G5"});
  CHECK(Napoleonic::deeds(bench.setting(), bench.events).back().turn == 3);
  CHECK(Napoleonic::standing(bench.setting(), bench.state)[kBlue].points == 3);
}

TEST_CASE("A battle back is the defender's doing", "[history]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}});
  bench.attack("G6", "G5");
  bench.roll();
  CHECK(Napoleonic::worth(bench.question, {.verb = Verb::Roll, .tally = {2, 1}}).amount == 2);
  bench.roll({Infantry, Flag});
  bench.move("G6", "G7");
  CHECK(deeds_of(bench) == Words{"G6 charged G5 @G5", "G6 lost 1 G5 @G6", "G6 fell back G5 @G6"});
}

TEST_CASE("A loss with no combat is in the story, and one that is corrected away is not", "[history]") {
  Bench bench = under_orders({.blue = {{kFoot, "G7"}, {kFoot, "F7"}}, .red = {{kFoot, "G5", 3}}});
  bench.attack("G7", "G5");
  bench.roll({Infantry, Infantry, Infantry});
  bench.correct("G5", 1);
  Napoleonic::correct(bench.setting(), bench.state, bench.question, {bench.id("G5"), 1, Correction::Kind::Loss},
                      &bench.events);
  CHECK(deeds_of(bench) == Words{"G7 fired G5 @G5", "G5 lost 2 G7 @G5", "G5 lost 1 @G5", "G5 destroyed @G5"});
}

}  // namespace
}  // namespace adjutant::napoleonic::rule_tests
