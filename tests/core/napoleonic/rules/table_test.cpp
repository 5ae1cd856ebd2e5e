// Play at a real table, where the app must ask what a map would know.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Kind = Fact::Kind;

/// Hexes only name the pieces and say what ground they start in. The table also has woods, buildings and a stream.
Bench at_table(Layout layout) {
  layout.mode = Mode::Table;
  layout.ground.insert(layout.ground.end(), {{"woods", {"A1"}}, {"buildings", {"B1"}}, {"stream", {"C1"}}});
  return under_orders(layout);
}

void fight_at_range(Bench& bench, Name attacker, Name target, int range) {
  bench.aim(attacker, target);
  if (bench.asks(Kind::Range, attacker)) bench.tell(Kind::Range, attacker, range);
  bench.say(Verb::Fight, attacker);
}

bool warns_of(const Bench& bench, Name attacker) {
  const Answer attack{.verb = Verb::Attack, .piece = bench.id(attacker), .target = bench.id("G5")};
  const View view = CommandHex::view(bench.setting(), bench.state, kBlue);
  return !CommandHex::choice(bench.setting(), view, bench.question, attack, 0).warning.empty();
}

TEST_CASE("At a table the card leads straight to the attacks, at any target", "[rules][table]") {
  const Bench bench = at_table({.blue = {{kFoot, "G9"}}, .red = {{kFoot, "G1"}}});
  CHECK(bench.asks(Topic::Attacks));
  CHECK(bench.dice_for("G9", "G1") == 5);
}

TEST_CASE("The form asks for a range and a move only when they can change the dice", "[rules][table]") {
  const auto [type, range, asks_range, asks_moved] = GENERATE(table<std::string, int, bool, bool>({
      {kFoot, 2, true, true},
      {kFoot, 1, true, false},
      {"spanish/line", 1, true, true},
      {kHorse, 1, false, false},
      {kGuns, 3, true, false},
      {"french/horse-artillery", 2, true, false},
      {"french/horse-artillery", 4, true, true},
  }));
  CAPTURE(type, range);
  Bench bench = at_table({.blue = {{type, "G6"}}, .red = {{kFoot, "G5"}}});
  bench.aim("G6", "G5");
  CHECK(bench.asks(Kind::Range, "G6") == asks_range);
  if (asks_range) bench.tell(Kind::Range, "G6", range);
  CHECK(bench.asks(Kind::Moved, "G6") == asks_moved);
}

TEST_CASE("What the table says sets the dice", "[rules][table]") {
  Bench bench = at_table({.blue = {{"french/light", "G6", 3}}, .red = {{kFoot, "G5"}}});
  bench.aim("G6", "G5");
  bench.tell(Kind::Moved, "G6", 1);
  bench.tell(Kind::Ground, "G5", bench.ground("woods"));
  bench.say(Verb::Fight, "G6");
  CHECK(bench.dice() == 2 + 1 - 1);
}

TEST_CASE("Cavalry Charge gives nothing against a town, in whatever order the facts come", "[rules][table]") {
  Bench bench =
      at_table({.blue = {{"french/heavy-cavalry", "G6"}}, .red = {{kGuns, "G5"}}, .blue_cards = {"cavalry-charge"}});
  bench.aim("G6", "G5");
  const bool town_first = GENERATE(true, false);
  if (town_first) bench.tell(Kind::Ground, "G5", bench.ground("buildings"));
  bench.tell(Kind::Ground, "G6", bench.ground("stream"));
  if (!town_first) bench.tell(Kind::Ground, "G5", bench.ground("buildings"));
  bench.say(Verb::Fight, "G6");
  CHECK(bench.dice() == 5 - 3 - 1);
}

TEST_CASE("An attack that the facts forbid can be called off at no cost", "[rules][table]") {
  Bench bench = at_table({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}});
  bench.aim("G6", "G5");
  bench.tell(Kind::Ground, "G6", bench.ground("woods"));
  bench.tell(Kind::Moved, "G6", 1);
  CHECK_FALSE(bench.offers(Verb::Fight));
  bench.say(Verb::CallOff);
  bench.aim("G6", "G5");
  bench.say(Verb::Fight, "G6");
  CHECK(bench.dice() == 5);
}

TEST_CASE("Ground is remembered from the set-up and from each combat, until a retreat", "[rules][table]") {
  Bench bench = at_table(
      {.blue = {{kFoot, "G6"}, {kFoot, "F6"}, {kFoot, "H6"}}, .red = {{kFoot, "G5"}}, .ground = {{"woods", {"G5"}}}});
  CHECK(bench.dice_for("G6", "G5") == 5 - 1);
  bench.aim("G6", "G5");
  bench.tell(Kind::Ground, "G5", bench.ground("buildings"));
  bench.say(Verb::Fight, "G6");
  bench.roll();
  CHECK(bench.dice_for("F6", "G5") == 5 - 2);
  bench.attack("F6", "G5");
  bench.roll({Flag});
  bench.tell(Kind::RetreatRoom, "G5", 1);
  CHECK(bench.dice_for("H6", "G5") == 5);
}

TEST_CASE("A miss asks nothing, and a hit asks for a leader only if the side has one", "[rules][table]") {
  const bool has_leader = GENERATE(false, true);
  const int hits = GENERATE(0, 1);
  Layout layout{.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}};
  if (has_leader) layout.red.push_back({kLeader, "D1"});
  Bench bench = at_table(layout);
  bench.attack("G6", "G5");
  bench.roll(std::vector(hits, Infantry));
  CHECK(bench.asks(Kind::LeaderWith, "G5") == (has_leader && hits > 0));
  CHECK(bench.combat_over() == (!has_leader || hits == 0));
}

