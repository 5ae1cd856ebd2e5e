// Squares, with and against guns too.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

/// Blue cavalry at G6 has charged infantry at G5, which has formed square and is about to roll.
Bench charged(Layout layout = {}, const Words& guns = {}) {
  layout.blue.insert(layout.blue.begin(), {kHorse, "G6"});
  if (layout.red.empty() || layout.red.front().hex != "G5") layout.red.push_back({kFoot, "G5"});
  Bench bench = under_orders(layout);
  bench.declare("G6", "G5", guns);
  bench.form_square();
  return bench;
}

/// Red's turn, with its square at G5. The cavalry is either still at G6, or was bounced to H7.
Bench squares_turn(Layout layout, Name card, bool bounced) {
  layout.red_cards = {"scout-left", card};
  Bench bench = charged(layout);
  if (bounced) {
    bench.roll({Flag});
    bench.move("G6", "H7");
  } else {
    bench.roll();
    bench.roll();
  }
  bench.end_turn();
  bench.play(card);
  return bench;
}

TEST_CASE("Only infantry charged by cavalry may form square, at any strength", "[rules][square]") {
  const std::string attacker = GENERATE(kFoot, kHorse, kGuns);
  const std::string defender = GENERATE(kFoot, kHorse, kGuns);
  Bench bench = under_orders({.blue = {{attacker, "G6"}}, .red = {{defender, "G5", 1}}});
  bench.declare("G6", "G5");
  CHECK(bench.offers(Verb::FormSquare) == (attacker == kHorse && defender == kFoot));
}

TEST_CASE("Infantry may form square against a bonus attack", "[rules][square]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}}, .red = {{kGuns, "G5", 1}, {kFoot, "G4"}}});
  bench.attack("G6", "G5");
  bench.roll({Sabres});
  bench.move("G6", "G5");
  bench.declare("G6", "G4");
  CHECK(bench.offers(Verb::FormSquare));
}

TEST_CASE("Infantry cannot form square against a battle back or a First Strike", "[rules][square]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{kHorse, "G5"}}, .red_cards = {"first-strike"}});
  bench.declare("G6", "G5");
  SECTION("battle back") {
    bench.say(Verb::Stand);
    bench.roll();
  }
  SECTION("First Strike") { bench.first_strike(); }
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 4);
}

TEST_CASE("A player has four squares at most", "[rules][square]") {
  Layout layout{.hand = 8};
  const Words columns{"E", "F", "G", "H", "I"};
  for (Name column : columns) {
    layout.blue.push_back({kHorse, column + "5"});
    layout.red.push_back({kFoot, column + "4"});
  }
  Bench bench = under_orders(layout);
  for (int square = 0; square < 4; ++square) {
    bench.declare(columns[square] + "5", columns[square] + "4");
    bench.form_square();
    bench.roll();
    bench.roll();
  }
  bench.declare("I5", "I4");
  CHECK(bench.hand(kRed) == 4);
  CHECK_FALSE(bench.offers(Verb::FormSquare));
}

TEST_CASE("A square ties up a random card, which is not replaced and does not count for Command", "[rules][square]") {
  Bench bench =
      under_orders({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}, .red_cards = {"rally", "assault-centre"}});
  bench.declare("G6", "G5");
  bench.say(Verb::FormSquare);
  CHECK(bench.question.source == Source::Draw);
  bench.pick("rally");
  bench.roll();
  bench.roll();
  bench.end_turn();
  CHECK_FALSE(bench.question.allows({.verb = Verb::Card, .card = bench.card("rally")}));
  bench.play("assault-centre");
  CHECK(bench.state.plays[0].command == 4);
  bench.end_turn();
  CHECK(bench.hand(kRed) == 4);
}

TEST_CASE("A destroyed square gives its card back, and lets the cavalry through", "[rules][square]") {
  Bench bench = charged({.red = {{kFoot, "G5", 1}}});
  bench.roll();
  bench.roll({Sabres});
  CHECK(bench.hand(kRed) == 5);
  CHECK(bench.asks(Topic::Advance));
}

