// The starters' turns, and what every game's tools make of them.

#include "core/features/assessor/pages/pages.hpp"
#include "core/features/print/pages.hpp"
#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

Bench starter(std::string_view game, Options options = {.real_dice = {true, true}}) {
  options.mode = Mode::Table;
  return Bench(built_in_scenario(fmt::format("{}-intro", game)), options);
}

TEST_CASE("A plain attack takes five taps at most, with the app's dice", "[rulebook]") {
  const char* game = GENERATE(from_range(kStarters));
  CAPTURE(game);
  Bench bench = starter(game, {.seed = 1});
  const auto is_attack = [](const Answer& answer) { return answer.verb == Verb::Attack; };
  while (std::ranges::none_of(bench.match().question().options, is_attack)) bench.tap({"Done"});
  const Answer attack = *std::ranges::find_if(bench.match().question().options, is_attack);
  const Setting& setting = bench.match().setting();
  int taps = 0;
  for (const std::string& label : {setting.profiles[attack.piece].name, setting.rules.actions[attack.item].label(),
                                   setting.profiles[attack.target].name, std::string("Roll")}) {
    if (bench.offers(label)) ++taps, bench.tap({label});
  }
  CHECK((taps >= 2 && taps <= 5));
  CHECK(bench.state().stack.empty());
  CHECK(std::ranges::any_of(bench->log(), [](const Report& report) { return !report.dice.empty(); }));
}

TEST_CASE("Twelve Hits: the table may fire with a unit that has moved, and the battle lasts fifteen turns",
          "[rulebook]") {
  Bench bench = starter("hits");
  bench.tap({"Done", "The Buffs", "Picardie", "Moved this turn=Yes"});
  CHECK_FALSE(bench.scene().prompt.refusal.empty());
  CHECK(bench.tap({"Do it anyway", "6"}).track("Picardie", "hits") == 6);
  bench.pass_until("French: who holds").tap({"The crossroads=French", "Done"});
  CHECK((bench.state().turn == 15 && bench.state().winner == 1));
}

TEST_CASE("Spear and Shield: four units lost, or the general's, loses", "[rulebook]") {
  Bench bench = starter("elements", {.seed = 1});
  const Setting& setting = bench.match().setting();
  const int tag = place_named(setting.rules.all_tags, "general");
  const bool general = GENERATE(false, true);
  int lost = 0;
  for (const HolderId unit : setting.profiles[setting.army(0)].units) {
    if (setting.profiles[unit].tags[tag] == general && !bench.scene().over) ++lost, bench->set_strength(unit, 0);
  }
  CHECK((lost == (general ? 1 : 4) && bench.state().winner == 1));
}

TEST_CASE("Brigade: an order gives up to three moves, and a failure or a blunder ends them", "[rulebook]") {
  const auto [roll, says] = GENERATE(std::pair("8", "1 move"), std::pair("7", "1 move"), std::pair("6", "2 moves"),
                                     std::pair("5", "3 moves"), std::pair("2", "3 moves"));
  Bench bench = starter("brigades");
  CHECK_THAT(bench.tap({"Grenadiers", roll}).log(),
             ContainsSubstring(fmt::format("Grenadiers may make {} of 9", says)));
  CHECK(bench.tap({"Loyalists", "9"}).scene().step == "Fire");
  bench->undo();
  CHECK_THAT(bench.tap({"12", "1"}).log(), ContainsSubstring("A blunder! The unit runs back two moves."));
  CHECK(bench.scene().step == "Fire");
}

TEST_CASE("Brigade: half of a brigade shaken or gone breaks it, and its army", "[rulebook]") {
  Bench bench = starter("brigades");
  bench->set_strength(bench.id("Delawares"), 0);
  CHECK_FALSE(bench.correct({"Virginians", "Casualties=3"}).scene().over);
  CHECK(bench.correct({"County Militia", "Casualties=2"}).state().winner == 0);
  CHECK_THAT(bench.log(), ContainsSubstring("The Continental brigade is broken"));
}

