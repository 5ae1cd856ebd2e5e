// The rules that a scenario may switch on for one battle.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

void take_first(Bench& bench) { bench.answer(Answer(bench.question.options.front())); }

TEST_CASE("A unit that starts in square parks a card", "[rules][special]") {
  Bench bench(
      {.blue = {{kFoot, "G7"}}, .settings = [](Scenario& scenario) { scenario.seats[kBlue].pieces[0].square = true; }});
  take_first(bench);
  CHECK(bench.piece("G7").square);
  CHECK(bench.hand(kBlue) == 4);
}

TEST_CASE("Impetuous cavalry must take the hex, and go one more towards the enemy", "[rules][special]") {
  Bench bench = under_orders(
      {.blue = {{.type = "british/light-cavalry", .hex = "G6", .marks = {"impetuous"}}}, .red = {{kGuns, "G5", 1}}});
  bench.attack("G6", "G5");
  bench.roll({Artillery});
  CHECK(bench.offered_hexes("G6") == NameSet{"F4", "G4"});
  CHECK_FALSE(bench.offers(Verb::Done));
}

TEST_CASE("A shrinking hand loses a card for each enemy banner, down to its least", "[rules][special]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kFoot, "F6"}},
                              .red = {{kGuns, "G5", 1}, {kGuns, "F5", 1}},
                              .settings = [](Scenario& scenario) { scenario.seats[kRed].shrinks_to = 4; }});
  for (const auto& [attacker, target] : {std::pair("G6", "G5"), {"F6", "F5"}}) {
    bench.attack(attacker, target);
    bench.roll({Artillery});
    bench.say(Verb::Done);
  }
  bench.end_turn();
  while (bench.asks(Topic::RandomCard)) take_first(bench);
  CHECK(bench.hand(kRed) == 4);
  bench.pass();
  CHECK(bench.hand(kRed) == 4);
}

TEST_CASE("A growing hand gains a card each turn, up to its size", "[rules][special]") {
  Bench bench({.hand = 3, .settings = [](Scenario& scenario) { scenario.seats[kBlue].grows_to = 5; }});
  for (const int size : {4, 5, 5}) {
    bench.pass();
    CHECK(bench.hand(kBlue) == size);
    bench.pass();
  }
}

TEST_CASE("Where few units may form square, no other does once they have", "[rules][special]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}, {kHorse, "F6"}},
                              .red = {{kFoot, "G5"}, {kFoot, "F5"}},
                              .settings = [](Scenario& scenario) { scenario.seats[kRed].square_units = 1; }});
  bench.declare("G6", "G5");
  bench.form_square();
  bench.roll();
  bench.roll();
  bench.declare("F6", "F5");
  CHECK_FALSE(bench.offers(Verb::FormSquare));
}

TEST_CASE("An army that is caught in line has no square and no First Strike against that card", "[rules][special]") {
  const std::string card = GENERATE("cavalry-charge", "assault-centre");
  Bench bench =
      under_orders({.blue = {{kHorse, "G6"}},
                    .red = {{kFoot, "G5"}},
                    .blue_cards = {card},
                    .red_cards = {"first-strike"},
                    .settings = [](Scenario& scenario) { scenario.seats[kRed].caught_by = {"cavalry-charge"}; }});
  bench.declare("G6", "G5");
  CHECK(bench.offers(Verb::FormSquare) == (card != "cavalry-charge"));
  CHECK(bench.offers(Verb::Tactic) == (card != "cavalry-charge"));
}

TEST_CASE("When two Swiss units are destroyed the others desert, and yield nothing", "[rules][special]") {
  Bench bench =
      under_orders({.blue = {{kFoot, "G6"}, {kFoot, "F6"}},
                    .red = {{"french/swiss", "G5", 1}, {"french/swiss", "F5", 1}, {"french/swiss", "C2"}},
                    .settings = [](Scenario& scenario) { scenario.seats[kRed].deserters = {"french/swiss"}; }});
  for (const auto& [attacker, target] : {std::pair("G6", "G5"), {"F6", "F5"}}) {
    CHECK(bench.piece("C2").in_play());
    bench.attack(attacker, target);
    bench.roll({Infantry});
    bench.say(Verb::Done);
  }
  CHECK_FALSE(bench.piece("C2").in_play());
  CHECK(bench.banners(kBlue) == 2);
}

