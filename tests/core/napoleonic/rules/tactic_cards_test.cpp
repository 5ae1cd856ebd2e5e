// The effect of each Tactic card that orders troops.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

Bench playing(Name card, Layout layout) {
  layout.blue_cards = {card};
  Bench bench(layout);
  bench.play(card);
  return bench;
}

/// The dice of a unit that starts at E5, goes `hexes` along its row, and attacks guns `range` further on.
int dice_under(Name card, Name type, int hexes, int range, int blocks = 0) {
  const auto along = [](int steps) { return std::string{static_cast<char>('E' + steps), '5'}; };
  Bench bench =
      playing(card, {.blue = {{type, "E5", blocks}}, .red = {{kGuns, along(hexes + range)}}, .reserves = false});
  if (bench.asks(Topic::Section)) bench.answer({.verb = Verb::Section, .value = Centre});
  if (hexes > 0) bench.move("E5", along(hexes));
  return bench.dice_for("E5", along(hexes + range));
}

int reach_under(Name card, Name type) { return playing(card, {.blue = {{type, "G5"}}}).reach("G5"); }

TEST_CASE("The cards for one kind of troops order up to four of them, anywhere", "[rules][tactics]") {
  const Layout army{.blue = {{kFoot, "B7"},
                             {kFoot, "D7"},
                             {kFoot, "F7"},
                             {kFoot, "L7"},
                             {kHorse, "B5"},
                             {kHorse, "D5"},
                             {kHorse, "L5"},
                             {kGuns, "B3"},
                             {kGuns, "D3"},
                             {kGuns, "F3"},
                             {"french/horse-artillery", "H3"},
                             {"french/horse-artillery", "J3"},
                             {kLeader, "G8"}}};
  const auto [card, troops] = GENERATE(table<std::string, NameSet>({
      {"bayonet-charge", {"A9", "B7", "D7", "F7", "L7"}},
      {"bombard", {"B3", "D3", "F3", "H3", "J3"}},
      {"cavalry-charge", {"B5", "D5", "L5", "H3", "J3"}},
      {"fire-and-hold", {"A9", "B7", "D7", "F7", "L7", "B3", "D3", "F3", "H3", "J3"}},
  }));
  CAPTURE(card);
  Bench bench = playing(card, army);
  CHECK(bench.offered_pieces(Verb::Order) == troops);
  while (bench.offers(Verb::Order)) bench.answer(Answer(bench.question.options.front()));
  CHECK(bench.ordered().size() == 4);
}

TEST_CASE("A player with none of a card's troops orders any one unit, with none of its benefits", "[rules][tactics]") {
  const auto [card, type, reach] = GENERATE(table<std::string, std::string, int>({
      {"bayonet-charge", "french/guard-light-cavalry", 3},
      {"bombard", kFoot, 1},
      {"cavalry-charge", kGuns, 1},
      {"fire-and-hold", kHorse, 3},
      {"force-march", kGuns, 1},
      {"leadership", kFoot, 1},
  }));
  CAPTURE(card);
  Bench bench = playing(card, {.blue = {{type, "G6"}, {type, "A9"}}, .red = {{kGuns, "G5"}}, .reserves = false});
  CHECK(bench.offered_pieces(Verb::Order) == NameSet{"G6", "A9"});
  bench.say(Verb::Order, "G6");
  CHECK(bench.offered_pieces(Verb::Move) == NameSet{"G6"});
  CHECK(bench.reach("G6") == reach);
  CHECK(bench.dice_for("G6", "G5") == 4);
}

TEST_CASE("Bayonet Charge: two hexes and a melee, no fire, and a die more for the Guard", "[rules][tactics]") {
  CHECK(reach_under("bayonet-charge", kFoot) == 2);
  CHECK(dice_under("bayonet-charge", kFoot, 2, 1) == 4);
  CHECK(dice_under("bayonet-charge", "french/light", 2, 1) == 4);
  CHECK(dice_under("bayonet-charge", "french/grenadiers", 2, 1) == 5);
  CHECK(dice_under("bayonet-charge", "french/young-guard", 2, 1) == 5 + 1);
  CHECK(dice_under("bayonet-charge", "french/guards", 0, 1) == 6 + 1);
  CHECK(dice_under("bayonet-charge", "british/guards", 1, 1) == 6 + 1);
  CHECK(dice_under("bayonet-charge", kFoot, 0, 2) == 0);
}

TEST_CASE("Ground still binds a unit under a Tactic card", "[rules][tactics]") {
  Bench bench =
      playing("bayonet-charge", {.blue = {{kFoot, "E5"}}, .red = {{kGuns, "F4"}}, .ground = {{"woods", {"F5"}}}});
  CHECK_FALSE(bench.offered_hexes("E5").contains("G5"));
  bench.move("E5", "F5");
  CHECK(bench.dice_for("E5", "F4") == 0);
}