TEST_CASE("Retinue: a failed test ends the side's turn, and the battered try to rally", "[rulebook]") {
  Bench bench = starter("retinue");
  const int first = bench.scene().prompt.seat;
  bench.correct({"Cheshire Bows", "Battered=Yes"}).tap({"Town Bills", "Move", "4"});
  CHECK(bench.scene().prompt.seat != first);
  const bool rallies = GENERATE(false, true);
  CHECK(bench.tap({rallies ? "5" : "4"}).is("Cheshire Bows", "battered") != rallies);
}

TEST_CASE("Platoon: the bag has a token for each unit, and a pinned unit must test", "[rulebook]") {
  Bench bench = starter("platoon");
  std::array<int, kSides> goes{};
  while (bench.state().turn == 1) ++goes[bench.scene().prompt.seat], bench.tap({"Done"});
  const Setting& setting = bench.match().setting();
  for (int side = 0; side < kSides; ++side) CHECK(goes[side] == std::ssize(setting.profiles[setting.army(side)].units));

  bench.pass_until("British").correct({"Vickers", "Pins=2"});
  const bool passes = GENERATE(false, true);
  CHECK(bench.tap({"Vickers", "Run", passes ? "7" : "8"}).track("Vickers", "pins") == (passes ? 1 : 2));
  CHECK(bench.log().contains("Vickers may run 12 inches.") == passes);
}

TEST_CASE("House rules lie over a starter by id", "[rulebook]") {
  const std::string rules = R"(kind = "house-rules"
game = "hits"
name = "Ours"
[rules]
types.infantry.fire = 1
facts.smoke.ask = "Smoke"
actions.fire.steps.damage.factors.smoke = { when = "smoke", add = -2, before = "cover" }
)";
  Bench bench = starter("hits", {.real_dice = {true, true}, .house_rules = rules});
  // (6 + 1 − 2) / 2, rounded up.
  bench.tap({"Done", "The Buffs", "Picardie", "Smoke=Yes", "Target in cover=Yes", "Roll", "6"}).reload();
  CHECK(bench.track("Picardie", "hits") == 3);
  CHECK(chance_of(typed_odds("hits", {{"action", "fire"}, {"unit", "infantry"}, {"target", "cavalry"}},
                             {.house_rules = rules}),
                  "target.hits", 7) == near(1 / 6.0));
  CHECK_THAT(fault_in(replaced(rules, R"(when = "smoke")", R"(when = "smok")")),
             ContainsSubstring("Line 7: `smok` is not known. Did you mean `smoke`?"));
}

TEST_CASE("Rules that are added in mid-battle are saved, and can be undone", "[rulebook]") {
  Bench bench = starter("hits");
  bench.tap({"Done", "The Buffs", "Picardie", "Roll", "4"});
  const State before = bench.state();
  const std::string past = bench.log();
  bench.revise(R"(
tracks.powder = { up_to = 3, start = 3 }
states.dry = {}
facts.wet = {}
actions.fire.steps.damage.factors.wet = { when = "wet", add = -1, before = "type" }
actions.fire.steps.burn = { take = { "unit.powder" = 2 }, before = "damage" }
actions.resupply.steps.fill = { set = { "unit.powder" = 3 }, clear = ["unit.dry"] }
phases.fire.actions = ["fire", "resupply"]
triggers.dry = { when = "unit.powder <= 1", mark = ["unit.dry"] }
)");
  bench.reload().tap({"Royal Scots", "Fire", "Picardie", "Wet=Yes", "Roll"}).reload().tap({"4"}).reload();
  CHECK((bench.track("Picardie", "hits") == 7 && bench.track("Royal Scots", "powder") == 1));
  CHECK((bench.is("Royal Scots", "dry") && bench.track("The Buffs", "powder") == 3));
  CHECK(bench.log().starts_with(past));
  CHECK_FALSE(bench.pass_until("British: fire", 2).tap({"Royal Scots", "Resupply"}).reload().is("Royal Scots", "dry"));
  while (std::ssize(bench.match().setting().rules.tracks) > 1) bench->undo();
  CHECK(bench.state() == before);
  CHECK_THROWS_AS(bench.revise(R"(actions.fire.by = "unit.rang > 0")"), InputError);
  CHECK(bench.state() == before);
}

