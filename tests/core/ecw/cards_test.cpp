// The deck, and the cards that give orders.

#include "core/base/text.hpp"
#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests::ecw {
namespace {

using Orders = std::array<int, kSections>;

struct SectionCard {
  std::string id;
  int copies;
  Orders orders;  ///< With a hand of 4.
};

std::vector<SectionCard> section_cards() {
  return {
      {"scout-left", 2, {1, 0, 0}},          {"scout-centre", 2, {0, 1, 0}},   {"scout-right", 2, {0, 0, 1}},
      {"probe-left", 4, {2, 0, 0}},          {"probe-centre", 6, {0, 2, 0}},   {"probe-right", 4, {0, 0, 2}},
      {"attack-left", 4, {3, 0, 0}},         {"attack-centre", 6, {0, 3, 0}},  {"attack-right", 4, {0, 0, 3}},
      {"assault-left", 2, {4, 0, 0}},        {"assault-centre", 2, {0, 4, 0}}, {"assault-right", 2, {0, 0, 4}},
      {"coordinated-advance", 2, {1, 2, 1}}, {"flank-attack", 2, {2, 0, 2}},
  };
}

/// Five units a side in each section, none on a line. Red can copy Blue's card, and Blue can copy that.
Bench full_armies(Name card) {
  Layout layout{.blue_cards = {card, "counter-attack"}, .red_cards = {"counter-attack"}, .hand = 4, .reserves = false};
  for (Name hex : Words{"A7", "B7", "C7", "A8", "B8", "F7", "G7", "H7", "F8", "G8", "K7", "L7", "M7", "K8", "L8"}) {
    layout.blue.push_back(foot(hex));
    layout.red.push_back(foot({hex[0], hex[1] == '7' ? '3' : '2'}));
  }
  return dealt(layout);
}

/// From the left of the map to its right.
Orders across_the_map(const NameSet& units) {
  Orders orders{};
  for (Name unit : units) ++orders[(unit[0] - 'A') / 5];
  return orders;
}

Orders give_every_order(Bench& bench) {
  while (bench.offers(Verb::Order)) bench.answer(Answer(bench.question.options.front()));
  return across_the_map(bench.ordered());
}

TEST_CASE("The Civil War deck has 48 Section cards and 20 Tactic cards", "[ecw][cards]") {
  std::map<std::string, int> expected{
      {"refuse-left", 2},        {"refuse-right", 2},   {"bold-dragoons", 2}, {"bombard", 2},
      {"cavalry-charge", 3},     {"counter-attack", 2}, {"evade", 2},         {"fire-and-hold", 2},
      {"leadership", 2},         {"push", 1},           {"rally", 2},         {"the-devils-match", 1},
      {"the-lord-is-with-us", 1}};
  for (const SectionCard& card : section_cards()) expected[card.id] = card.copies;
  const Setting setting = setting_for(civil_war({.preset = GENERATE("2.68", "2.67", "half-fire", "2012")}));
  const Pile deck = CommandHex::initial_state(setting).command.deck;
  std::map<std::string, int> found;
  int section = 0;
  for (const CardId card : ids<CardId>(setting.rules.cards.size())) {
    found[setting.card(card).id] = deck[card];
    section += setting.card(card).is_section_card() ? deck[card] : 0;
  }
  CHECK(found == expected);
  CHECK(section == 48);
  CHECK(deck.size() == 68);
}

// The two players face each other, so the mirrored card falls on the same part of the map.
TEST_CASE("Each Civil War Section card gives its orders, and Counter-Attack mirrors them", "[ecw][cards]") {
  const SectionCard card = GENERATE(from_range(section_cards()));
  CAPTURE(card.id);
  Bench bench = full_armies(card.id);
  for (Name played : Words{card.id, "counter-attack", "counter-attack"}) {
    bench.play(played);
    CHECK(give_every_order(bench) == card.orders);
    bench.end_turn();
    CHECK(bench.happened(Happening::CardDiscarded) == card.id.starts_with("scout"));
    bench.events.clear();
  }
}

TEST_CASE("Refuse shares Command between the centre and the other flank", "[ecw][cards]") {
  const bool left = GENERATE(true, false);
  const std::string card = left ? "refuse-left" : "refuse-right";
  Bench bench = full_armies(card);
  for (Name played : Words{card, "counter-attack"}) {
    bench.play(played);
    CHECK(across_the_map(bench.offered_pieces(Verb::Order)) == Orders{left ? 0 : 5, 5, left ? 5 : 0});
    bench.say(Verb::Order, fmt::format("{}{}", left ? "M" : "A", played == card ? 7 : 3));
    const Orders given = give_every_order(bench);
    CHECK(given[Left] + given[Centre] + given[Right] == 4);
    bench.end_turn();
  }
}

TEST_CASE("Command leaves out a card tied to a stand", "[ecw][cards]") {
  Layout layout{.blue = {{"trotters", "G6"}}, .red = {foot("G5")}, .red_cards = {"refuse-left", "rally"}, .hand = 4};
  for (Name hex : Words{"E1", "F1", "G1", "H1"}) layout.red.push_back(foot(hex));
  Bench bench = ordered(layout);
  bench.declare("G6", "G5");
  bench.say(Verb::FormSquare);
  bench.pick("rally");
  bench.roll();
  bench.roll();
  bench.end_turn();
  bench.play("refuse-left");
  give_every_order(bench);
  CHECK(bench.ordered().size() == 3);
}

TEST_CASE("A Section card may order a leader away from his unit", "[ecw][cards]") {
  Bench bench = dealt({.blue = {foot("G7"), {kLeader, "G7"}}, .blue_cards = {"refuse-left"}});
  command(bench, "refuse-left", {"leader G7"});
  bench.move("leader G7", "G4");
  CHECK(bench.where("G7") == "G7");
  CHECK(bench.where("leader G7") == "G4");
}

TEST_CASE("With none of its troops, a card orders any one unit with no benefit", "[ecw][cards]") {
  const auto [card, type, dice] = GENERATE(table<std::string, std::string, int>({
      {"bold-dragoons", "trotters", 3},
      {"bombard", "foot", 4},
      {"cavalry-charge", "mounted-dragoons", 2},
      {"fire-and-hold", "dragoons", 2},
      {"leadership", "foot", 4},
  }));
  CAPTURE(card);
  Bench bench =
      dealt({.blue = {{type, "G6"}, {type, "A7"}}, .red = {foot("G5")}, .blue_cards = {card}, .reserves = false});
  bench.play(card);
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"G6", "A7"});
  CHECK_THAT(bench.prompt(), ContainsSubstring("none of the troops"));
  bench.say(Verb::Order, "G6");
  CHECK(bench.asks(Topic::Moves));
  CHECK(bench.reach("G6") > 0);
  CHECK(bench.dice_for("G6", "G5") == dice);
}

