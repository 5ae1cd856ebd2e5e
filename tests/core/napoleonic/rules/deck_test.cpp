// The deck, the Section cards, and the cards that work on other cards or on whose turn it is to roll.

#include <catch_amalgamated.hpp>
#include <map>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Orders = std::array<int, kSections>;

struct SectionCard {
  std::string id;
  int copies;
  Orders orders;  ///< With a hand of 4.
};

const std::vector<SectionCard>& section_cards() {
  static const std::vector<SectionCard> cards{
      {"scout-left", 2, {1, 0, 0}},          {"scout-centre", 2, {0, 1, 0}},   {"scout-right", 2, {0, 0, 1}},
      {"probe-left", 4, {2, 0, 0}},          {"probe-centre", 6, {0, 2, 0}},   {"probe-right", 4, {0, 0, 2}},
      {"attack-left", 4, {3, 0, 0}},         {"attack-centre", 6, {0, 3, 0}},  {"attack-right", 4, {0, 0, 3}},
      {"assault-left", 2, {4, 0, 0}},        {"assault-centre", 2, {0, 4, 0}}, {"assault-right", 2, {0, 0, 4}},
      {"coordinated-advance", 2, {1, 2, 1}}, {"flank-attack", 2, {2, 0, 2}},   {"forward", 2, {2, 2, 2}},
      {"recon-in-force", 2, {1, 1, 1}},
  };
  return cards;
}

/// Five units a side in each section, none on a line.
Layout full_armies() {
  Layout layout{.hand = 4, .reserves = false};
  for (Name hex : Words{"A7", "B7", "C7", "A8", "B8", "F7", "G7", "H7", "F8", "G8", "K7", "L7", "M7", "K8", "L8"}) {
    layout.blue.push_back({kFoot, hex});
    layout.red.push_back({kFoot, {hex[0], hex[1] == '7' ? '3' : '2'}});
  }
  return layout;
}

/// Gives every order that the card allows, and counts them from the left of the map to its right.
Orders orders_across_the_map(Bench& bench) {
  while (bench.offers(Verb::Order)) bench.answer(Answer(bench.question.options.front()));
  Orders orders{};
  for (Name unit : bench.ordered()) ++orders[(unit[0] - 'A') / 5];
  return orders;
}

Orders reversed(Orders orders) { return {orders[Right], orders[Centre], orders[Left]}; }

TEST_CASE("The deck has 48 Section cards and 22 Tactic cards", "[rules][deck]") {
  std::map<std::string, int> expected{
      {"bayonet-charge", 2}, {"bombard", 2},      {"cavalry-charge", 3}, {"counter-attack", 2}, {"elan", 1},
      {"fire-and-hold", 2},  {"first-strike", 2}, {"force-march", 2},    {"cold-steel", 1},     {"grande-manoeuvre", 1},
      {"leadership", 2},     {"rally", 1},        {"short-supply", 1}};
  for (const SectionCard& card : section_cards()) expected[card.id] = card.copies;
  const Setting setting = setting_for({.preset = GENERATE("house", "published")});
  const Pile deck = CommandHex::initial_state(setting).command.deck;
  std::map<std::string, int> found;
  for (const CardId card : ids<CardId>(setting.rules.cards.size())) found[setting.rules.cards[card].id] = deck[card];
  CHECK(found == expected);
  CHECK(deck.size() == 70);
}

TEST_CASE("Each Section card gives its orders, by its player's own left and right", "[rules][deck]") {
  const SectionCard card = GENERATE(from_range(section_cards()));
  CAPTURE(card.id);
  Layout layout = full_armies();
  layout.blue_cards = layout.red_cards = {card.id};
  Bench bench(layout);
  bench.play(card.id);
  CHECK(orders_across_the_map(bench) == card.orders);
  bench.end_turn();
  bench.play(card.id);
  CHECK(orders_across_the_map(bench) == reversed(card.orders));
}

TEST_CASE("Counter-Attack answers each Section card on the same part of the map", "[rules][deck]") {
  const SectionCard card = GENERATE(from_range(section_cards()));
  CAPTURE(card.id);
  Layout layout = full_armies();
  layout.blue_cards = {card.id, "counter-attack"};
  layout.red_cards = {"counter-attack"};
  Bench bench(layout);
  bench.play(card.id);
  for (const char* copy : {"of the card", "of the copy"}) {
    CAPTURE(copy);
    bench.end_turn();
    bench.play("counter-attack");
    CHECK(orders_across_the_map(bench) == card.orders);
  }
}