TEST_CASE("Bombard: three hexes, or two dice more and three for the Guard", "[rules][tactics]") {
  CHECK(reach_under("bombard", kGuns) == 3);
  CHECK(reach_under("bombard", "french/horse-artillery") == 3);
  CHECK(dice_under("bombard", kGuns, 0, 1) == 4 + 2);
  CHECK(dice_under("bombard", kGuns, 0, 5) == 1 + 2);
  CHECK(dice_under("bombard", "french/guard-foot-artillery", 0, 2) == 3 + 3);
  CHECK(dice_under("bombard", "french/guard-foot-artillery", 0, 1) == 4 + 1 + 3);
  CHECK(dice_under("bombard", "french/horse-artillery", 1, 2) == 0);
}

TEST_CASE("No card makes a shot where the unit has none", "[rules][tactics]") {
  CHECK(dice_under("bombard", kGuns, 0, 5, 1) == 0);
  Bench bench = playing("leadership", {.blue = {{"spanish/line", "D5", 3}, {kLeader, "D5"}}, .red = {{kGuns, "G5"}}});
  bench.move("D5", "E5");
  CHECK(bench.dice_for("D5", "G5") == 0);
}

TEST_CASE("Cavalry Charge: a die more, two for the Guard, three hexes for heavies, nothing for guns",
          "[rules][tactics]") {
  CHECK(reach_under("cavalry-charge", kHorse) == 3);
  CHECK(reach_under("cavalry-charge", "french/cuirassiers") == 3);
  CHECK(reach_under("cavalry-charge", "french/horse-artillery") == 2);
  CHECK(dice_under("cavalry-charge", kHorse, 3, 1) == 4 + 1);
  CHECK(dice_under("cavalry-charge", "british/heavy-cavalry", 3, 1) == 4 + 1);
  CHECK(dice_under("cavalry-charge", "french/guard-light-cavalry", 0, 1) == 4 + 2);
  CHECK(dice_under("cavalry-charge", "french/guard-heavy-cavalry", 3, 1) == 5 + 2);
  CHECK(dice_under("cavalry-charge", "french/guard-horse-artillery", 0, 2) == 2);
}

TEST_CASE("Cavalry Charge gives nothing into or out of any kind of town", "[rules][tactics]") {
  const std::string town = GENERATE("buildings", "windmill", "walled-farm", "church", "castle");
  const std::string hex = GENERATE("G5", "G6");
  const Bench bench =
      playing("cavalry-charge",
              {.blue = {{"french/guard-heavy-cavalry", "G6"}}, .red = {{kGuns, "G5"}}, .ground = {{town, {hex}}}});
  CHECK(bench.dice_for("G6", "G5") == 5 - 3);
}

TEST_CASE("A card's die lasts through a bonus attack, except for Cold Steel", "[rules][tactics]") {
  const auto [card, dice] =
      GENERATE(table<std::string, int>({{"cavalry-charge", 5}, {"elan", 5}, {"leadership", 5}, {"cold-steel", 4}}));
  CAPTURE(card);
  Bench bench = playing(card, {.blue = {{kHorse, "G6"}, {kLeader, "G6"}}, .red = {{kGuns, "G5", 1}, {kGuns, "G4"}}});
  if (card == "elan") bench.roll({Cavalry});
  bench.attack("G6", "G5");
  CHECK(bench.dice() == 5);
  bench.roll({Sabres});
  bench.move("G6", "G5");
  CHECK(bench.dice_for("G6", "G4") == dice);
}

TEST_CASE("Élan: a symbol orders its arm, a flag anyone, and sabres nobody", "[rules][tactics]") {
  Bench bench =
      playing("elan", {.blue = {{kFoot, "E5"}, {kLeader, "E5"}, {kHorse, "B7"}, {kHorse, "C7"}, {kGuns, "L7"}},
                       .red = {{kFoot, "G5"}}});
  CHECK(bench.dice() == 5);
  SECTION("symbols") {
    bench.roll({Infantry, Cavalry, Sabres});
    CHECK(bench.offered_pieces(Verb::Order) == NameSet{"E5", "A9", "B7", "C7"});
    bench.say(Verb::Order, "E5");
    CHECK(bench.offered_pieces(Verb::Order) == NameSet{"B7", "C7"});
    bench.order({"B7"});
    CHECK(bench.dice_for("E5", "G5") == 5 + 1);
  }
  SECTION("a flag") {
    bench.roll({Infantry, Flag});
    bench.say(Verb::Order, "E5");
    CHECK(bench.offered_pieces(Verb::Order) == NameSet{"leader E5", "A9", "B7", "C7", "L7"});
    bench.say(Verb::Order, "leader E5");
    CHECK(bench.reach("leader E5") == 3);
  }
}