TEST_CASE("Bombard, Cavalry Charge and Fire and Hold order four of their own troops", "[ecw][cards]") {
  const auto [card, named] = GENERATE(table<std::string, NameSet>({
      {"bombard", {"A7", "B7", "C7", "D7", "E7"}},
      {"cavalry-charge", {"F7", "G7", "H7", "I7", "J7"}},
      {"fire-and-hold", {"A7", "B7", "C7", "D7", "E7", "A9"}},
  }));
  Layout layout{.blue = {{"cuirassiers", "F7"}, {"trotters", "G7"}, {"dragoons", "K7"}, {"mounted-dragoons", "L7"}},
                .blue_cards = {card}};
  for (Name hex : Words{"A7", "B7", "C7", "D7", "E7"}) layout.blue.push_back({"artillery", hex});
  for (Name hex : Words{"H7", "I7", "J7"}) layout.blue.push_back({"gallopers", hex});
  Bench bench = dealt(layout);
  bench.play(card);
  CHECK(bench.offered_pieces(Verb::Order) == named);
  give_every_order(bench);
  CHECK(bench.ordered().size() == 4);
}

TEST_CASE("Bold Dragoons gives one unit a second full move after firing, but no second shot", "[ecw][cards]") {
  Bench bench = dealt({.blue = {{"mounted-dragoons", "E5"}, {"dragoons", "A7"}, foot("B7")},
                       .red = {foot("I5"), foot("G3")},
                       .blue_cards = {"bold-dragoons"}});
  bench.play("bold-dragoons");
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"E5", "A7"});
  bench.say(Verb::Order, "E5");

  Bench melee = bench;
  melee.move("E5", "H5");
  fight_to_no_effect(melee, "E5", "I5");
  CHECK_FALSE(melee.offers(Verb::Move));

  bench.move("E5", "G5");
  bench.say(Verb::Change, "E5");
  fight_to_no_effect(bench, "E5", "I5");
  CHECK(bench.reach("E5") == 1);
  Bench walking = bench;
  walking.move("E5", "F5");
  CHECK(walking.dice_for("E5", "G3") == 0);
  bench.say(Verb::Change, "E5");
  CHECK(bench.reach("E5") == 2);
}

