// The Tactician cards that answer an attack, and the questions that they cause.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

/// Blue's first unit has declared an attack on G5, whose owner holds the card.
Bench facing(Name card, Layout layout) {
  layout.red_tactics.push_back(card);
  Bench bench = under_orders(layout);
  bench.declare(layout.blue.front().hex, "G5");
  return bench;
}

Layout duel(Name attacker, Name defender, Name from = "G6") {
  return {.blue = {{attacker, from}}, .red = {{defender, "G5"}}};
}

Layout with_red_leader(Layout layout, Name hex = "G5") {
  layout.red.push_back({kLeader, hex});
  return layout;
}

bool may_answer(Name card, const Layout& layout) { return facing(card, layout).takers(card).contains("G5"); }

TEST_CASE("Three Tactician cards let the troops that they name roll first in a melee", "[rules][tactician]") {
  const auto [card, suited] =
      GENERATE(table<std::string, NameSet>({{"artillery-canister", {kGuns}},
                                            {"infantry-combat-first", {kFoot}},
                                            {"tactician-first-strike", {kFoot, kHorse, kGuns}}}));
  const std::string defender = GENERATE(kFoot, kHorse, kGuns);
  CAPTURE(card, defender);
  CHECK_FALSE(may_answer(card, duel(kFoot, defender, "G7")));
  REQUIRE(may_answer(card, duel(kFoot, defender)) == suited.contains(defender));
  if (!suited.contains(defender)) return;
  Bench bench = facing(card, duel(kFoot, defender));
  bench.tactic(card, "G5");
  CHECK(bench.roller() == "G5");
  bench.roll({Infantry});
  CHECK(bench.roller() == "G6");
  CHECK(bench.dice() == 3);
  bench.roll();
  CHECK(bench.combat_over());
  bench.end_turn();
  CHECK(bench.tactics(kRed) == 0);
  CHECK(bench.hand(kRed) == 5);
}

TEST_CASE("Battle Back Bonus adds a die to one battle back", "[rules][tactician]") {
  Bench bench =
      facing("battle-back-bonus",
             {.blue = {{kFoot, "G6"}, {kFoot, "F6"}}, .red = {{kFoot, "G5"}}, .red_tactics = {"battle-back-bonus"}});
  bench.roll({Infantry});
  bench.tactic("battle-back-bonus", "G5");
  CHECK(bench.dice() == 3 + 1);
  bench.roll();
  bench.attack("F6", "G5");
  bench.roll();
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 3);
}

TEST_CASE("Cavalry Leader adds a die for led cavalry that is attacked", "[rules][tactician]") {
  CHECK_FALSE(may_answer("cavalry-leader", duel(kHorse, kHorse)));
  Bench bench = facing("cavalry-leader", with_red_leader(duel(kHorse, kHorse)));
  bench.tactic("cavalry-leader", "G5");
  CHECK(bench.dice() == 4);
  bench.roll();
  CHECK(bench.dice() == 4 + 1);
}

TEST_CASE("A card that would add nothing to a battle back is not offered", "[rules][tactician]") {
  SECTION("a square has one die at most") {
    Bench bench = facing("battle-back-bonus", {.blue = {{kHorse, "G6"}, {kFoot, "F6"}}, .red = {{kFoot, "G5"}}});
    bench.form_square();
    bench.roll();
    bench.roll();
    bench.attack("F6", "G5");
    bench.roll();
    CHECK(bench.roller() == "G5");
    CHECK(bench.dice() == 1);
  }
  SECTION("buildings take all the dice of weak cavalry") {
    CHECK_FALSE(may_answer(
        "cavalry-leader",
        with_red_leader({.blue = {{kFoot, "G6"}}, .red = {{kHorse, "G5", 2}}, .ground = {{"buildings", {"G6"}}}})));
  }
}

TEST_CASE("Battlefield Smoke holds one attack, guns and all, to 2 dice", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kGuns, "F7"}, {kFoot, "E5"}},
                              .red = {{kFoot, "G5"}},
                              .ground = {{"woods", {"G5"}}},
                              .red_tactics = {"battlefield-smoke"}});
  SECTION("melee") {
    bench.declare("G6", "G5", {"F7"});
    bench.tactic("battlefield-smoke", "G5");
    CHECK(bench.dice() == 2);
    bench.roll();
    CHECK(bench.dice() == 4);
    bench.roll();
    CHECK(bench.dice_for("E5", "G5") == 5 - 1);
  }
  SECTION("fire") {
    bench.declare("E5", "G5");
    bench.tactic("battlefield-smoke", "G5");
    CHECK(bench.dice() == 2);
  }
  SECTION("not against 2 dice") {
    bench.declare("F7", "G5");
    CHECK(bench.dice() == 3 - 1);
  }
}