TEST_CASE("Fire and Hold: a die more for those clear of the enemy, with no move and no melee", "[rules][tactics]") {
  const Bench bench = playing("fire-and-hold", {.blue = {{kFoot, "E5"}, {kGuns, "J5"}, {kFoot, "G6"}},
                                                .red = {{kFoot, "G5"}, {kLeader, "D5"}}});
  CHECK(bench.ordered() == NameSet{"E5", "J5", "A9"});
  CHECK(bench.asks(Topic::Attacks));
  CHECK(bench.dice_for("E5", "G5") == 5 + 1);
  CHECK(bench.dice_for("J5", "G5") == 2 + 1);
  CHECK(bench.dice_for("E5", "leader D5") == 0);
}

TEST_CASE("Force March orders all the infantry of one section", "[rules][tactics]") {
  Bench bench = playing("force-march", {.blue = {{kFoot, "E7"},
                                                 {kFoot, "F7"},
                                                 {kFoot, "G7"},
                                                 {kFoot, "H7"},
                                                 {kFoot, "I7"},
                                                 {kFoot, "J7"},
                                                 {kHorse, "G8"},
                                                 {kLeader, "F8"}}});
  bench.answer({.verb = Verb::Section, .value = Centre});
  CHECK(bench.ordered() == NameSet{"E7", "F7", "G7", "H7", "I7"});
  CHECK(bench.reach("G7") == 2);
}

TEST_CASE("Force March: light, grenadier, Guard and led units fight after two hexes", "[rules][tactics]") {
  for (Name type :
       Words{"french/light", "british/rifles", "spanish/grenadiers", "french/guards", "french/young-guard"}) {
    CAPTURE(type);
    CHECK(dice_under("force-march", type, 2, 1) > 0);
    CHECK(dice_under("force-march", type, 2, 2) > 0);
  }
  CHECK(dice_under("force-march", kFoot, 1, 1) == 4);
  CHECK(dice_under("force-march", kFoot, 2, 1) == 0);
  CHECK(dice_under("force-march", "french/militia", 2, 1) == 0);

  Bench led =
      playing("force-march", {.blue = {{kFoot, "G8"}, {kLeader, "G8"}}, .red = {{kGuns, "G5"}}, .reserves = false});
  led.move("G8", "G6");
  CHECK(led.dice_for("G8", "G5") == 4);
}

TEST_CASE("Cold Steel: all who touch the enemy melee with a die more, and do nothing else", "[rules][tactics]") {
  Bench bench =
      playing("cold-steel",
              {.blue = {{kFoot, "G6"}, {kHorse, "F6"}, {kGuns, "F5"}, {kFoot, "H5"}, {kFoot, "G4"}, {kFoot, "G7"}},
               .red = {{kGuns, "G5", 1}, {kFoot, "I7"}}});
  CHECK(bench.ordered() == NameSet{"G6", "F6", "F5", "H5", "G4"});
  CHECK(bench.asks(Topic::Attacks));
  for (Name unit : bench.ordered()) CHECK(bench.dice_for(unit, "G5") == 4 + 1);
  bench.attack("H5", "G5");
  bench.roll({Sabres});
  bench.move("H5", "G5");
  CHECK(bench.dice_for("G6", "I7") == 0);
}

TEST_CASE("La Grande Manoeuvre: four pieces go four hexes, or one unit has a plain order", "[rules][tactics]") {
  Bench bench = playing("grande-manoeuvre", {.blue = {{kGuns, "G6"}, {kFoot, "B5"}, {kLeader, "B5"}, {kHorse, "L5"}},
                                             .red = {{kFoot, "G5"}}});
  SECTION("the manoeuvre") {
    bench.say(Verb::Done);
    for (Name piece : Words{"G6", "B5", "leader B5", "L5"}) bench.say(Verb::Order, piece);
    for (Name piece : bench.ordered()) CHECK(bench.reach(piece) == 4);
    CHECK(bench.dice_for("G6", "G5") == 0);
  }
  SECTION("one unit") {
    bench.say(Verb::OneUnit);
    CHECK_FALSE(bench.offers(Verb::Order, "leader B5"));
    bench.say(Verb::Order, "G6");
    CHECK(bench.reach("G6") == 1);
    CHECK(bench.dice_for("G6", "G5") == 4);
  }
}

