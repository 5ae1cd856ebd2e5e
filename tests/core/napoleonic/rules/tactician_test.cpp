// The tactician module's decks, the limits on its cards, grand batteries and fire at lone leaders.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Copies = std::map<std::string, int>;

Copies copies_in(Deck deck) {
  const Setting setting = setting_for({.tactician = true});
  Copies copies;
  for (const Card& card : setting.rules.cards) {
    if (card.deck == deck && card.copies > 0) copies[card.id] = card.copies;
  }
  return copies;
}

TEST_CASE("The tactician module has a Command deck of 90 and a Tactician deck of 50", "[rules][tactician]") {
  CHECK(copies_in(Deck::Command) == Copies{{"scout-left", 2},
                                           {"scout-centre", 2},
                                           {"scout-right", 2},
                                           {"probe-left", 5},
                                           {"probe-centre", 6},
                                           {"probe-right", 5},
                                           {"attack-left", 5},
                                           {"attack-centre", 6},
                                           {"attack-right", 5},
                                           {"assault-left", 3},
                                           {"assault-centre", 3},
                                           {"assault-right", 3},
                                           {"coordinated-advance", 2},
                                           {"flank-attack", 2},
                                           {"forward", 2},
                                           {"recon-in-force", 4},
                                           {"take-command-left", 1},
                                           {"take-command-centre", 1},
                                           {"take-command-right", 1},
                                           {"take-command", 3},
                                           {"bayonet-charge", 3},
                                           {"bombard", 2},
                                           {"cavalry-charge", 3},
                                           {"counter-attack", 2},
                                           {"elan", 2},
                                           {"fire-and-hold", 3},
                                           {"force-march", 4},
                                           {"cold-steel", 1},
                                           {"grande-manoeuvre", 2},
                                           {"leadership", 3},
                                           {"rally", 2}});
  CHECK(copies_in(Deck::Tactician) == Copies{{"artillery-canister", 2},
                                             {"artillery-combat-bonus", 2},
                                             {"artillery-reposition", 2},
                                             {"battle-back-bonus", 2},
                                             {"battlefield-smoke", 1},
                                             {"break-the-square", 2},
                                             {"call-forward-reserves", 2},
                                             {"capable-tactician", 2},
                                             {"cavalry-forward", 2},
                                             {"cavalry-leader", 2},
                                             {"charge-if-charged", 2},
                                             {"tactician-first-strike", 1},
                                             {"hasty-square", 1},
                                             {"hold-the-line-leader", 2},
                                             {"infantry-combat-first", 2},
                                             {"infantry-forward-leader", 2},
                                             {"infantry-melee-leader", 2},
                                             {"infantry-ranged-leader", 2},
                                             {"inspired-infantry-leader", 2},
                                             {"leader-bonus-orders", 3},
                                             {"leader-orders-a-fall-back", 2},
                                             {"leader-unit-reform", 3},
                                             {"light-infantry-skirmish", 2},
                                             {"loop-hole-buildings", 1},
                                             {"sappers", 1},
                                             {"tactician-short-supply", 1},
                                             {"superb-infantry-training", 2}});
  const Bench bench({.hand = 5, .settings = [](Scenario& scenario) { scenario.modules = {"tactician"}; }});
  CHECK(bench.state.command.deck.size() == 90 - 2 * 5);
  CHECK(bench.state.tactician.deck.size() == 50);
}

Bench taking_command(Name card) {
  Bench bench({.blue = {{kFoot, "G7"},
                        {kLeader, "G7"},
                        {kFoot, "H7"},
                        {kFoot, "I7"},
                        {kFoot, "J7"},
                        {kFoot, "K7"},
                        {kFoot, "E7"},
                        {kLeader, "B7"}},
               .blue_cards = {card},
               .tactician = true});
  bench.play(card);
  return bench;
}

TEST_CASE("Take Command names a leader in its section", "[rules][tactician]") {
  CHECK(taking_command("take-command-left").offered_pieces(Verb::Order) == NameSet{"leader B7"});
  CHECK(taking_command("take-command-centre").offered_pieces(Verb::Order) == NameSet{"leader G7"});
  CHECK(taking_command("take-command").offered_pieces(Verb::Order) == NameSet{"leader B7", "leader G7"});
}