TEST_CASE("By cards, the side that shows fewer orders moves first, and must play that card", "[rules][special]") {
  const auto [card, first] =
      GENERATE(table<std::string, int>({{"scout-left", kBlue}, {"probe-left", kRed}, {"attack-left", kRed}}));
  Bench bench({.blue = {{kFoot, "C7"}},
               .red = {{kFoot, "G3"}},
               .blue_cards = {card},
               .red_cards = {"probe-centre"},
               .settings = [](Scenario& scenario) {
                 scenario.first_move = Scenario::FirstMove::Cards;
                 scenario.ties_to = "red";
               }});
  bench.play(card);
  bench.play("probe-centre");
  CHECK(bench.state.seat == first);
  CHECK(std::ranges::count(bench.question.options, Verb::Card, &Answer::verb) <= 1);
}

TEST_CASE("By dice, the side with more sabres on four moves first", "[rules][special]") {
  Bench bench({.settings = [](Scenario& scenario) { scenario.first_move = Scenario::FirstMove::Dice; }});
  CHECK(bench.dice() == 4);
  for (const int sabres : {1, 1, 0, 2}) bench.roll(std::vector(sabres, Sabres));
  CHECK(bench.state.seat == kRed);
}

TEST_CASE("A stream may lose its stop, its dice or both", "[rules][special]") {
  const auto [ground, stops, dice] = GENERATE(table<std::string, bool, int>(
      {{"stream", true, 3}, {"ford", false, 3}, {"shallows", true, 4}, {"brook", false, 4}}));
  CAPTURE(ground);
  Bench bench = under_orders({.blue = {{kHorse, "G7"}},
                              .red = {{kGuns, "G5"}},
                              .ground = {{ground, {"A6", "B6", "C6", "D6", "E6", "F6", "G6", "H6", "I6", "J6"}}}});
  CHECK(bench.offered_hexes("G7").contains("H5") == !stops);
  bench.move("G7", "G6");
  CHECK(bench.dice_for("G7", "G5") == dice);
}

TEST_CASE("Crossing a brook costs the die of a Cavalry Charge", "[rules][special]") {
  const bool crosses = GENERATE(true, false);
  Bench bench = under_orders({.blue = {{kHorse, "E7"}},
                              .red = {{kGuns, "E4"}},
                              .ground = {{crosses ? "brook" : "bridge", {"C6", "D6", "E6", "F6"}}},
                              .blue_cards = {"cavalry-charge"}});
  bench.move("E7", "E5");
  CHECK(bench.dice_for("E7", "E4") == (crosses ? 4 : 5));
}

TEST_CASE("Guns may enter a frozen lake, though not a marsh", "[rules][special]") {
  const NameSet hexes = under_orders({.blue = {{kGuns, "G7"}}, .ground = {{"frozen-lake", {"G6"}}, {"marsh", {"F6"}}}})
                            .offered_hexes("G7");
  CHECK(hexes.contains("G6"));
  CHECK_FALSE(hexes.contains("F6"));
}

TEST_CASE("Works in a town have the town's dice, and shelter from a flag across a protected edge", "[rules][special]") {
  const bool protected_edge = GENERATE(true, false);
  Bench bench = under_orders({.blue = {{kFoot, "G6"}},
                              .red = {{kFoot, "G5"}},
                              .ground = {{"town-works", {"G5"}}},
                              .works = {{"G5", {protected_edge ? SouthEast : NorthWest}}}});
  bench.attack("G6", "G5");
  CHECK(bench.dice() == 2);
  bench.roll({Flag});
  CHECK(bench.ignorable() == (protected_edge ? 1 : 0));
}

TEST_CASE("A road is scenery, unless the rules add to a move that keeps to it", "[rules][special]") {
  const int bonus = GENERATE(0, 1);
  const Layout layout{.blue = {{kFoot, "G7"}}, .roads = {{{"C7", "K7"}}}};
  Setting setting = as_written(setting_for(layout));
  setting.rules.switches.road_bonus = bonus;
  resolve(setting);
  Bench bench(layout, setting);
  bench.play("assault-centre");
  bench.order({"G7"});
  CHECK(bench.offered_hexes("G7").contains("I7") == (bonus == 1));
  CHECK_FALSE(bench.offered_hexes("G7").contains("H6"));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