TEST_CASE("A square rolls one die first, then the cavalry one, whatever the bonuses", "[rules][square]") {
  Bench bench = charged({.blue = {{"french/guard-heavy-cavalry", "F6"}},
                         .red = {{"french/guards", "G5"}},
                         .blue_cards = {"cavalry-charge"},
                         .red_cards = {"scout-left", "first-strike"}});
  for (Name cavalry : Words{"G6", "F6"}) {
    if (cavalry == "F6") bench.declare("F6", "G5");
    CHECK(bench.roller() == "G5");
    CHECK(bench.dice() == 1);
    bench.roll({Sabres});
    CHECK(bench.blocks(cavalry) == 3);
    CHECK(bench.roller() == cavalry);
    CHECK(bench.dice() == 1);
    bench.roll();
    CHECK(bench.combat_over());
  }
}

TEST_CASE("Ground can take the one die from either side", "[rules][square]") {
  Bench uphill = charged({.ground = {{"hill", {"G5"}}}});
  CHECK(uphill.roller() == "G5");
  uphill.roll();
  CHECK(uphill.combat_over());

  Bench wading = charged({.ground = {{"stream", {"G6"}}}});
  CHECK(wading.combat_over());
}

TEST_CASE("A square's flag bounces cavalry despite its leader, and it never rolls", "[rules][square]") {
  Bench bench = charged({.blue = {{kLeader, "G6"}, {kFoot, "F6"}, {kFoot, "H6"}}});
  bench.roll({Flag});
  CHECK(bench.offered_hexes("G6") == NameSet{"G7", "H7"});
  bench.move("G6", "G7");
  CHECK(bench.combat_over());
}

TEST_CASE("Cavalry that cannot bounce loses a block, and then rolls", "[rules][square]") {
  Bench bench = charged({.ground = {{"lake", {"G7", "H7"}}}});
  bench.roll({Flag});
  CHECK(bench.blocks("G6") == 3);
  CHECK(bench.roller() == "G6");
}

TEST_CASE("Infantry and guns attack a square first and in full, and it replies with one die", "[rules][square]") {
  Bench bench = charged({.blue = {{GENERATE(kFoot, kGuns), "F6"}, {kFoot, "E5"}, {kLeader, "F6"}}});
  bench.roll();
  bench.roll();
  CHECK(bench.dice_for("E5", "G5") == 5);
  bench.attack("F6", "G5");
  CHECK(bench.roller() == "F6");
  CHECK(bench.dice() == 4);
  bench.roll();
  CHECK(bench.dice() == 1);
  bench.roll({Flag});
  CHECK(bench.ignorable() == 1);
}

TEST_CASE("A square pays for flags in blocks, after its leader and type but with no support", "[rules][square]") {
  const auto [red, blocks] = GENERATE(table<std::vector<Placed>, int>({
      {{{kFoot, "G5"}}, 3},
      {{{"spanish/line", "G5"}}, 2},
      {{{kFoot, "G5"}, {kFoot, "F5"}, {kFoot, "H5"}}, 3},
      {{{kFoot, "G5"}, {kLeader, "G5"}}, 4},
      {{{"french/grenadiers", "G5"}}, 4},
  }));
  Bench bench = charged({.red = red});
  bench.roll();
  bench.roll({Flag});
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.blocks("G5") == blocks);
}

TEST_CASE("A square still has the shelter of its ground", "[rules][square]") {
  Bench bench = charged({.blue = {{kGuns, "E5"}}, .ground = {{"walled-garden", {"G5"}}}});
  bench.roll();
  bench.attack("E5", "G5");
  bench.roll({Flag, Flag});
  CHECK(bench.blocks("G5") == 3);
}

TEST_CASE("A square supports its neighbours", "[rules][square]") {
  Bench bench = charged({.blue = {{kGuns, "E6"}}, .red = {{kFoot, "F5"}, {kFoot, "F4"}}});
  bench.roll();
  bench.roll();
  bench.attack("E6", "F5");
  bench.roll({Flag});
  CHECK(bench.ignorable() == 1);
}

TEST_CASE("A leader escaping through a square faces one die", "[rules][square]") {
  Bench bench = squares_turn({.blue = {{kLeader, "G4"}}, .ground = {{"lake", {"H5"}}}}, "assault-centre", false);
  bench.attack("G5", "leader G4");
  bench.roll();
  bench.move("leader G4", "F6");
  CHECK(bench.asks(Topic::EscapeDice));
  CHECK(bench.dice() == 1);
}

