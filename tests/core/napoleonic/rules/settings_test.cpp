// The scenario settings that Talavera brought, on a small field of their own.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

void two_cards(Scenario& scenario) { scenario.seats[kBlue].cards_per_turn = 2; }
void separate_leaders(Scenario& scenario) { scenario.separate_leaders = true; }
void border(Scenario& scenario) { scenario.map.value().border = true; }

TEST_CASE("Seats take turns in order, and a card orders only its own army", "[rules][settings]") {
  Bench bench({.red = {{kFoot, "G3"}}, .green = {{kFoot, "H3"}, {kGuns, "F3"}}, .green_cards = {"assault-centre"}});
  for (const int seat : {kBlue, kRed}) {
    CHECK(bench.question.seat == seat);
    bench.pass();
  }
  CHECK(bench.question.seat == kGreen);
  bench.play("assault-centre");
  CHECK(bench.ordered() == NameSet{"H3", "F3"});
  bench.end_turn();
  CHECK(bench.question.seat == kBlue);
}

TEST_CASE("Of two cards, one is a section card, and as many are drawn as were played", "[rules][settings]") {
  Bench bench({.blue_cards = {"rally", "bombard", "probe-left", "take-command", "counter-attack"},
               .tactician = true,
               .settings = two_cards});
  SECTION("after a tactic card") {
    bench.play("rally");
    CHECK(bench.offers_card("probe-left"));
    CHECK(bench.offers_card("take-command"));
    CHECK_FALSE(bench.offers_card("bombard"));
    CHECK_FALSE(bench.offers_card("counter-attack"));
    bench.play("probe-left");
  }
  SECTION("after a section card") {
    bench.play("probe-left");
    bench.play("bombard");
  }
  SECTION("one card") { bench.play("probe-left"); }
  bench.end_turn();
  CHECK(bench.hand(kBlue) == 5);
  bench.play("probe-centre");
  CHECK_FALSE(bench.asks(Topic::SecondCard));
}

TEST_CASE("Two cards' orders add up, and both cards count for Command", "[rules][settings]") {
  Layout layout{.blue_cards = {"probe-centre", "assault-centre"}, .hand = 3, .settings = two_cards};
  for (Name hex : Words{"E7", "F7", "G7", "H7", "I7", "G9"}) layout.blue.push_back({kFoot, hex});
  Bench bench(layout);
  bench.play("probe-centre");
  bench.play("assault-centre");
  while (bench.asks(Topic::Orders)) bench.say(Verb::Order, *bench.offered_pieces(Verb::Order).begin());
  CHECK(bench.ordered().size() == 2 + 3);
}

TEST_CASE("A unit takes its order, and any bonus, from one of two cards", "[rules][settings]") {
  Bench bench({.blue = {{kGuns, "G7"}, {kGuns, "H7"}, {kFoot, "E9"}, {kFoot, "F9"}},
               .red = {{kFoot, "G5"}},
               .blue_cards = {"probe-centre", "bombard"},
               .settings = two_cards});
  bench.play("probe-centre");
  bench.play("bombard");
  bench.order({"G7"});
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"H7", "E9", "F9"});
  bench.order({"H7"});
  CHECK(bench.dice_for("G7", "G5") == 3 + 2);
  CHECK(bench.dice_for("H7", "G5") == 3);
}

TEST_CASE("Counter-Attack copies any one card of the other side's latest turns", "[rules][settings]") {
  Bench bench({.green = {{kFoot, "C3"}},
               .blue_cards = {"probe-left", "bombard", "counter-attack"},
               .red_cards = {"attack-left"},
               .green_cards = {"counter-attack"},
               .settings = two_cards});
  bench.play("probe-left");
  bench.play("bombard");
  bench.end_turn();
  bench.play("attack-left");
  bench.end_turn();
  bench.play("counter-attack");
  CHECK(bench.question.options.size() == 2);
  CHECK(bench.offers_card("probe-right"));
  bench.pick("bombard");
  bench.end_turn();
  bench.play("counter-attack");
  bench.say(Verb::Done);
  CHECK(bench.question.options.size() == 2);
  CHECK(bench.offers_card("attack-right"));
  CHECK(bench.offers_card("bombard"));
}

TEST_CASE("A player may give up his whole turn to exchange a card, unseen", "[rules][settings]") {
  Layout layout{.blue = {{kFoot, "G7"}},
                .blue_cards = {"rally"},
                .blue_tactics = {"tactician-short-supply"},
                .secret_hands = true};
  CHECK_FALSE(Bench(layout).offers(Verb::Exchange));
  layout.settings = [](Scenario& scenario) { scenario.exchange = true; };
  Bench bench(layout);
  SECTION("the exchange") {
    const CardId rally = bench.card("rally");
    bench.answer({.verb = Verb::Exchange, .card = rally});
    bench.pick("bombard");
    CHECK(bench.question.seat == kRed);
    CHECK(bench.hand(kBlue) == 5);
    CHECK(bench.tactics(kBlue) == 1);
    CHECK(bench.state.command.hands[kBlue][rally] == 0);
    CHECK(CommandHex::view(bench.setting(), bench.state, kRed).known.command.deck[rally] == 2);
  }
  SECTION("not after a Tactician card") {
    bench.tactic("tactician-short-supply", "G7");
    bench.move("G7", "G9");
    CHECK_FALSE(bench.offers(Verb::Exchange));
  }
}