TEST_CASE("Under Bombard, guns move 2 or fire at +1", "[ecw][cards]") {
  Bench bench = ordered({.blue = {{"artillery", "E5"}}, .red = {foot("I5")}, .blue_cards = {"bombard"}});
  CHECK(bench.dice_for("E5", "I5") == 2 + 1);
  CHECK(bench.reach("E5") == 2);
  bench.move("E5", "F5");
  CHECK(bench.dice_for("E5", "I5") == 0);
}

TEST_CASE("Under Cavalry Charge, all horse goes 3 and has +1 all turn", "[ecw][cards]") {
  const auto [type, dice] = GENERATE(table<std::string, int>({{"cuirassiers", 5}, {"trotters", 4}, {"gallopers", 5}}));
  Bench bench = ordered({.blue = {{type, "B5"}},
                         .red = {{"artillery", "F5", 1}, foot("G5"), foot("F4")},
                         .ground = {{"buildings", {"F4"}}},
                         .blue_cards = {"cavalry-charge"}});
  CHECK(bench.reach("B5") == 3);
  bench.move("B5", "E5");
  bench.attack("B5", "F5");
  CHECK(bench.dice() == dice);
  bench.roll({Sabres});
  bench.move("B5", "F5");
  CHECK(bench.dice_for("B5", "G5") == dice);
  CHECK(bench.dice_for("B5", "F4") == dice - 1 - 3);
}

TEST_CASE("Under Fire and Hold, foot and guns out of contact stand and fire at +1", "[ecw][cards]") {
  const Bench bench = ordered({.blue = {foot("G7"), {"artillery", "D5"}, foot("H5"), foot("F3", 1, 1, {"pike-heavy"})},
                               .red = {foot("G5")},
                               .blue_cards = {"fire-and-hold"},
                               .reserves = false});
  CHECK(bench.ordered() == NameSet{"G7", "D5", "F3"});
  CHECK(bench.asks(Topic::Attacks));
  CHECK(bench.dice_for("G7", "G5") == 2 + 1);
  CHECK(bench.dice_for("D5", "G5") == 2 + 1);
  CHECK(bench.dice_for("F3", "G5") == 0);
}

TEST_CASE("Under Fire and Hold, foot may leave a stand", "[ecw][cards]") {
  Bench bench = ordered(
      {.blue = {{"trotters", "G6"}}, .red = {foot("G5")}, .red_cards = {"fire-and-hold", "rally"}, .preset = "2.67"});
  bench.declare("G6", "G5");
  bench.say(Verb::FormSquare);
  bench.pick("rally");
  bench.roll({Flag});
  bench.move("G6", "G7");
  bench.end_turn();
  command(bench, "fire-and-hold", {"G5"});
  CHECK(bench.dice_for("G5", "G6") == 1);
  bench.say(Verb::LeaveSquare, "G5");
  CHECK_FALSE(bench.offers(Verb::Move));
  CHECK(bench.dice_for("G5", "G6") == 2 + 1);
}

TEST_CASE("Leadership orders each leader, and at +1 the unit that he stays with", "[ecw][cards]") {
  Bench bench = ordered({.blue = {foot("G6"), {kLeader, "G6"}, foot("F6"), {kLeader, "A5"}},
                         .red = {foot("G5")},
                         .blue_cards = {"leadership"}});
  CHECK(bench.ordered() == NameSet{"G6", "leader G6", "leader A5"});
  CHECK(bench.dice_for("G6", "G5") == 4 + 1);
  bench.move("leader G6", "F6");
  CHECK(bench.dice_for("G6", "G5") == 0);
  CHECK(bench.dice_for("F6", "G5") == 0);
}