TEST_CASE("Charge if Charged: both roll, then both take hits, then both retreat", "[rules][tactician]") {
  CHECK_FALSE(may_answer("charge-if-charged", duel(kFoot, kHorse)));
  CHECK_FALSE(may_answer("charge-if-charged", duel(kHorse, kFoot)));
  Bench bench = facing("charge-if-charged", duel(kHorse, kHorse));
  bench.tactic("charge-if-charged", "G5");
  SECTION("a defender that is destroyed still strikes in full") {
    bench.roll({Cavalry, Cavalry, Sabres, Sabres});
    CHECK(bench.dice() == 4);
    bench.roll({Cavalry});
    CHECK(bench.blocks("G5") == 0);
    CHECK(bench.blocks("G6") == 3);
    CHECK(bench.asks(Topic::Advance));
    CHECK(bench.reach("G6") == 2);
  }
  SECTION("an attacker that is driven back does not break through") {
    bench.roll({Cavalry, Flag});
    bench.roll({Sabres, Flag});
    CHECK(bench.blocks("G5") == 3);
    CHECK(bench.blocks("G6") == 3);
    bench.move("G5", "G4");
    bench.move("G6", "G7");
    CHECK(bench.asks(Topic::Draw));
  }
  SECTION("there is no battle back") {
    bench.roll();
    bench.roll();
    CHECK(bench.combat_over());
  }
}

TEST_CASE("Hasty Square ties up no card, and needs none in hand", "[rules][tactician]") {
  CHECK_FALSE(may_answer("hasty-square", duel(kFoot, kFoot)));
  Layout layout = duel(kHorse, kFoot);
  layout.hand = 1;
  Bench bench = facing("hasty-square", layout);
  CHECK_FALSE(bench.offers(Verb::FormSquare));
  bench.tactic("hasty-square", "G5");
  CHECK(bench.piece("G5").square);
  CHECK(bench.hand(kRed) == 1);
  CHECK(bench.roller() == "G5");
  layout.ground = {{"buildings", {"G5"}}};
  CHECK_FALSE(may_answer("hasty-square", layout));
}

TEST_CASE("A hasty square is one of a player's four", "[rules][tactician]") {
  Layout layout{.red_tactics = {"hasty-square"}, .hand = 8};
  const Words columns{"E", "F", "G", "H", "I"};
  for (Name column : columns) {
    layout.blue.push_back({kHorse, column + "5"});
    layout.red.push_back({kFoot, column + "4"});
  }
  Bench bench = under_orders(layout);
  const int hasty = GENERATE(0, 4);
  for (int square = 0; square < 4; ++square) {
    bench.declare(columns[square] + "5", columns[square] + "4");
    square == hasty ? bench.tactic("hasty-square", "E4") : bench.form_square();
    bench.roll();
    bench.roll();
  }
  bench.declare("I5", "I4");
  CHECK(bench.dice() == 4);
}

TEST_CASE("Hold the Line Leader ignores every flag, with a leader or next to one", "[rules][tactician]") {
  const auto [hex, near] = GENERATE(table<std::string, bool>({{"G5", true}, {"H5", true}, {"I5", false}}));
  Bench bench = facing("hold-the-line-leader", with_red_leader(duel(kFoot, kFoot), hex));
  bench.roll({Flag, Flag, Flag});
  REQUIRE(bench.takers("hold-the-line-leader").contains("G5") == near);
  if (!near) return;
  bench.tactic("hold-the-line-leader", "G5");
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 4);
}

TEST_CASE("Hold the Line Leader cannot cancel a bounce", "[rules][tactician]") {
  Bench bench = under_orders(
      {.blue = {{kHorse, "G6"}, {kLeader, "G6"}}, .red = {{kFoot, "G5"}}, .blue_tactics = {"hold-the-line-leader"}});
  bench.declare("G6", "G5");
  bench.form_square();
  bench.roll({Flag});
  CHECK(bench.asks(Topic::Retreat));
  CHECK(bench.takers("hold-the-line-leader").empty());
}

