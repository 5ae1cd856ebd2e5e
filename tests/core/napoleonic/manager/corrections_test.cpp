// Each kind of correction, on the bench. menus_test.cpp has the taps that lead to them.

#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Gives its line for the log.
std::string put_right(Bench& bench, const Correction& correction) {
  std::string told =
      adjutant::correct<CommandHex>(bench.setting(), bench.state, bench.question, correction, &bench.events);
  CommandHex::check(bench.setting(), bench.state);
  return told;
}

void set_state(Bench& bench, Name piece, Name state, int value) {
  put_right(bench, {.piece = bench.id(piece), .value = value, .fact = state});
}

Bench in_melee(const Layout& layout) {
  Bench bench = under_orders(layout);
  bench.attack("G6", "G5");
  return bench;
}

TEST_CASE("A loss with no combat can give a banner", "[corrections]") {
  Bench bench({.red = {{kFoot, "G5", 2}}});
  CHECK(put_right(bench, {bench.id("G5"), 1, "loss"}) == "Correction: G5. Lose 1 block, with no combat.");
  CHECK_THROWS_AS(put_right(bench, {bench.id("G5"), 2, "loss"}), InputError);
  put_right(bench, {bench.id("G5"), 1, "loss"});
  CHECK(bench.banners(kBlue) == 1);
}

TEST_CASE("A unit is put in any hex where it may stand, with its leader", "[corrections]") {
  Bench bench({.blue = {{kFoot, "G6"}, {kLeader, "G6"}}, .red = {{kLeader, "G5"}}, .ground = {{"lake", {"C3"}}}});
  for (Name closed : Words{"G5", "C3", "A9", "G6"})
    CHECK_THROWS_AS(put_right(bench, {bench.id("G6"), bench.hex(closed), "position"}), InputError);
  CHECK(put_right(bench, {bench.id("G6"), bench.hex("B2"), "position"}) == "Correction: G6. Position: B2.");
}

TEST_CASE("Moving a unit out of its combat calls that off", "[corrections]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}});
  put_right(bench, {bench.id("G5"), bench.hex("G3"), "position"});
  CHECK(bench.combat_over());
}

TEST_CASE("A forgotten square ties up a card and still rolls first", "[corrections]") {
  Bench bench = in_melee({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}, .mode = GENERATE(Mode::Map, Mode::Table)});
  set_state(bench, "G5", "square", 1);
  CHECK(bench.hand(kRed) == 4);
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 1);
  set_state(bench, "G5", "square", 0);
  CHECK(bench.hand(kRed) == 5);
  CHECK_THROWS_AS(set_state(bench, "G6", "square", 1), InputError);
}

TEST_CASE("Muskets and horses are corrected in the Civil War", "[corrections][ecw]") {
  Bench bench = ecw::ordered({.blue = {ecw::foot("G7"), {"dragoons", "F7"}}, .red = {ecw::foot("G5")}});
  REQUIRE(bench.dice_for("G7", "G5") == 2);
  REQUIRE(bench.reach("F7") == 1);
  set_state(bench, "G7", "unloaded", 1);
  set_state(bench, "F7", "mounted", 1);
  CHECK(bench.dice_for("G7", "G5") == 0);
  CHECK(bench.reach("F7") == 3);
  CHECK_THROWS_AS(set_state(bench, "F7", "unloaded", 1), InputError);
}

TEST_CASE("A unit can be given the order that was forgotten, or its attack back", "[corrections]") {
  Bench bench(
      {.blue = {{kFoot, "G7"}, {kFoot, "F7"}, {kFoot, "H7"}}, .red = {{kFoot, "G5"}}, .blue_cards = {"probe-centre"}});
  ecw::command(bench, "probe-centre", {"F7", "H7"});
  REQUIRE(bench.dice_for("G7", "G5") == 0);
  set_state(bench, "G7", "activity", 1);
  ecw::fight_to_no_effect(bench, "G7", "G5");
  REQUIRE_FALSE(bench.offers(Verb::Attack, "G7"));
  set_state(bench, "G7", "activity", 1);
  CHECK(bench.offers(Verb::Attack, "G7"));
  set_state(bench, "G7", "activity", 3);
  CHECK_FALSE(bench.offers(Verb::Attack, "G7"));
}

TEST_CASE("At a table, the check passes to the leader who was really there", "[corrections]") {
  Bench bench = in_melee(
      {.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}, {kLeader, "G5"}, {kLeader, "A2"}}, .mode = Mode::Table});
  bench.roll({Infantry});
  bench.tell(Fact::Kind::LeaderWith, "G5", bench.id("leader A2"));
  set_state(bench, "G5", "leader", bench.id("leader G5"));
  bench.roll({Sabres, Sabres});
  CHECK(bench.piece("leader G5").status == Status::Lost);
  CHECK(bench.piece("leader A2").in_play());
  set_state(bench, "leader G5", "fate", static_cast<int>(Status::LeftField));
  CHECK(bench.banners(kBlue) == 0);
}