TEST_CASE("Push! lets all in contact melee at +1, though not in a bonus attack", "[ecw][cards]") {
  Bench bench = ordered({.blue = {foot("G6"), {"trotters", "A5"}, foot("G7")},
                         .red = {foot("G5"), {"artillery", "B5", 1}, foot("C5")},
                         .blue_cards = {"push"}});
  CHECK(bench.ordered() == NameSet{"G6", "A5"});
  CHECK(bench.asks(Topic::Attacks));
  CHECK(bench.dice_for("G6", "G5") == 4 + 1);
  bench.attack("A5", "B5");
  CHECK(bench.dice() == 3 + 1);
  bench.roll({Sabres});
  bench.move("A5", "B5");
  CHECK(bench.dice_for("A5", "C5") == 3);
  CHECK_THAT(bench.log(), ContainsSubstring("blue play Push!\n"));
}

TEST_CASE("Push! allows no fire, even once the enemy next to a unit has gone", "[ecw][cards]") {
  Bench bench =
      ordered({.blue = {foot("G6"), foot("F6")}, .red = {{"artillery", "G5", 1}, foot("G4")}, .blue_cards = {"push"}});
  bench.attack("G6", "G5");
  bench.roll({Sabres});
  bench.say(Verb::Done);
  CHECK(bench.dice_for("F6", "G4") == 0);
}

TEST_CASE("Rally gives back blocks by arm, up to full strength, and orders those that gain", "[ecw][cards]") {
  Bench bench = dealt({.blue = {foot("G6"), {"mounted-dragoons", "A5"}, {"artillery", "M7"}},
                       .red = {foot("G5")},
                       .blue_cards = {"rally"},
                       .hand = 6,
                       .switches = {{"losses", GENERATE("blocks", "markers", "ratio")}}});
  for (Name unit : Words{"G6", "A5", "M7"}) bench.correct(unit, 1);
  bench.play("rally");
  CHECK(bench.dice() == 6);
  bench.roll({Infantry, Infantry, Infantry, Cavalry, Flag, Sabres});
  CHECK(std::array{bench.blocks("G6"), bench.blocks("A5"), bench.blocks("M7")} == std::array{3, 2, 1});
  CHECK(bench.ordered() == NameSet{"G6", "A5"});
  CHECK(bench.dice_for("G6", "G5") == 4);
}

TEST_CASE("The Lord Is With Us orders by its dice, at +1, and then reshuffles", "[ecw][cards]") {
  Bench bench = dealt({.blue = {foot("G6"), {"trotters", "F6"}, {"artillery", "D5"}, {kLeader, "A5"}},
                       .red = {foot("G5")},
                       .blue_cards = {"the-lord-is-with-us"}});
  bench.play("the-lord-is-with-us");
  CHECK(bench.dice() == 5);
  bench.roll({Infantry, Artillery, Flag, Sabres, Sabres});
  bench.say(Verb::Order, "G6");
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"F6", "D5", "A9", "leader A5"});
  bench.say(Verb::Order, "F6");
  CHECK(bench.offered_pieces(Verb::Order).size() <= 1);
  bench.order({"D5"});
  CHECK(bench.ordered() == NameSet{"G6", "F6", "D5"});
  CHECK(bench.dice_for("G6", "G5") == 4 + 1);
  CHECK(bench.dice_for("F6", "G5") == 3 + 1);
  CHECK(bench.dice_for("D5", "G5") == 2 + 1);
  bench.end_turn();
  CHECK(bench.state.command.discards.size() == 0);
  CHECK(bench.state.command.deck.size() == 68 - 10);
}

TEST_CASE("Counter-Attack copies a Tactic card, and orders nobody with nothing to copy", "[ecw][cards]") {
  Bench bench = dealt({.blue = {{"trotters", "G6"}},
                       .red = {{"trotters", "G5"}},
                       .blue_cards = {"cavalry-charge", "counter-attack", "evade"},
                       .red_cards = {"counter-attack"}});
  const std::string first = GENERATE("cavalry-charge", "counter-attack", "evade");
  bench.play(first);
  CHECK(bench.ordered().size() == (first == "cavalry-charge" ? 1U : 0U));
  bench.end_turn();
  bench.play("counter-attack");
  CHECK(bench.dice_for("G5", "G6") == (first == "cavalry-charge" ? 3 + 1 : 0));
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests::ecw
