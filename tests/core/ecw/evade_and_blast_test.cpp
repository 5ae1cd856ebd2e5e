// The two cards that give no orders: Evade and The Devil's Match.

#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests::ecw {
namespace {

Bench evading(Layout layout) {
  layout.red_cards = {"evade"};
  Bench bench = ordered(layout);
  bench.declare("G6", "G5");
  play_evade(bench);
  return bench;
}

Bench match_lit(Layout layout) {
  layout.blue_cards = {"the-devils-match"};
  Bench bench = dealt(layout);
  bench.play("the-devils-match");
  return bench;
}

bool rolls_at(const Bench& bench, Name piece) { return bench.dice() > 0 && bench.question.object == bench.id(piece); }

TEST_CASE("Evade ends a melee before the dice, and nobody follows", "[ecw][evade]") {
  Bench bench = evading({.blue = {GENERATE(foot("G6"), rash("G6"))}, .red = {foot("G5"), {kLeader, "G5"}}});
  CHECK(bench.question.seat == kRed);
  CHECK(bench.offered_hexes("G5") == NameSet{"F4", "G4"});
  if (GENERATE(true, false)) {
    bench.move("G5", "F4");
    CHECK(bench.where("leader G5") == "F4");
  } else {
    bench.say(Verb::Done);
    CHECK(bench.where("G5") == "G5");
  }
  CHECK(bench.asks(Topic::Draw));
  CHECK_FALSE(bench.happened(Happening::Rolled));
  CHECK_FALSE(bench.happened(Happening::Unloaded));
  CHECK_THAT(bench.log(), ContainsSubstring("red play Evade for G5, so no dice are rolled."));
}

TEST_CASE("Whoever played Evade draws first at the turn's end", "[ecw][evade]") {
  Bench bench = evading({.blue = {foot("G6")}, .red = {foot("G5")}});
  CHECK(bench.hand(kRed) == 4);
  bench.say(Verb::Done);
  CHECK(bench.question.seat == kRed);
  bench.pick("rally");
  CHECK(bench.question.seat == kBlue);
  bench.end_turn();
  CHECK(bench.hand(kRed) == 5);
  CHECK(bench.hand(kBlue) == 5);
}

TEST_CASE("Evade costs nothing when the way back is closed", "[ecw][evade]") {
  const Bench bench = evading({.blue = {foot("G6")}, .red = {foot("G5"), foot("F4"), foot("G4")}});
  CHECK(bench.combat_over());
  CHECK(bench.blocks("G5") == 3);
}

TEST_CASE("A lone leader may evade, and a stand does so where it is", "[ecw][evade]") {
  CHECK(evading({.blue = {foot("G6")}, .red = {{kLeader, "G4"}, foot("G5")}}).offered_hexes("G5").contains("G4"));

  Bench alone = ordered({.blue = {foot("G6")}, .red = {{kLeader, "G5"}}, .red_cards = {"evade"}});
  alone.declare("G6", "leader G5");
  play_evade(alone);
  CHECK(alone.offered_hexes("leader G5") == NameSet{"F4", "G4"});

  Bench stand =
      ordered({.blue = {{"trotters", "G6"}, foot("F6")}, .red = {foot("G5")}, .red_cards = {"evade", "rally"}});
  stand.declare("G6", "G5");
  stand.say(Verb::FormSquare);
  stand.pick("rally");
  stand.roll();
  stand.roll();
  stand.declare("F6", "G5");
  play_evade(stand);
  CHECK(stand.combat_over());
  CHECK(stand.where("G5") == "G5");
}

TEST_CASE("Evade is no answer to fire or to a battle back", "[ecw][evade]") {
  Bench bench = ordered({.blue = {foot("G7"), foot("H5")},
                         .red = {foot("G5")},
                         .blue_cards = {"assault-centre", "evade"},
                         .red_cards = {"evade"}});
  bench.declare("G7", "G5");
  CHECK(bench.asks(Topic::CombatDice));
  bench.roll();
  bench.attack("H5", "G5");
  bench.roll();
  CHECK(bench.asks(Topic::CombatDice));
}

TEST_CASE("The Devil's Match tries each enemy battery in turn until artillery comes up", "[ecw][blast]") {
  Bench bench = match_lit({.blue = {{"artillery", "G9"}}, .red = {{"artillery", "C3"}, {"artillery", "K3"}}});
  std::vector<ChanceKey> keys;
  for (const auto& [battery, face] : {std::pair{"C3", Sabres}, {"K3", Flag}, {"C3", Infantry}, {"K3", Artillery}}) {
    CHECK(bench.dice() == 1);
    CHECK(rolls_at(bench, battery));
    CHECK_FALSE(std::ranges::contains(keys, bench.question.key));
    keys.push_back(bench.question.key);
    bench.roll({face});
  }
  CHECK(bench.dice() == 2);
  CHECK(rolls_at(bench, "K3"));
}

TEST_CASE("The battery loses a block for each artillery or sabres, and only sabres spread", "[ecw][blast]") {
  const auto [first, second, left, spreads] = GENERATE(table<Symbol, Symbol, int, bool>({
      {Infantry, Flag, 2, false},
      {Artillery, Cavalry, 1, false},
      {Artillery, Artillery, 0, false},
      {Sabres, Flag, 1, true},
      {Sabres, Artillery, 0, true},
  }));
  Bench bench = match_lit({.red = {{"artillery", "G5"}, foot("H5")}});
  REQUIRE(bench.asks(Topic::BlastDice));
  bench.roll({first, second});
  CHECK(bench.blocks("G5") == left);
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.banners(kBlue) == (left == 0 ? 1 : 0));
  CHECK(bench.asks(spreads ? Topic::SplinterDice : Topic::Draw));
}