Answer gift(const Bench& bench, Name card, SeatId giver, SeatId taker) {
  return {.verb = Verb::Give,
          .card = bench.card(card),
          .giver = giver,
          .taker = taker,
          .value = static_cast<std::int16_t>(bench.setting().card(bench.card(card)).deck)};
}

TEST_CASE("Allies confer after the last has drawn, and each keeps 2 Command cards", "[rules][settings]") {
  Bench bench({.blue = {{kHorse, "G6"}},
               .red = {{kFoot, "G5"}},
               .green = {{kFoot, "C3"}},
               .red_cards = {"rally", "bombard", "elan", "probe-left"},
               .green_cards = {"probe-left", "forward"},
               .red_tactics = {"sappers"},
               .hand = 4,
               .settings = [](Scenario& scenario) { scenario.seats[kGreen].conference = true; }});
  bench.play("assault-centre");
  bench.declare("G6", "G5");
  bench.say(Verb::FormSquare);
  bench.pick("elan");
  bench.roll();
  bench.roll();
  bench.end_turn();
  bench.pass();
  bench.play("probe-left");
  bench.pick("leadership");
  REQUIRE(bench.asks(Topic::Conference));
  CHECK_FALSE(bench.question.allows(gift(bench, "elan", kRed, kGreen)));
  CHECK_FALSE(bench.question.allows(gift(bench, "rally", kRed, kBlue)));
  bench.answer(gift(bench, "rally", kRed, kGreen));
  // The card tied to the square does not count as one of the two.
  CHECK_FALSE(bench.question.allows(gift(bench, "bombard", kRed, kGreen)));
  bench.answer(gift(bench, "sappers", kRed, kGreen));
  bench.say(Verb::Done);
  bench.pass();
  bench.play("bombard");
  bench.end_turn();
  CHECK(bench.hand(kRed) == 2);
  CHECK(bench.hand(kGreen) == 5);
  CHECK(bench.tactics(kGreen) == 1);
  bench.play("rally");
  CHECK(bench.state.plays[0].command == 5);
}

TEST_CASE("Allies never attack together", "[rules][settings]") {
  Bench bench({.blue = {{kFoot, "G5"}},
               .red = {{kFoot, "F4"}, {kGuns, "G3"}},
               .green = {{kGuns, "H3"}},
               .red_cards = {"assault-centre"},
               .tactician = true});
  bench.pass();
  bench.play("assault-centre");
  Bench battery = bench;
  battery.aim("G3", "G5");
  CHECK_FALSE(battery.offers(Verb::JoinGuns));
  bench.aim("F4", "G5");
  CHECK(bench.offered_pieces(Verb::JoinGuns) == NameSet{"G3"});
}

int flags_ignorable(const std::vector<Placed>& allies, bool separate) {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}},
                              .red = {{kFoot, "G5"}},
                              .green = allies,
                              .settings = separate ? separate_leaders : nullptr});
  bench.attack("G6", "G5");
  bench.roll({Flag, Flag});
  return bench.ignorable();
}

TEST_CASE("An ally's units give support, but his separate leaders do nothing", "[rules][settings]") {
  CHECK(flags_ignorable({{kFoot, "F5"}, {kFoot, "H5"}}, true) == 1);
  for (const bool separate : {false, true}) {
    CHECK(flags_ignorable({{kFoot, "F5"}, {kLeader, "H5"}}, separate) == (separate ? 0 : 1));
    CHECK(flags_ignorable({{kLeader, "G5"}}, separate) == (separate ? 0 : 1));
  }
}

TEST_CASE("A leader with an ally's unit shares its risks and retreats, but not its moves", "[rules][settings]") {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}},
                              .red = {{kFoot, "G5"}},
                              .green = {{kLeader, "G5"}},
                              .red_cards = {"assault-centre"},
                              .settings = separate_leaders});
  bench.attack("G6", "G5");
  bench.roll({Infantry, Flag});
  CHECK(bench.asks(Topic::LeaderDice));
  bench.roll();
  bench.move("G5", "G4");
  CHECK(bench.where("leader G5") == "G4");
  bench.end_turn();
  bench.play("assault-centre");
  bench.move("G5", "G3");
  CHECK(bench.where("leader G5") == "G4");
}