TEST_CASE("Leadership orders every leader, and with a die more the unit that he stays with", "[rules][tactics]") {
  Bench bench = playing(
      "leadership", {.blue = {{kFoot, "G6"}, {kLeader, "G6"}, {kFoot, "F6"}, {kLeader, "E8"}}, .red = {{kGuns, "G5"}}});
  CHECK(bench.ordered() == NameSet{"G6", "leader G6", "leader E8"});
  SECTION("he moves with it") {
    bench.move("G6", "H5");
    CHECK(bench.where("leader G6") == "H5");
    CHECK_FALSE(bench.offers(Verb::Move, "leader G6"));
    CHECK(bench.dice_for("G6", "G5") == 4 + 1);
  }
  SECTION("he leaves it for another") {
    bench.move("leader G6", "F6");
    CHECK_FALSE(bench.offers(Verb::Move, "G6"));
    bench.move("leader E8", "G6");
    CHECK(bench.dice_for("G6", "G5") == 0);
    CHECK(bench.dice_for("F6", "G5") == 0);
  }
}

TEST_CASE("Rally gives a block back for each symbol, and orders those who gain", "[rules][tactics]") {
  Bench bench({.blue = {{kFoot, "E5"}, {kFoot, "B7"}, {kHorse, "L7"}, {kGuns, "K7"}, {kHorse, "J7"}},
               .red = {{kFoot, "G5"}},
               .blue_cards = {"rally"}});
  for (const auto& [unit, blocks] : {std::pair{"E5", 1}, {"B7", 3}, {"L7", 3}, {"K7", 1}, {"J7", 0}, {"G5", 1}}) {
    bench.correct(unit, blocks);
  }
  bench.play("rally");
  CHECK(bench.dice() == 5);
  bench.roll({Infantry, Infantry, Cavalry, Cavalry, Flag});
  CHECK(bench.offered_pieces(Verb::Rally) == NameSet{"E5", "B7"});
  bench.say(Verb::Rally, "E5");
  bench.say(Verb::Rally, "E5");
  CHECK(bench.blocks("E5") == 3);
  CHECK(bench.blocks("L7") == 4);
  CHECK(bench.blocks("J7") == 0);
  CHECK(bench.ordered() == NameSet{"E5", "L7"});
  CHECK(bench.dice_for("E5", "G5") == 3 + 1);
}

TEST_CASE("Short Supply sends a unit and its leader to its own baseline, where its owner likes", "[rules][tactics]") {
  Bench bench = playing("short-supply", {.blue = {{kFoot, "G6"}},
                                         .red = {{kFoot, "G5"}, {kLeader, "G5"}, {kFoot, "F1"}, {kLeader, "B4"}}});
  CHECK(bench.offered_pieces(Verb::Relocate) == NameSet{"G6", "A9", "G5", "F1", "M1"});
  SECTION("an enemy") {
    bench.say(Verb::Relocate, "G5");
    CHECK(bench.question.seat == kRed);
    CHECK(bench.offered_hexes("G5") == NameSet{"E1", "G1", "H1", "I1"});
    bench.move("G5", "H1");
    CHECK(bench.where("leader G5") == "H1");
  }
  SECTION("a friend") {
    bench.say(Verb::Relocate, "G6");
    bench.move("G6", "G9");
  }
  CHECK(bench.asks(Topic::Draw));
}

TEST_CASE("Short Supply uses the next row when the baseline has no room", "[rules][tactics]") {
  Bench bench =
      playing("short-supply", {.red = {{kFoot, "G5"}, {kFoot, "E1"}}, .ground = {{"lake", {"F1", "G1", "H1", "I1"}}}});
  bench.say(Verb::Relocate, "G5");
  CHECK(bench.offered_hexes("G5") == NameSet{"E2", "F2", "G2", "H2"});
}

TEST_CASE("Short Supply counts a unit's own hex as free, and not a lone leader's", "[rules][tactics]") {
  Bench bench = playing("short-supply", {.red = {{kFoot, "G1"}, {kLeader, "H1"}}});
  bench.say(Verb::Relocate, "G1");
  CHECK(bench.offered_hexes("G1") == NameSet{"E1", "F1", "G1", "I1"});
}

TEST_CASE("Short Supply cannot pick a square", "[rules][tactics]") {
  Bench bench =
      under_orders({.blue = {{kHorse, "G6"}}, .red = {{kFoot, "G5"}}, .red_cards = {"scout-left", "short-supply"}});
  bench.declare("G6", "G5");
  bench.form_square();
  bench.roll();
  bench.roll();
  bench.end_turn();
  bench.play("short-supply");
  CHECK(bench.offered_pieces(Verb::Relocate) == NameSet{"G6", "A9", "M1"});
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