TEST_CASE("An objective is given and taken, up to its banners", "[corrections]") {
  Bench bench({.blue = {{kFoot, "G7"}},
               .objectives = {{.name = "the hill", .side = "blue", .cells = {"G5"}}},
               .mode = Mode::Table});
  set_state(bench, "G7", "objective", 0);
  CHECK(bench.banners(kBlue) == 1);
  CHECK_THROWS_AS(set_state(bench, "A9", "objective", 0), InputError);
  CHECK_THROWS_AS(set_state(bench, "M1", "objective", 0), InputError);
  set_state(bench, "G7", "objective", kNone);
  CHECK(bench.banners(kBlue) == 0);
}

TEST_CASE("A corrected score is added to, and can end a battle or open it again", "[corrections]") {
  Bench bench({.red = {{kFoot, "G5"}}, .banners = 3});
  put_right(bench, {.value = 2, .fact = "score", .seat = kBlue});
  bench.correct("G5", 0);
  CHECK(bench.state.winner == kBlue);
  put_right(bench, {.value = 0, .fact = "score", .seat = kBlue});
  CHECK(bench.asks(Topic::PlayCard));
  bench.correct("G5", 1);
  CHECK(bench.banners(kBlue) == 0);
}

TEST_CASE("An added die lasts for one roll", "[corrections]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}});
  const bool ahead = GENERATE(true, false);
  if (ahead) put_right(bench, {.value = 1, .fact = "dice"});
  bench.attack("G6", "G5");
  if (!ahead) put_right(bench, {.value = 1, .fact = "dice"});
  CHECK(bench.dice() == 5);
  bench.roll();
  CHECK(bench.dice() == 4);
  CHECK_THROWS_AS(put_right(bench, {.value = -4, .fact = "dice"}), InputError);
  put_right(bench, {.value = -3, .fact = "dice"});
  CHECK(bench.dice() == 1);
}

TEST_CASE("A die added to an attack is not taken by a square that rolls first", "[corrections]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}});
  bench.declare("G6", "G5");
  put_right(bench, {.value = 1, .fact = "dice"});
  bench.form_square();
  CHECK(bench.dice() == 1);
  bench.roll();
  CHECK(bench.dice() == 2);
}

TEST_CASE("A card is changed, dropped or added, and the hand keeps its new size", "[corrections]") {
  Bench bench({.blue_cards = {"rally", "bombard"}, .red_cards = {"elan"}});
  put_right(bench, {.value = bench.card("elan"), .fact = "held-card", .seat = kBlue, .which = bench.card("rally")});
  CHECK(bench.offers_card("elan"));
  CHECK(bench.state.command.hands[kRed][bench.card("rally")] == 1);
  put_right(bench, {.value = kNone, .fact = "held-card", .seat = kBlue, .which = bench.card("bombard")});
  CHECK_FALSE(bench.offers_card("bombard"));
  put_right(bench, {.value = 7, .fact = "command", .seat = kRed});
  bench.pass();
  CHECK(bench.hand(kBlue) == 4);
  CHECK(bench.hand(kRed) == 7);
}

TEST_CASE("The wrong card played is changed for the right one, and attacks already made stand", "[corrections]") {
  Bench bench(
      {.blue = {{kHorse, "G6"}, {kHorse, "F5"}}, .red = {{kFoot, "G5"}}, .mode = Mode::Table, .real_cards = true});
  bench.play("probe-centre");
  ecw::fight_to_no_effect(bench, "G6", "G5");
  put_right(bench, {.value = bench.card("cavalry-charge"), .fact = "played-card"});
  CHECK_FALSE(bench.offers(Verb::Attack, "G6"));
  CHECK(bench.dice_for("F5", "G5") == 5);
}

TEST_CASE("Skipping leaves out only the present step", "[corrections]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}});
  bench.roll({Flag});
  REQUIRE(bench.asks(Topic::Retreat));
  CHECK(put_right(bench, {.fact = "skip"}) == "Correction: the players skip the retreat.");
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.roller() == "G5");
}

TEST_CASE("Catching up lands on the right player's turn, with full hands", "[corrections]") {
  Bench bench =
      in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}, .green = {{kFoot, "C2"}}, .real_cards = true});
  put_right(bench, {.value = 5, .fact = "catch-up"});
  CHECK(bench.state.turn == 6);
  CHECK(bench.question.seat == kGreen);
  CHECK(bench.asks(Topic::PlayCard));
  CHECK(bench.hand(kBlue) == 5);
}

TEST_CASE("Stepping down keeps the combat in hand, and the ground under each unit", "[corrections]") {
  Bench bench = in_melee({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}, .ground = {{"woods", {"G5"}}}});
  put_right(bench, {.fact = "step-down"});
  CHECK(!bench.state.on_map);
  CHECK(bench.dice() == 3);
  CHECK(bench.piece("G5").ground == bench.ground("woods"));
  bench.roll({Flag});
  CHECK(bench.asks(Fact::Kind::RetreatRoom, "G5"));
  CHECK_THROWS_AS(put_right(bench, {.fact = "step-down"}), InputError);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