TEST_CASE("Flags ask about a leader and support only until enough are found, and once", "[rules][table]") {
  const auto flagged = [](Name type, const std::vector<Symbol>& faces) {
    Bench bench = at_table({.blue = {{kFoot, "G6"}}, .red = {{type, "G5"}, {kLeader, "D1"}}});
    bench.attack("G6", "G5");
    bench.roll(faces);
    return bench;
  };
  CHECK(flagged("french/grenadiers", {Flag}).ignorable() == 1);

  Bench led = flagged(kFoot, {Flag, Infantry});
  led.tell(Kind::LeaderWith, "G5", led.id("leader D1"));
  led.roll();
  CHECK(led.ignorable() == 1);

  Bench supported = flagged(kFoot, {Flag, Flag});
  supported.tell(Kind::LeaderWith, "G5", kNone);
  supported.tell(Kind::Supported, "G5", 1);
  CHECK(supported.ignorable() == 1);
}

TEST_CASE("The table says how far a unit can fall back, and it pays for the rest", "[rules][table]") {
  const int room = GENERATE(0, 1, 2);
  Bench bench = at_table({.blue = {{kFoot, "G6"}}, .red = {{"spanish/line", "G5"}}});
  fight_at_range(bench, "G6", "G5", 1);
  bench.roll({Flag});
  CHECK(bench.question.seat == kRed);
  bench.tell(Kind::RetreatRoom, "G5", room);
  CHECK(bench.blocks("G5") == 2 + room);
  CHECK(bench.asks(Topic::CombatDice) == (room == 0));
}

TEST_CASE("Choosing to retire vouches for the room", "[rules][table]") {
  Bench bench = at_table({.blue = {{kFoot, "G2"}}, .red = {{kHorse, "G1"}}});
  fight_at_range(bench, "G2", "G1", 1);
  bench.say(Verb::Retire);
  bench.roll();
  CHECK(bench.asks(Topic::Attacks));
  CHECK(bench.blocks("G1") == 4);
}

TEST_CASE("A won charge at a table offers one bonus attack, from the ground that was taken", "[rules][table]") {
  const auto [ground, dice] = GENERATE(table<std::string, int>({{"clear", 4}, {"stream", 3}, {"woods", 0}}));
  Bench bench =
      at_table({.blue = {{kHorse, "G6"}}, .red = {{kGuns, "G5", 1}, {kGuns, "G4"}}, .ground = {{ground, {"G5"}}}});
  bench.attack("G6", "G5");
  bench.roll({Sabres});
  CHECK(bench.dice_for("G6", "G4") == dice);
}

TEST_CASE("A fleeing leader's owner names the enemies in his way, two at most", "[rules][table]") {
  Bench bench = at_table({.blue = {{kHorse, "G6"}, {kFoot, "F6", 2}}, .red = {{kLeader, "G5"}}});
  bench.attack("G6", "leader G5");
  bench.roll();
  bench.say(Verb::PassThrough, "F6");
  CHECK(bench.dice() == 2);
  bench.roll();
  bench.say(Verb::PassThrough, "A9");
  bench.roll();
  CHECK_FALSE(bench.offers(Verb::PassThrough));
  bench.say(Verb::Trapped, "leader G5");
  CHECK(bench.banners(kBlue) == 1);
}

TEST_CASE("An attack beyond the card's orders is warned of, and allowed", "[rules][table]") {
  Bench bench =
      at_table({.blue = {{kGuns, "G6"}, {kFoot, "F6"}}, .red = {{kFoot, "G5"}}, .blue_cards = {"scout-left"}});
  CHECK_FALSE(warns_of(bench, "F6"));
  bench.attack("G6", "G5");
  bench.roll();
  CHECK_FALSE(bench.offers(Verb::Attack, "G6"));
  CHECK(warns_of(bench, "F6"));
  CHECK(bench.dice_for("F6", "G5") == 5);
}

TEST_CASE("Troops that the card does not name are warned of, and get none of its dice", "[rules][table]") {
  const Bench bench =
      at_table({.blue = {{kGuns, "G6"}, {kHorse, "F6"}}, .red = {{kGuns, "G5"}}, .blue_cards = {"fire-and-hold"}});
  CHECK(bench.dice_for("G6", "G5") == 3 + 1);
  CHECK(warns_of(bench, "F6"));
  CHECK(bench.dice_for("F6", "G5") == 4);
}

TEST_CASE("At a table objectives are confirmed as the turn begins, and given up on moving", "[rules][table]") {
  Bench bench({.blue = {{kFoot, "G6"}},
               .ground = {{"hill", {"G5"}}},
               .objectives = {{.name = "The mill", .side = "blue", .cells = {"G5"}}},
               .mode = Mode::Table});
  // Nobody has moved before the first turn, so there is nothing to ask then.
  REQUIRE(bench.asks(Topic::PlayCard));
  bench.pass();
  bench.pass();
  bench.say(Verb::Hold, "G6");
  CHECK_FALSE(bench.offers(Verb::Hold));
  CHECK(bench.banners(kBlue) == 0);
  bench.say(Verb::Done);
  CHECK(bench.banners(kBlue) == 1);
  CHECK(bench.piece("G6").ground == bench.ground("hill"));
  bench.play("assault-centre");
  SECTION("by saying so") { bench.say(Verb::Vacate, "G6"); }
  SECTION("by firing on the move") {
    bench.aim("G6", "M1");
    bench.tell(Kind::Moved, "G6", 1);
    bench.say(Verb::Fight, "G6");
  }
  CHECK(bench.banners(kBlue) == 0);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