TEST_CASE("The blast reaches adjacent units of both sides that are not in cover", "[ecw][blast]") {
  Bench bench =
      match_lit({.blue = {{"trotters", "G6", 1}, foot("F6"), foot("G7")},
                 .red = {{"artillery", "G5"}, foot("H5"), foot("F5"), foot("F4"), foot("G4")},
                 .ground = {{"woods", {"F6"}}, {"buildings", {"F5"}}, {"earthworks", {"F4"}}, {"fields", {"G4"}}},
                 .works = {{"F4", {0}}}});
  bench.roll({Sabres});
  for (const auto& [unit, face, left] : {std::tuple{"G6", Cavalry, 0}, {"H5", Sabres, 3}, {"G4", Infantry, 2}}) {
    CHECK(bench.dice() == 1);
    CHECK(rolls_at(bench, unit));
    bench.roll({face});
    CHECK(bench.blocks(unit) == left);
  }
  CHECK(bench.banners(kRed) == 1);
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("In a blast a flag removes a leader, who is otherwise checked only if left alone", "[ecw][blast]") {
  Bench bench = match_lit({.red = {{"artillery", "G5"}, {kLeader, "G5"}, foot("H5"), {kLeader, "H5"}}});
  SECTION("A flag") {
    bench.roll({Sabres});
    bench.roll({Flag});
    CHECK(bench.piece("leader H5").status == Status::Lost);
    CHECK(bench.banners(kBlue) == 1);
    CHECK(bench.blocks("H5") == 3);
    CHECK(bench.where("H5") == "H5");
  }
  SECTION("A block lost") {
    bench.roll({Sabres});
    bench.roll({Infantry});
    CHECK(bench.asks(Topic::Draw));
  }
  SECTION("The battery destroyed") {
    bench.roll({Sabres, Sabres});
    CHECK(bench.dice() == 1);
    CHECK(rolls_at(bench, "leader G5"));
    bench.roll();
    bench.move("leader G5", "G3");
    CHECK(rolls_at(bench, "H5"));
  }
}

TEST_CASE("With no enemy guns, The Devil's Match orders any one unit or leader", "[ecw][blast]") {
  Bench bench = match_lit({.blue = {{"artillery", "G7"}, {kLeader, "M7"}}});
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"G7", "leader M7", "A9"});
  CHECK_THAT(bench.prompt(), ContainsSubstring("no guns to explode"));
  bench.say(Verb::Order, "leader M7");
  CHECK(bench.asks(Topic::Moves));
}

TEST_CASE("Counter-Attack turns The Devil's Match on its player, and foot reloads meanwhile", "[ecw][blast]") {
  Bench bench = dealt({.blue = {{"artillery", "G9"}},
                       .red = {{"artillery", "G1"}},
                       .blue_cards = {"the-devils-match"},
                       .red_cards = {"counter-attack"}});
  bench.state.pieces[bench.id("A9")].unloaded = true;
  bench.play("the-devils-match");
  bench.roll();
  CHECK_FALSE(bench.piece("A9").unloaded);
  bench.end_turn();
  bench.play("counter-attack");
  CHECK(rolls_at(bench, "G9"));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests::ecw