TEST_CASE("Take Command orders a leader, his unit and a connected group of 3, or any one unit", "[rules][tactician]") {
  Bench bench = taking_command("take-command-centre");
  SECTION("the group may cross into another section") {
    bench.say(Verb::Order, "leader G7");
    for (Name next : Words{"H7", "I7", "J7"}) {
      REQUIRE(bench.offered_pieces(Verb::Order) == NameSet{next});
      bench.say(Verb::Order, next);
    }
    CHECK(bench.asks(Topic::Moves));
    CHECK(bench.ordered() == NameSet{"leader G7", "G7", "H7", "I7", "J7"});
  }
  SECTION("his unit has no order if he leaves it") {
    bench.say(Verb::Order, "leader G7");
    bench.order({"H7"});
    bench.move("leader G7", "G5");
    CHECK(bench.ordered() == NameSet{"leader G7", "H7"});
  }
  SECTION("one unit, anywhere") {
    bench.say(Verb::OneUnit);
    bench.say(Verb::Order, "K7");
    CHECK(bench.asks(Topic::Moves));
    CHECK(bench.ordered() == NameSet{"K7"});
  }
}

TEST_CASE("Scout, Cold Steel, La Grande Manoeuvre, Leadership and Rally give a Tactician card", "[rules][tactician]") {
  const NameSet giving{"scout-left",       "scout-centre", "scout-right", "cold-steel",
                       "grande-manoeuvre", "leadership",   "rally"};
  for (const auto& [card, copies] : copies_in(Deck::Command)) {
    if (card == "elan") continue;
    CAPTURE(card);
    Bench bench({.blue_cards = {card}, .tactician = true});
    bench.play(card);
    bench.end_turn();
    CHECK(bench.tactics(kBlue) == (giving.contains(card) ? 1 : 0));
    CHECK(bench.tactics(kRed) == 0);
  }
}

TEST_CASE("Counter-Attack repeats a Tactician draw", "[rules][tactician]") {
  Bench bench({.blue_cards = {"rally"}, .red_cards = {"counter-attack"}, .tactician = true});
  bench.play("rally");
  bench.end_turn();
  bench.play("counter-attack");
  bench.end_turn();
  CHECK(bench.tactics(kRed) == 1);
}

TEST_CASE("Elan gives each army a Tactician card, and reshuffles both decks", "[rules][tactician]") {
  Bench bench({.blue = {{kFoot, "G7"}},
               .red = {{kFoot, "G3"}},
               .green = {{kFoot, "C3"}},
               .blue_cards = {"elan"},
               .blue_tactics = {"tactician-short-supply"}});
  bench.tactic("tactician-short-supply", "G3");
  bench.move("G3", "G1");
  bench.play("elan");
  bench.roll();
  bench.end_turn();
  for (const int seat : {kBlue, kRed, kGreen}) CHECK(bench.tactics(seat) == 1);
  CHECK(bench.state.command.deck.size() == 90 - 15);
  CHECK(bench.state.tactician.deck.size() == 50 - 3);
}

TEST_CASE("A unit receives one Tactician card a turn, and a player plays any number", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kHorse, "G7"}, {kLeader, "G7"}, {kHorse, "E7"}},
                              .red = {{kGuns, "G5"}},
                              .blue_tactics = {"cavalry-forward", "cavalry-forward", "cavalry-leader"}});
  bench.tactic("cavalry-forward", "G7");
  CHECK(bench.takers("cavalry-forward") == NameSet{"E7"});
  bench.tactic("cavalry-forward", "E7");
  bench.move("G7", "G6");
  bench.aim("G7", "G5");
  CHECK(bench.takers("cavalry-leader").empty());
  bench.say(Verb::Fight, "G7");
  bench.roll();
  bench.roll();
  // Nor can the last card shift that unit's leader.
  CHECK_FALSE(bench.offers(Verb::ShiftLeader));
  CHECK(bench.tactics(kBlue) == 1);
}

void shift(Bench& bench, Name leader, Name card) {
  bench.answer({.verb = Verb::ShiftLeader, .piece = bench.id(leader), .card = bench.card(card)});
}

