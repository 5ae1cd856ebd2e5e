// What sets the troops of each nation apart, and garrisons.

#include <catch_amalgamated.hpp>

#include "tests/core/napoleonic/rules/bench.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

Bench attacking(const Layout& layout, Name attacker = "G6", Name target = "G5") {
  Bench bench = under_orders(layout);
  bench.attack(attacker, target);
  return bench;
}

TEST_CASE("Austrian line and militia go one hex under Force March and Bayonet Charge", "[rules][nations]") {
  const std::string card = GENERATE("force-march", "bayonet-charge");
  const auto [type, hexes] =
      GENERATE(table<std::string, int>({{"austrian/line", 1}, {"austrian/militia", 1}, {"austrian/grenadiers", 2}}));
  CAPTURE(card, type);
  Bench bench({.blue = {{type, "G7"}}, .red = {{kFoot, "G3"}}, .blue_cards = {card}, .reserves = false});
  bench.play(card);
  bench.order({"G7"});
  CHECK(bench.reach("G7") == hexes);
}

TEST_CASE("Prussian line falls back 1, 3 and 5 hexes", "[rules][nations]") {
  const int flags = GENERATE(1, 2, 3);
  Bench bench = attacking({.blue = {{kFoot, "G8"}}, .red = {{"prussian/line", "G7"}}}, "G8", "G7");
  bench.roll(std::vector(flags, Flag));
  CHECK(bench.reach("G7") == 2 * flags - 1);
}

TEST_CASE("Prussian line has its die when it battles back, but not in a First Strike", "[rules][nations]") {
  Bench bench =
      under_orders({.blue = {{kFoot, "G6"}}, .red = {{"prussian/line", "G5"}}, .red_cards = {"first-strike"}});
  bench.declare("G6", "G5");
  Bench striking = bench;
  striking.first_strike();
  CHECK(striking.dice() == 4);
  bench.say(Verb::Stand);
  bench.roll();
  CHECK(bench.roller() == "G5");
  CHECK(bench.dice() == 5);
}

TEST_CASE("Cossacks lose no dice for woods, and yield no banner", "[rules][nations]") {
  CHECK(
      under_orders({.blue = {{"russian/cossacks", "G6"}}, .red = {{kGuns, "G5"}}, .ground = {{"woods", {"G5", "G6"}}}})
          .dice_for("G6", "G5") == 2);
  Bench bench = attacking({.blue = {{kHorse, "G6"}}, .red = {{"russian/cossacks", "G5"}}});
  bench.roll({Cavalry, Cavalry});
  CHECK(bench.blocks("G5") == 0);
  CHECK(bench.banners(kBlue) == 0);
}

TEST_CASE("Rockets throw two dice at 2 to 5 hexes, over anything and into anything", "[rules][nations]") {
  const Bench bench = under_orders({.blue = {{"british/rockets", "E5", 1}},
                                    .red = {{kFoot, "G5"}, {kFoot, "J5"}, {kFoot, "K5"}},
                                    .ground = {{"woods", {"F5"}}, {"buildings", {"G5"}}}});
  CHECK(bench.dice_for("E5", "G5") == 2);
  CHECK(bench.dice_for("E5", "J5") == 2);
  CHECK(bench.dice_for("E5", "K5") == 0);
}

TEST_CASE("Rockets need two symbols to hit, allow no flag to be ignored, and may backfire", "[rules][nations]") {
  Bench bench = attacking({.blue = {{"british/rockets", "G7"}}, .red = {{"french/guards", "G5"}}}, "G7");
  SECTION("one symbol") {
    bench.roll({Infantry});
    CHECK(bench.blocks("G5") == 4);
  }
  SECTION("two") {
    bench.roll({Infantry, Infantry});
    CHECK(bench.blocks("G5") == 3);
  }
  SECTION("a flag") {
    bench.roll({Flag});
    CHECK(bench.ignorable() == 0);
    CHECK(bench.reach("G5") == 1);
  }
  SECTION("two sabres") {
    bench.roll({Sabres, Sabres});
    CHECK(bench.blocks("G7") == 2);
    CHECK(bench.blocks("G5") == 4);
  }
}

