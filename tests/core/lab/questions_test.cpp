// What a rules writer asks the lab.

#include "core/features/lab/questions.hpp"

#include "core/features/lab/words/wording.hpp"
#include "tests/core/rulebook/bench.hpp"

namespace adjutant::lab {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Each shot of a gun removes its target if a die shows its `aim` or less. Carts have no attack.
std::string gunnery() {
  return scenarios_in(R"(kind = "rulebook"
title = "Gunnery"
grid.cells = "squares"
victory.turns = 1
types = { gun = { aim = 6 }, cart = { aim = 0 } }
facts.fog = { on_map = "no" }
tables.scatter.cells = "Die, Off\n1-6, 0\n7+, 1"
phases.fire = { actions = ["fire", "spike"], moves = 1 }
actions.spike = { by = "no", steps.done.say = "Spiked." }
[actions.fire]
by = "unit is gun"
at = "enemy"
steps.shot = { roll = "d6", factors.fog = { when = "fog", add = 1 }, factors.drill = { add = -1 } }
steps.hit = { when = "shot + scatter(shot) < unit.aim", remove = "target" }
steps.burst = { when = "shot > 9", remove = "unit" }
[scenarios.one]
title = "One"
map.rows = ["...", "...", "...", "...", "..."]
sides.red = { name = "Reds", units = [{ type = "gun" }] }
sides.blue = { name = "Blues", units = [{ type = "cart" }] })")
      .front();
}

Findings findings_on(Experiment experiment, int seeds) {
  experiment.scenario = gunnery();
  experiment.players = {"colonel", "colonel"};
  const Run run = read_run(write_run(play(experiment, {1, seeds})));
  return findings_of(run, legend_of(run.experiment));
}

TEST_CASE("A sweep follows one number through its values", "[lab][rulebook]") {
  const Findings findings = findings_on({.sweep = {{"types", "gun", "aim"}, {0, 3, 6}}}, 60);
  const std::vector<Estimate>& wins = findings.outcomes[0].by_set;
  CHECK(findings.legend.swept == "Types, gun, aim");
  CHECK(wins[0].value == 0);
  CHECK_FALSE(wins[1].excludes(0.5));
  CHECK(wins[2].value == 1);
  CHECK_THAT(joined(conclusions(findings), " "),
             ContainsSubstring("Wins for Reds go from 0% at 0 to 100% at 6. That is a real difference."));
}

TEST_CASE("A sweep of what is not a number, or to where it cannot go, is refused", "[lab][rulebook]") {
  const auto sweep = [](const NodePath& path, int to) {
    return legend_of({.scenario = gunnery(), .players = {"colonel", "colonel"}, .sweep = {path, {1, to}}});
  };
  CHECK_THROWS_WITH(sweep({"types", "gun", "ame"}, 2), ContainsSubstring("try: aim"));
  CHECK_THROWS_WITH(sweep({"types", "gun"}, 2), ContainsSubstring("not one number"));
  CHECK_THROWS_WITH(sweep({"victory", "turns"}, 5000), ContainsSubstring("Victory, turns cannot be 5000."));
  CHECK(sweep({"actions", "fire", "steps", "shot", "factors", "drill", "add"}, 2).swept ==
        "Actions, fire, shot, drill, add");
  CHECK(values_between(12, 3, 4) == std::vector{3, 6, 9, 12});
  CHECK(values_between(0, 100).size() <= kMostValues);
}

TEST_CASE("Duels set each type against each other, and name one that never wins", "[lab][rulebook]") {
  const Findings findings = findings_on({.duellists = duellists_in(gunnery(), {})}, 3);
  CHECK(duels_sentence(findings, 0, 1) == "Gun against Cart: won 6, lost 0, of 6.");
  CHECK_THAT(joined(conclusions(findings), " "),
             ContainsSubstring("Cart never won.") && ContainsSubstring("Gun never lost."));
  CHECK_THROWS_WITH(duellists_in("talavera", {}), ContainsSubstring("rulebook"));
}

TEST_CASE("The lab lists what never happened, and nothing that did", "[lab][rulebook]") {
  CHECK(findings_on({}, 5).never == std::vector<std::string>{"“Spike” was never done.",
                                                             "In “Fire”, the factor “Fog” of “Shot” never applied.",
                                                             "In “Fire”, the step “Burst” never came up.",
                                                             "The row “7+” of the scatter table was never reached.",
                                                             "Cart never removed an enemy."});
}

}  // namespace
}  // namespace adjutant::lab