TEST_CASE("Any Tactician card shifts a leader 3 hexes at the turn's end", "[rules][tactician]") {
  Bench bench = under_orders(
      {.blue = {{kFoot, "G6"}, {kLeader, "C7"}}, .red = {{kFoot, "G5"}}, .blue_tactics = {"sappers", "hasty-square"}});
  CHECK_FALSE(bench.offers(Verb::ShiftLeader));
  bench.say(Verb::Done);
  shift(bench, "leader C7", "sappers");
  CHECK(bench.reach("leader C7") == 3);
  bench.move("leader C7", "F7");
  CHECK(bench.where("leader C7") == "F7");
  CHECK(bench.tactics(kBlue) == 1);
  // He cannot have the second card, and the fighting is over.
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("A leader may be shifted out of a square", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}},
                              .red = {{kFoot, "G5"}, {kLeader, "G5"}},
                              .red_cards = {"probe-centre", "scout-left"},
                              .red_tactics = {"sappers"}});
  bench.declare("G6", "G5");
  bench.say(Verb::FormSquare);
  bench.pick("probe-centre");
  bench.roll();
  bench.roll();
  bench.end_turn();
  bench.play("scout-left");
  if (bench.asks(Topic::Moves)) bench.say(Verb::Done);
  shift(bench, "leader G5", "sappers");
  bench.move("leader G5", "G3");
  CHECK(bench.where("leader G5") == "G3");
  CHECK(bench.piece("G5").square);
}

TEST_CASE("A grand battery is a chain of guns, each with its own dice, in one roll", "[rules][tactician]") {
  Bench bench = under_orders({.blue = {{kGuns, "G7"}, {kGuns, "H7"}, {kGuns, "I7"}, {kGuns, "E7"}},
                              .red = {{kFoot, "G5"}, {kLeader, "G5"}},
                              .ground = {{"woods", {"I7"}}},
                              .tactician = true});
  bench.aim("G7", "G5");
  CHECK(bench.offered_pieces(Verb::JoinGuns) == NameSet{"H7"});
  bench.say(Verb::JoinGuns, "H7");
  CHECK(bench.offered_pieces(Verb::JoinGuns) == NameSet{"I7"});
  bench.say(Verb::JoinGuns, "I7");
  bench.say(Verb::Fight, "G7");
  CHECK(bench.dice() == 3 + 3 + (2 - 1));
  bench.roll({Infantry, Infantry, Sabres, Flag, Flag});
  CHECK(bench.blocks("G5") == 2);
  CHECK(bench.asks(Topic::LeaderDice));
  bench.roll();
  CHECK(bench.ignorable() == 1);
  bench.ignore_flags(1);
  bench.move("G5", "G4");
  CHECK(bench.offered_pieces(Verb::Attack) == NameSet{"E7"});
}

TEST_CASE("Some guns that could fire alone cannot be in a grand battery", "[rules][tactician]") {
  Layout layout{.blue = {{kGuns, "G7"}, {"french/horse-artillery", "H7"}}, .red = {{kFoot, "G5"}}, .tactician = true};
  std::string moved_to;
  SECTION("without the module") { layout.tactician = false; }
  SECTION("horse guns that moved") {
    layout.blue[1].hex = "H8";
    moved_to = "H7";
  }
  SECTION("hill guns firing over a friend") {
    layout.blue.push_back({kFoot, "G6"});
    layout.ground = {{"hill", {"H7"}}};
  }
  const std::string second = layout.blue[1].hex;
  Bench bench = under_orders(layout);
  if (!moved_to.empty()) bench.move(second, moved_to);
  for (const auto& [lead, other] : {std::pair<std::string, std::string>{"G7", second}, {second, "G7"}}) {
    Bench trial = bench;
    trial.aim(lead, "G5");
    CHECK_FALSE(trial.offers(Verb::JoinGuns, other));
  }
}

TEST_CASE("Fire at a lone leader needs 2 dice, and two sabres to kill", "[rules][tactician]") {
  Layout layout{.blue = {{kGuns, "G7"}, {kGuns, "H7"}, {kGuns, "G9"}}, .red = {{kLeader, "G5"}, {kLeader, "I5"}}};
  CHECK(under_orders(layout).dice_for("G7", "leader G5") == 0);
  layout.tactician = true;
  Bench bench = under_orders(layout);
  CHECK(bench.dice_for("G7", "leader I5") == 2);
  CHECK(bench.dice_for("G9", "leader I5") == 0);
  bench.aim("G7", "leader G5");
  CHECK_FALSE(bench.offers(Verb::JoinGuns));
  bench.say(Verb::Fight, "G7");
  SECTION("two sabres") {
    bench.roll({Sabres, Sabres});
    CHECK(bench.banners(kBlue) == 1);
  }
  SECTION("one sabre") {
    bench.roll({Sabres, Infantry, Flag});
    CHECK(bench.banners(kBlue) == 0);
    CHECK(bench.asks(Topic::Flight));
    CHECK(bench.reach("leader G5") == 3);
  }
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