TEST_CASE("Leader Orders a Fall Back withdraws a led unit 2 hexes from a weakened roll", "[rules][tactician]") {
  const std::string card = "leader-orders-a-fall-back";
  CHECK_FALSE(may_answer(card, duel(kHorse, kFoot)));
  CHECK_FALSE(may_answer(card, with_red_leader(duel(kFoot, kFoot, "G7"))));
  Layout layout = with_red_leader(duel(kHorse, kFoot));
  layout.ground = {{"lake", {"F3", "G3", "H3"}}};
  CHECK_FALSE(may_answer(card, layout));
  layout.ground = {{"woods", {"F4", "G4"}}};
  Bench bench = facing(card, layout);
  bench.tactic(card, "G5");
  bench.roll({Infantry, Sabres, Flag});
  CHECK(bench.blocks("G5") == 3);
  bench.roll();
  CHECK(bench.offered_hexes("G5") == NameSet{"F3", "G3", "H3"});
  bench.move("G5", "G3");
  CHECK(bench.where("leader G5") == "G3");
  CHECK(bench.asks(Topic::Draw));
}

const Words& every_reaction() {
  static const Words cards{
      "battlefield-smoke",         "hasty-square",      "infantry-combat-first", "tactician-first-strike",
      "leader-orders-a-fall-back", "battle-back-bonus", "hold-the-line-leader"};
  return cards;
}

TEST_CASE("Every reaction is on one screen, and the dice come next", "[rules][tactician][prompts]") {
  Layout layout = with_red_leader(duel(kHorse, kFoot));
  layout.red_tactics = every_reaction();
  layout.secret_hands = GENERATE(false, true);
  Bench bench = under_orders(layout);
  bench.declare("G6", "G5");
  // Stand, form square, and the five cards that come before the dice.
  CHECK(bench.question.options.size() == 7);
  for (const Answer& option : bench.question.options) {
    Bench trial = bench;
    trial.answer(option);
    CHECK(trial.question.by_chance());
  }
}

/// Who is asked what in a turn with one melee, when nobody plays a Tactician card.
std::vector<std::pair<int, Topic>> questions_put(const Words& blue_tactics, const Words& red_tactics) {
  Bench bench({.blue = {{kFoot, "G6"}, {kLeader, "G6"}},
               .red = {{kFoot, "G5"}, {kLeader, "H5"}},
               .blue_tactics = blue_tactics,
               .red_tactics = red_tactics,
               .secret_hands = true});
  bench.play("assault-centre");
  bench.order({"G6"});
  std::vector<std::pair<int, Topic>> asked;
  while (!bench.asks(Topic::Draw)) {
    asked.emplace_back(bench.question.seat, bench.question.topic);
    if (bench.dice() > 0) {
      bench.roll(bench.roller() == "G5" ? std::vector{Flag, Flag} : std::vector<Symbol>{});
    } else if (bench.asks(Topic::Moves)) {
      bench.say(Verb::Done);
    } else {
      bench.answer(Answer(
          *std::ranges::find_if(bench.question.options, [](const Answer& option) { return option.card == kNone; })));
    }
  }
  return asked;
}

TEST_CASE("With secret hands, the questions do not show which cards are held", "[rules][tactician][prompts]") {
  const auto useless = questions_put({"artillery-canister"}, {"artillery-canister"});
  CHECK(std::ranges::count(useless, std::pair{kRed, Topic::React}) == 1);
  CHECK(std::ranges::count(useless, std::pair{kRed, Topic::BattleBack}) == 1);
  for (Name card : every_reaction()) CHECK(questions_put({"artillery-canister"}, {card}) == useless);
  for (Name card :
       Words{"infantry-melee-leader", "infantry-forward-leader", "hold-the-line-leader", "leader-bonus-orders"})
    CHECK(questions_put({card}, {"artillery-canister"}) == useless);
}

TEST_CASE("With real cards, a reaction is asked for only if announced, or to form square or retire",
          "[rules][tactician][prompts]") {
  const auto [attacker, defender, open] = GENERATE(table<std::string, std::string, bool>(
      {{kFoot, kFoot, false}, {kHorse, kHorse, false}, {kHorse, kFoot, true}, {kFoot, kHorse, true}}));
  const Verb verb = GENERATE(Verb::Fight, Verb::Announce);
  Layout layout = duel(attacker, defender);
  layout.red_tactics = {"any"};
  layout.real_cards = true;
  layout.mode = GENERATE(Mode::Map, Mode::Table);
  Bench bench = under_orders(layout);
  bench.aim("G6", "G5");
  if (bench.asks(Fact::Kind::Range, "G6")) bench.tell(Fact::Kind::Range, "G6", 1);
  bench.say(verb, "G6");
  const bool asked = open || verb == Verb::Announce;
  CHECK(bench.asks(asked ? Topic::React : Topic::CombatDice));
  CHECK(bench.takers("tactician-first-strike").contains("G5") == asked);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