TEST_CASE("A battalion mass parks no card", "[rules][nations]") {
  Bench bench = under_orders({.blue = {{kHorse, "G6"}}, .red = {{"austrian/line", "G5"}}});
  bench.declare("G6", "G5");
  bench.say(Verb::FormSquare);
  CHECK(bench.piece("G5").square);
  CHECK(bench.hand(kRed) == 5);
}

TEST_CASE("Each Iron Will counter cancels one flag on a Prussian unit, and is spent", "[rules][nations]") {
  const std::string type = GENERATE("prussian/reserve", "allied/line");
  Bench bench = attacking({.blue = {{kFoot, "G6"}}, .red = {{type, "G5"}}, .settings = [](Scenario& scenario) {
                             scenario.seats[kRed].iron_will = 3;
                           }});
  bench.roll({Flag, Flag});
  REQUIRE(bench.offers(Verb::IronWill) == (type == "prussian/reserve"));
  if (type != "prussian/reserve") return;
  bench.answer({.verb = Verb::IronWill, .value = 2});
  CHECK(bench.where("G5") == "G5");
  CHECK(bench.state.counters[kRed].iron_will == 1);
  CHECK(bench.roller() == "G5");
}

Bench raising(const Words& voids = {}) {
  return Bench({.blue = {{"russian/line", "G7"}, {"russian/light", "E7"}, {"russian/foot-artillery", "I7"}},
                .red = {{kFoot, "G3"}},
                .reserves = false,
                .settings = [&](Scenario& scenario) {
                  scenario.seats[kBlue].mother_russia = true;
                  scenario.seats[kBlue].voids = voids;
                }});
}

void roll_all(Bench& bench, const std::vector<Symbol>& shown) {
  Faces faces{};
  const auto& symbols = bench.question.dice.die.symbols;
  for (const Symbol face : shown) ++faces.at(std::ranges::find(symbols, face) - symbols.begin());
  bench.answer({.verb = Verb::Roll, .tally = bench.question.dice.tally(faces), .faces = faces});
}

TEST_CASE("Mother Russia gives a block, Cossacks or works for each symbol", "[rules][nations]") {
  Bench bench = raising();
  REQUIRE(bench.dice() == 5);
  roll_all(bench, {Infantry, Infantry, Artillery, Cavalry, Sabres});
  CHECK(bench.offered_pieces(Verb::Strengthen) == NameSet{"G7", "I7"});
  bench.say(Verb::Strengthen, "G7");
  bench.say(Verb::Strengthen, "I7");
  CHECK_FALSE(bench.offers(Verb::Strengthen));
  CHECK((bench.blocks("G7") == 4 && bench.blocks("I7") == 4));
  bench.say(Verb::Dig, "E7");
  CHECK(std::popcount(bench.state.dug[0].edges) == 2);
  const auto raise_at = [&](Name hex) {
    return Answer{.verb = Verb::Raise, .piece = bench.id("Cossacks"), .hex = bench.hex(hex)};
  };
  CHECK_FALSE(bench.question.allows(raise_at("G5")));
  bench.answer(raise_at("H7"));
  CHECK(bench.blocks("Cossacks") == 2);
  CHECK(bench.asks(Topic::PlayCard));
}

TEST_CASE("In that roll a flag stands for anything that the scenario has not voided", "[rules][nations]") {
  Bench bench = raising({"sabres", "cavalry"});
  roll_all(bench, {Flag, Sabres, Sabres, Cavalry, Cavalry});
  CHECK(bench.offered_pieces(Verb::Strengthen) == NameSet{"E7", "G7", "I7"});
  CHECK_FALSE((bench.offers(Verb::Dig) || bench.offers(Verb::Raise)));
}