TEST_CASE("A leader leaves an ally's unit with the first order that can reach him", "[rules][settings]") {
  const auto [card, reaches] = GENERATE(table<std::string, bool>({{"scout-centre", true},
                                                                  {"leadership", true},
                                                                  {"take-command", true},
                                                                  {"take-command-right", false},
                                                                  {"probe-right", false},
                                                                  {"force-march", false}}));
  CAPTURE(card);
  Bench bench({.red = {{kFoot, "G5"}, {kFoot, "H5"}},
               .green = {{kLeader, "G5"}, {kLeader, "G1"}},
               .green_cards = {card},
               .tactician = true,
               .settings = separate_leaders});
  bench.pass();
  bench.pass();
  bench.play(card);
  REQUIRE(bench.piece("leader G5").turn.ordered == reaches);
  if (!reaches) return;
  CHECK_FALSE(bench.offers(Verb::Done));
  CHECK_FALSE(bench.offered_hexes("leader G5").contains("H5"));
}

TEST_CASE("A piece on the border can only march on, and may then fight", "[rules][settings]") {
  Bench bench = under_orders({.blue = {{kFoot, "G10"}, {kGuns, "E10"}, {kFoot, "I9"}},
                              .red = {{kFoot, "H9"}, {kFoot, "E7"}},
                              .settings = border});
  CHECK(bench.offered_hexes("G10") == NameSet{"G9"});
  CHECK(bench.offered_hexes("I9") == NameSet{"H8", "I8", "J9"});
  CHECK(bench.dice_for("G10", "H9") == 0);
  CHECK(bench.dice_for("E10", "E7") == 0);
  bench.move("G10", "G9");
  CHECK(bench.dice_for("G10", "H9") == 4);
}

TEST_CASE("The border is no target, no contact, no support and no refuge", "[rules][settings]") {
  Bench bench = under_orders({.blue = {{kFoot, "E1"}},
                              .red = {{kFoot, "G1"}, {kFoot, "H1"}, {kFoot, "G0"}, {kFoot, "E0"}},
                              .settings = border});
  CHECK(bench.dice_for("E1", "E0") == 0);
  bench.attack("E1", "G1");
  bench.roll({Flag});
  CHECK(bench.where("G1") == "G1");
  CHECK(bench.blocks("G1") == 3);
}

TEST_CASE("Objective banners come and go, and never pile up", "[rules][settings]") {
  Bench bench({.blue = {{kFoot, "F5"}, {kFoot, "G5"}, {kFoot, "H5"}},
               .green = {{kFoot, "C1"}},
               .objectives = {{.name = "the ridge", .side = "blue", .cells = {"F5", "G5", "H5", "I5"}}}});
  for (int turn = 0; turn < 3; ++turn) bench.pass();
  CHECK(bench.banners(kBlue) == 3);
  bench.play("assault-centre");
  bench.move("H5", "I5");
  bench.end_turn();
  bench.pass();
  CHECK(bench.banners(kBlue) == 2);
  bench.pass();
  CHECK(bench.banners(kBlue) == 3);
}

TEST_CASE("The players may agree to reshuffle both decks", "[rules][settings]") {
  const bool allowed = GENERATE(false, true);
  Bench bench =
      under_orders({.blue = {{kHorse, "G7"}}, .blue_tactics = {"cavalry-forward"}, .settings = [&](Scenario& scenario) {
                      scenario.reshuffle_by_agreement = allowed;
                    }});
  bench.tactic("cavalry-forward", "G7");
  bench.end_turn();
  REQUIRE(bench.offers(Verb::Reshuffle) == allowed);
  if (!allowed) return;
  bench.say(Verb::Reshuffle);
  CHECK(bench.state.command.deck.size() == 90 - 10);
  CHECK(bench.state.tactician.deck.size() == 50);
  CHECK(bench.asks(Topic::PlayCard));
  CHECK(bench.question.seat == kRed);
}

TEST_CASE("Starting positions may be adjusted before the first card", "[rules][settings]") {
  Layout layout{.blue = {{kFoot, "G7"}, {kLeader, "G7"}},
                .red = {{kFoot, "G3"}},
                .objectives = {{.name = "the mill", .side = "blue", .cells = {"H7"}}}};
  CHECK_FALSE(Bench(layout).offers(Verb::Adjust));
  layout.settings = [](Scenario& scenario) { scenario.adjust_start = 3; };
  Bench bench(layout);
  bench.say(Verb::Adjust);
  CHECK(bench.reach("G7") == 3);
  CHECK_FALSE(bench.offered_hexes("G7").contains("G4"));
  CHECK_FALSE(bench.offered_hexes("G7").contains("H7"));
  bench.move("G7", "J7");
  CHECK_FALSE(bench.offered_hexes("G7").contains("K7"));
  bench.move("G3", "G1");
  bench.say(Verb::Done);
  CHECK(bench.where("leader G7") == "J7");
  bench.pass();
  CHECK_FALSE(bench.offers(Verb::Adjust));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
