// Every kind of objective, in banners.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

Layout with(WrittenObjective objective, Layout layout) {
  objective.name = "the place";
  if (objective.side.empty()) objective.side = "blue";
  if (objective.cells.empty() && objective.kind == ObjectiveKind::Hold) objective.cells = {"E5", "F5", "G5", "H5"};
  layout.objectives = {objective};
  layout.blue_cards = {"assault-centre", "assault-centre"};
  return layout;
}

std::vector<Placed> foot_at(const Words& hexes) {
  return collected(hexes, [](Name hex) { return Placed{kFoot, hex}; });
}

TEST_CASE("Each test of a place is met as its name says", "[rules][objectives]") {
  const auto [needs, blue, red, banners] =
      GENERATE(table<std::string, Words, Words, int>({{"each", {"E5", "F5"}, {"G5"}, 2},
                                                      {"all", {"E5", "F5", "G5"}, {}, 0},
                                                      {"all", {"E5", "F5", "G5", "H5"}, {}, 1},
                                                      {"any", {"E5", "F5"}, {}, 1},
                                                      {"any", {}, {}, 0},
                                                      {"majority", {"E5"}, {}, 1},
                                                      {"majority", {"E5"}, {"H5"}, 0},
                                                      {"majority", {"E5", "F5"}, {"H5"}, 1},
                                                      {"3", {"E5", "F5"}, {}, 0},
                                                      {"3", {"E5", "F5", "G5"}, {"H5"}, 1},
                                                      {"no-enemy", {}, {}, 1},
                                                      {"no-enemy", {"E5", "F5"}, {"H5"}, 0}}));
  CAPTURE(needs, blue, red);
  const Bench bench(with({.needs = needs}, {.blue = foot_at(blue), .red = foot_at(red)}));
  CHECK(bench.banners(kBlue) == banners);
  CHECK(bench.banners(kRed) == 0);
}

TEST_CASE("An objective for either side is gained as that side's own turn begins", "[rules][objectives]") {
  Bench bench(with({.side = "either", .needs = "majority", .points = 2}, {.red = foot_at({"E5"})}));
  CHECK(bench.banners(kRed) == 0);
  bench.pass();
  CHECK(bench.banners(kRed) == 2);
  CHECK(Bench(with({.side = "red", .needs = "any", .at_start = true}, {.red = foot_at({"E5"})})).banners(kRed) == 1);
}

TEST_CASE("It is gained at once or as the turn begins, and lost on leaving unless it is permanent",
          "[rules][objectives]") {
  const bool at_once = GENERATE(true, false);
  const bool permanent = GENERATE(true, false);
  Bench bench =
      under_orders(with({.needs = "any", .at_once = at_once, .permanent = permanent}, {.blue = foot_at({"G6"})}));
  bench.move("G6", "G5");
  CHECK(bench.banners(kBlue) == (at_once ? 1 : 0));
  bench.end_turn();
  bench.pass();
  CHECK(bench.banners(kBlue) == 1);
  bench.play("assault-centre");
  bench.order({"G6"});
  bench.move("G6", "G6");
  CHECK(bench.banners(kBlue) == (permanent ? 1 : 0));
}

void leave(Bench& bench, Name unit) { bench.answer({.verb = Verb::Exit, .piece = bench.id(unit), .value = 0}); }

TEST_CASE("Leaving costs a hex of the move, and gives a banner whatever the unit's strength", "[rules][objectives]") {
  Bench bench = under_orders(with({.kind = ObjectiveKind::Exit, .edge = MapEdge::Top},
                                  {.blue = {{kFoot, "G1", 1}, {kLeader, "G1"}, {kFoot, "F2"}, {kHorse, "H3"}}}));
  CHECK(bench.offered_pieces(Verb::Exit) == NameSet{"G1", "H3"});
  leave(bench, "G1");
  CHECK(bench.banners(kBlue) == 1);
  CHECK(bench.banners(kRed) == 0);
}

TEST_CASE("An exit may pass over the first few, pay for pairs, or be for one arm", "[rules][objectives]") {
  const Layout column{.blue = foot_at({"F1", "G1", "H1", "I1"})};
  const auto [after, per, banners] =
      GENERATE(table<int, int, std::vector<int>>({{3, 1, {0, 0, 0, 1}}, {0, 2, {0, 1, 1, 2}}}));
  Bench bench =
      under_orders(with({.kind = ObjectiveKind::Exit, .edge = MapEdge::Top, .after = after, .per = per}, column));
  for (int gone = 0; const Placed& unit : column.blue) {
    leave(bench, unit.hex);
    CHECK(bench.banners(kBlue) == banners[gone++]);
  }
  CHECK(under_orders(with({.kind = ObjectiveKind::Exit, .edge = MapEdge::Top, .units = {"cavalry"}},
                          {.blue = {{kFoot, "G1"}, {kHorse, "H1"}}}))
            .offered_pieces(Verb::Exit) == NameSet{"H1"});
}

TEST_CASE("Destroying named units may pay double, or win outright", "[rules][objectives]") {
  const bool wins = GENERATE(true, false);
  Bench bench = under_orders(with({.kind = ObjectiveKind::Destroy,
                                   .needs = wins ? "all" : "",
                                   .wins = wins,
                                   .units = {"artillery"},
                                   .after = wins ? 0 : 1},
                                  {.blue = foot_at({"G6", "F6"}), .red = {{kGuns, "G5", 1}, {kGuns, "F5", 1}}}));
  bench.attack("G6", "G5");
  bench.roll({Artillery});
  CHECK(bench.banners(kBlue) == 1);
  bench.say(Verb::Done);
  bench.attack("F6", "F5");
  bench.roll({Artillery});
  CHECK(bench.banners(kBlue) == (wins ? 2 : 3));
  CHECK(bench.state.winner == (wins ? kBlue : kNone));
}

TEST_CASE("Beginning a turn in a named place may win outright", "[rules][objectives]") {
  Bench bench = under_orders(with({.needs = "any", .wins = true}, {.blue = foot_at({"G6"})}));
  bench.move("G6", "G5");
  bench.end_turn();
  CHECK_FALSE(bench.state.over());
  bench.pass();
  CHECK(bench.state.winner == kBlue);
}

TEST_CASE("A marker steps each turn, or on named cards, and pays on arrival", "[rules][objectives]") {
  Bench timed(with({.kind = ObjectiveKind::Marker, .points = 3, .steps = 2}, {}));
  CHECK(timed.banners(kBlue) == 0);
  timed.pass();
  timed.pass();
  CHECK(timed.banners(kBlue) == 3);
  Bench carded(with({.kind = ObjectiveKind::Marker, .points = 2, .steps = 1, .cards = {"assault-centre"}},
                    {.blue = foot_at({"G7"})}));
  CHECK(carded.banners(kBlue) == 0);
  carded.play("assault-centre");
  carded.end_turn();
  CHECK(carded.banners(kBlue) == 2);
}

TEST_CASE("At a turn limit the named side wins, though it is behind", "[rules][objectives]") {
  Bench bench(with({.needs = "any"}, {.blue = foot_at({"G5"}), .settings = [](Scenario& scenario) {
                                        scenario.turn_limit = 1;
                                        scenario.wins_on_time = "red";
                                      }}));
  bench.play("assault-centre");
  while (!bench.state.over())
    bench.answer(Answer(bench.offers(Verb::Done) ? Answer{.verb = Verb::Done} : bench.question.options.front()));
  CHECK(bench.state.turn == 1);
  CHECK(bench.state.winner == kRed);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
