// The colonel's rules of thumb, where a player would notice them.

#include <catch_amalgamated.hpp>

#include "core/games/command_hex/opponent/staff.hpp"
#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

/// He plays Blue's Assault in the centre, as far as the end of its moves.
Bench moved_by_colonel(const Layout& layout) {
  Bench bench(layout);
  bench.play("assault-centre");
  Staff staff(bench.setting());
  Generator generator(1);
  while (bench.asks(Topic::Orders) || bench.asks(Topic::Moves))
    bench.answer(Answer(bench.question.options[staff.colonel(bench.state, bench.question, 0, generator)]));
  return bench;
}

int apart(const Bench& bench, Name one, Name other) { return bench.now().distance(bench.id(one), bench.id(other)); }

TEST_CASE("The colonel brings his general and his reserves up from the baseline", "[rules][colonel]") {
  const Bench bench = moved_by_colonel(
      {.blue = {{kFoot, "G6"}, {kFoot, "F9"}, {kLeader, "H9"}}, .red = {{kFoot, "G3"}}, .reserves = false});
  CHECK(bench.now().is_attached(bench.id("leader H9")));
  CHECK(apart(bench, "F9", "G3") < 6);
}

TEST_CASE("He keeps a unit on its last block out of musket range", "[rules][colonel]") {
  const Bench bench = moved_by_colonel({.blue = {{kFoot, "G6", 1}}, .red = {{kFoot, "G3"}}, .reserves = false});
  CHECK(apart(bench, "G6", "G3") > 2);
}

TEST_CASE("He stays on the ridge that the enemy must take", "[rules][colonel]") {
  const Bench bench = moved_by_colonel(
      {.blue = {{kFoot, "G7"}},
       .red = {{"french/line", "G4"}, {"french/line", "F4"}},
       .ground = {{"hill", {"G7"}}},
       .objectives = {{.name = "the ridge", .side = "red", .cells = {"G7"}, .needs = "any", .points = 2}},
       .reserves = false});
  CHECK(bench.where("G7") == "G7");
}

TEST_CASE("He steps on to an objective, and leaves by an exit", "[rules][colonel]") {
  const Bench holding =
      moved_by_colonel({.blue = {{kFoot, "G7"}},
                        .objectives = {{.name = "the mill", .side = "either", .cells = {"F8"}, .needs = "any"}}});
  CHECK(holding.where("G7") == "F8");
  const Bench leaving = moved_by_colonel(
      {.blue = {{kHorse, "G2"}},
       .objectives = {{.name = "the road", .kind = ObjectiveKind::Exit, .side = "blue", .cells = {"G1"}}}});
  CHECK(leaving.banners(kBlue) == 1);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