TEST_CASE("Scout, and a copy of it, draws two cards and keeps one", "[rules][deck]") {
  const std::string scout = GENERATE("scout-left", "scout-centre", "scout-right");
  Bench bench({.blue_cards = {scout}, .red_cards = {"counter-attack"}});
  for (const auto& [played, kept] : {std::pair{scout, "rally"}, std::pair{std::string("counter-attack"), "elan"}}) {
    const int seat = bench.question.seat;
    bench.play(played);
    while (bench.offers(Verb::Done)) bench.say(Verb::Done);
    bench.pick("bombard");
    bench.pick(kept);
    REQUIRE(bench.asks(Topic::KeepCard));
    bench.pick(kept);
    CHECK(bench.state.command.hands[seat][bench.card(kept)] == 1);
    CHECK(bench.hand(seat) == 5);
  }
  CHECK(bench.state.command.discards[bench.card("bombard")] == 2);
}

TEST_CASE("An empty deck is rebuilt from the discards", "[rules][deck]") {
  Bench bench({.blue_cards = {"attack-right"}});
  bench.state.command.discards.take_all(bench.state.command.deck);
  bench.play("attack-right");
  CHECK(bench.asks(Topic::Draw));
  CHECK(bench.state.command.deck.size() == 70 - 9);
}

TEST_CASE("Counter-Attack uses its own player's Command", "[rules][deck]") {
  Bench bench =
      under_orders({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}, .red_cards = {"scout-left", "counter-attack"}});
  bench.declare("G6", "G5");
  bench.form_square();
  bench.roll();
  bench.roll();
  bench.end_turn();
  bench.play("counter-attack");
  CHECK(bench.state.plays[0].slots[Centre] == 4);
}

TEST_CASE("Counter-Attack copies a Tactic card with its bonus", "[rules][deck]") {
  Bench bench = under_orders(
      {.blue = {{kGuns, "G7"}}, .red = {{kGuns, "G5"}}, .blue_cards = {"bombard"}, .red_cards = {"counter-attack"}});
  bench.end_turn();
  bench.play("counter-attack");
  CHECK(bench.dice_for("G5", "G7") == 3 + 2);
}

TEST_CASE("First Strike as a turn's card, its copy, and a copy of nothing order nobody", "[rules][deck]") {
  const std::string first = GENERATE("first-strike", "counter-attack");
  Bench bench({.blue_cards = {first}, .red_cards = {"counter-attack"}});
  bench.play(first);
  CHECK(bench.asks(Topic::Draw));
  bench.end_turn();
  bench.play("counter-attack");
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("Élan, and a copy of it, shuffles the discards back before the draw", "[rules][deck]") {
  Bench bench({.blue_cards = {"elan"}, .red_cards = {"counter-attack"}});
  bench.pass();
  bench.pass();
  for (Name card : Words{"elan", "counter-attack"}) {
    bench.play(card);
    bench.roll(std::vector(5, Sabres));
    REQUIRE(bench.asks(Topic::Draw));
    CHECK(bench.state.command.discards.size() == 0);
    bench.end_turn();
  }
}

Bench striking_first(Layout layout) {
  layout.red.push_back({kFoot, "G5"});
  layout.red_cards = {"first-strike", "first-strike"};
  Bench bench = under_orders(layout);
  bench.declare("G6", "G5", layout.blue.size() > 1 ? Words{layout.blue[1].hex} : Words{});
  bench.first_strike();
  return bench;
}

TEST_CASE("With First Strike the defender rolls first, once, and not again", "[rules][deck]") {
  Bench bench = striking_first({.blue = {{kHorse, "G6"}}});
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 4);
  bench.roll({Sabres});
  CHECK(bench.roller() == "G6");
  CHECK(bench.dice() == 3);
  bench.roll();
  CHECK(bench.combat_over());
}

TEST_CASE("An attacker that First Strike drives off never rolls, nor do its guns", "[rules][deck]") {
  Bench bench = striking_first({.blue = {{kFoot, "G6"}, {kGuns, "E5"}}});
  SECTION("repelled") {
    bench.roll({Flag});
    bench.move("G6", "G7");
  }
  SECTION("destroyed") { bench.roll(std::vector(4, Infantry)); }
  CHECK(bench.asks(Topic::Draw));
  CHECK(bench.where("G5") == "G5");
}

TEST_CASE("Whoever spent First Strike draws ahead of the active player", "[rules][deck]") {
  Bench bench = striking_first({.blue = {{kFoot, "G6"}}});
  bench.roll();
  bench.roll();
  CHECK(bench.question.seat == kRed);
  bench.pick("rally");
  CHECK(bench.question.seat == kBlue);
  bench.pick("elan");
  CHECK(bench.hand(kRed) == 5);
}

TEST_CASE("First Strike cannot answer a battle back", "[rules][deck]") {
  Bench bench =
      under_orders({.blue = {{kFoot, "G6"}}, .red = {{kFoot, "G5"}}, .blue_cards = {"assault-centre", "first-strike"}});
  bench.attack("G6", "G5");
  bench.roll();
  CHECK(bench.asks(Topic::CombatDice));
  CHECK(bench.roller() == "G5");
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