TEST_CASE("Next to cavalry a square is held fast, with its leader, but may attack", "[rules][square]") {
  Bench bench = squares_turn({.red = {{kFoot, "G5"}, {kLeader, "G5"}}}, "assault-centre", false);
  CHECK(bench.ordered() == NameSet{"G5"});
  REQUIRE(bench.asks(Topic::Attacks));
  bench.declare("G5", "G6");
  CHECK(bench.offers(Verb::Retire));
  bench.say(Verb::Stand);
  CHECK(bench.dice() == 1);
  SECTION("the cavalry replies with one die") {
    bench.roll();
    CHECK(bench.roller() == "G6");
    CHECK(bench.dice() == 1);
  }
  SECTION("a flag is a bounce, and the square does not follow") {
    bench.roll({Flag});
    CHECK(bench.happened(Happening::Bounced));
    bench.move("G6", "G7");
    CHECK(bench.asks(Topic::Draw));
  }
}

TEST_CASE("An ordered square may fire one die, or break up and act as usual", "[rules][square]") {
  Bench bench = squares_turn({}, "assault-centre", true);
  CHECK_FALSE(bench.offers(Verb::Move));
  CHECK(bench.dice_for("G5", "G6") == 1);
  bench.say(Verb::LeaveSquare, "G5");
  CHECK(bench.state.command.hands[kRed][bench.card("scout-left")] == 1);
  CHECK(bench.reach("G5") == 1);
  CHECK(bench.dice_for("G5", "G6") == 5);
}

TEST_CASE("Leaving square takes an order, and parting with its leader a second", "[rules][square]") {
  // Either card has an order for every unit, which must not be taken to mean that there is no choice.
  const std::string card = GENERATE("probe-centre", "attack-centre");
  Bench bench = squares_turn({.red = {{kFoot, "G5"}, {kLeader, "G5"}, {kFoot, "E1"}}}, card, true);
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"G5", "E1"});
  SECTION("with no order") {
    bench.say(Verb::Done);
    CHECK(bench.asks(Topic::Draw));
    CHECK(bench.piece("G5").square);
  }
  SECTION("with both") {
    bench.order({"G5", "leader G5"});
    CHECK_FALSE(bench.offers(Verb::Move, "leader G5"));
    bench.say(Verb::LeaveSquare, "G5");
    CHECK(bench.reach("leader G5") == 3);
  }
}

TEST_CASE("Fire and Hold lets a square break up, and La Grande Manoeuvre does not order it", "[rules][square]") {
  Bench holding = squares_turn({}, "fire-and-hold", true);
  holding.say(Verb::LeaveSquare, "G5");
  CHECK(holding.dice_for("G5", "G6") == 6);

  Bench marching = squares_turn({.red = {{kFoot, "G5"}, {kLeader, "G5"}}}, "grande-manoeuvre", true);
  marching.say(Verb::Done);
  CHECK(marching.ordered() == NameSet{"M1"});
}

TEST_CASE("Gun dice go on top of the cap against a square, and a bounce cancels them", "[rules][combined]") {
  Bench bench = charged({.blue = {{"french/horse-artillery", "D5"}}, .blue_cards = {"forward"}}, {"D5"});
  SECTION("no bounce") {
    bench.roll();
    CHECK(bench.dice() == 1 + 1);
  }
  SECTION("a bounce") {
    bench.roll({Flag});
    bench.move("G6", "G7");
    CHECK(bench.combat_over());
    CHECK(bench.dice_for("D5", "G5") == 0);
  }
}

TEST_CASE("Every flag of a square and its guns is a bounce", "[rules][combined]") {
  Bench bench = squares_turn({.blue = {{kLeader, "G6"}}, .red = {{kGuns, "E6"}}}, "assault-centre", false);
  bench.attack("G5", "G6", {"E6"});
  CHECK(bench.dice() == 1 + 3);
  bench.roll({Flag, Flag});
  CHECK(bench.reach("G6") == 2);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