TEST_CASE("The wrong attacker or target keeps the dice", "[rulebook]") {
  SECTION("real dice") {
    Bench bench = starter("hits");
    bench.tap({"Done", "The Buffs", "Picardie", "Roll", "5"}).correct({"Wrong target", "Navarre"});
    CHECK((bench.track("Picardie", "hits") == 0 && bench.track("Navarre", "hits") == 5));
    CHECK(bench.correct({"Wrong attacker", "Rifles"}).reload().track("Navarre", "hits") == 3);
    bench->undo();
    CHECK(bench.track("Navarre", "hits") == 5);
  }
  SECTION("the app's dice") {
    Bench bench = starter("hits", {.seed = GENERATE(1U, 2U, 3U)});
    const int die = bench.tap({"Done", "The Buffs", "Picardie", "Roll"}).track("Picardie", "hits");
    CHECK(bench.correct({"Wrong attacker", "Rifles"}).track("Picardie", "hits") == std::max(die - 2, 0));
  }
  SECTION("another number of dice is asked for again") {
    Bench bench = starter("brigades");
    bench.tap({"Done", "23rd Foot", "Delawares", "Roll", "0"}).correct({"Wrong attacker", "Grenadiers"});
    CHECK(bench.question().starts_with("British: roll 4d6."));
  }
}

TEST_CASE("The history has who did what, and survivors bring their hits", "[rulebook]") {
  Bench bench = starter("hits");
  bench.tap({"Done", "The Buffs", "Picardie", "Roll", "6", "Royal Scots", "Picardie", "Roll", "6"});
  bench.tap({"Rifles", "Navarre", "Roll", "6"});
  const History history = bench->history().value();
  CHECK((history.muster[4].started == 12 && history.muster[4].left == 0 && history.muster[5].left == 8));
  const auto destroyed = std::ranges::find(history.deeds, Deed::Kind::Destroyed, &Deed::kind);
  CHECK((destroyed->unit == bench.id("Picardie") && destroyed->other == bench.id("Royal Scots")));
  CHECK_THAT(assessor::report_page(*bench, "A test"), ContainsSubstring("Picardie"));

  const auto next = bench->with_survivors({12, 12, 12, 12, 0, 8, 12, 12}, 1);
  const Scene scene = read_save_file(write_save_file(*next, "Next")).battle->scene();
  CHECK((scene.pieces.size() == 7 && scene.pieces[4].name == "Navarre" && scene.pieces[4].figure_words == "4 hits"));
}

TEST_CASE("Hits that a unit comes with are not losses of this battle", "[rulebook]") {
  Bench bench(replaced(std::string(built_in_scenario("hits-intro")), R"("Navarre",)", R"("Navarre", hits = 5,)"));
  const Muster unit = bench.reload()->history().value().muster[bench.id("Navarre")];
  CHECK((bench.track("Navarre", "hits") == 5 && unit.started == 7 && unit.left == 7));
}

TEST_CASE("The reference is in English", "[rulebook]") {
  std::vector<std::string> rulebooks = collected(kStarters, rulebook_with_scenarios);
  rulebooks.append_range(collected(kTestGames, test_game));
  for (const std::string& rulebook : rulebooks) {
    const Bench bench(rulebook);
    for (const ReferenceSection& section : bench->reference().sections) {
      for (const auto& [term, text] : section.lines) {
        for (const char* fault : {"{", "}", "|", "=", "<", ">", "*", "_", "/", "unit.", "target.", "the the ", "the a ",
                                  " ,", "  ", "something else"})
          CHECK_THAT(replaced(replaced(text + " ", ". ", " "), ".”", "”"), !ContainsSubstring(fault));
      }
    }
    for (const print::Sheet& sheet : print::sheets_for(*bench)) CHECK_FALSE(sheet.make(*bench).empty());
  }
  const auto printed = [](const char* game) {
    const Bench bench = starter(game);
    return print::sheets_for(*bench).at(0).make(*bench);
  };
  CHECK_THAT(printed("hits"), ContainsSubstring("Halve, rounding up, if the target is cavalry."));
  CHECK_THAT(printed("elements"), ContainsSubstring("lost units is general"));
  CHECK_THAT(printed("brigades"), ContainsSubstring("Roll as many d6 as the hits"));
  CHECK_THAT(printed("retinue"),
             ContainsSubstring("Roll 10d6") && ContainsSubstring("“The defenders”; otherwise “The attackers”"));
}

}  // namespace
}  // namespace adjutant::rulebook