TEST_CASE("Guerrillas cancel a card unless sabres save it, and the counter goes either way", "[rules][nations]") {
  const bool saved = GENERATE(true, false);
  Bench bench({.blue = {{kFoot, "G7"}, {kFoot, "F7"}},
               .red = {{"spanish/line", "G3"}},
               .blue_cards = {"scout-centre"},
               .settings = [](Scenario& scenario) { scenario.seats[kRed].guerrillas = 1; }});
  bench.play("scout-centre");
  bench.say(Verb::SendGuerrillas);
  bench.roll(saved ? std::vector{Sabres} : std::vector<Symbol>{});
  CHECK(bench.state.counters[kRed].guerrillas == 0);
  CHECK((bench.offers(Verb::Order) || bench.offers(Verb::Move)) == saved);
  if (saved) return;
  REQUIRE(bench.asks(Topic::Draw));
  bench.answer(Answer(bench.question.options.front()));
  CHECK(bench.state.turn == 2);
  CHECK(bench.hand(kBlue) == 5);
}

TEST_CASE("After a Scout a guerrilla counter, or a banner under time pressure, may be taken with one card",
          "[rules][nations]") {
  const Verb verb = GENERATE(Verb::TakeCounter, Verb::TakeBanner);
  Bench bench({.blue = {{kFoot, "G7"}},
               .red = {{kFoot, "G3"}},
               .blue_cards = {"scout-centre"},
               .settings = [&](Scenario& scenario) {
                 scenario.seats[kBlue].guerrillas = verb == Verb::TakeCounter ? 0 : kNone;
                 scenario.seats[kBlue].time_pressure = verb == Verb::TakeBanner;
               }});
  bench.play("scout-centre");
  while (!bench.asks(Topic::Scout)) bench.say(Verb::Done);
  bench.say(verb);
  bench.answer(Answer(bench.question.options.front()));
  CHECK(bench.state.turn == 2);
  CHECK(bench.state.counters[kBlue].guerrillas == (verb == Verb::TakeCounter ? 1 : 0));
  CHECK(bench.banners(kBlue) == (verb == Verb::TakeBanner ? 1 : 0));
}

Bench with_garrison() {
  Bench bench = under_orders({.blue = {{kFoot, "G6"}, {kFoot, "F5"}},
                              .red = {{"french/militia", "G5"}},
                              .ground = {{"buildings", {"G6"}}},
                              .blue_cards = {"assault-centre", "assault-centre"},
                              .red_cards = {"attack-centre"},
                              .switches = {{"garrisons", "on"}}});
  bench.answer({.verb = Verb::Garrison, .piece = bench.id("G6"), .hex = bench.hex("G7")});
  return bench;
}

TEST_CASE("Infantry leaves a garrison at no cost, which cannot fight in that turn", "[rules][garrisons]") {
  Bench bench = with_garrison();
  bench.say(Verb::Done);
  CHECK(bench.blocks("G6") == 4);
  CHECK(bench.where("Garrison") == "G6");
  CHECK(bench.blocks("Garrison") == 1);
  CHECK_FALSE(bench.offers(Verb::Attack, "Garrison"));
  CHECK_FALSE(
      under_orders({.blue = {{kFoot, "G6", 1}}, .ground = {{"buildings", {"G6"}}}, .switches = {{"garrisons", "on"}}})
          .offers(Verb::Garrison));
  CHECK_FALSE(under_orders({.blue = {{kFoot, "G6"}}, .ground = {{"woods", {"G6"}}}, .switches = {{"garrisons", "on"}}})
                  .offers(Verb::Garrison));
}

TEST_CASE("A garrison falls to an infantry symbol, a flag or anyone's sabres, and yields no banner",
          "[rules][garrisons]") {
  Bench bench = with_garrison();
  bench.end_turn();
  bench.play("attack-centre");
  bench.order({"G5"});
  bench.attack("G5", "Garrison");
  bench.roll({GENERATE(Infantry, Flag, Sabres)});
  CHECK_FALSE(bench.piece("Garrison").in_play());
  CHECK(bench.banners(kRed) == 0);
}

TEST_CASE("An ordered garrison has one die and no move, and a friend who enters relieves it", "[rules][garrisons]") {
  Bench bench = with_garrison();
  bench.end_turn();
  bench.pass();
  bench.play("assault-centre");
  bench.order({"Garrison", "G6"});
  CHECK(bench.offered_hexes("Garrison").empty());
  CHECK(bench.dice_for("Garrison", "G5") == 1);
  bench.move("G6", "G6");
  CHECK_FALSE(bench.piece("Garrison").in_play());
  CHECK(bench.blocks("G6") == 4);
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
