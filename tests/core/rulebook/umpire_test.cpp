// The Umpire, and the parts of the language that it was the first to need.

#include "core/features/assessor/pages/pages.hpp"
#include "core/features/print/pages.hpp"
#include "tests/core/rulebook/seen_by.hpp"

namespace adjutant::rulebook {
namespace {

/// With everybody on the field.
Bench maida(Options options = {.mode = Mode::Table}) {
  options.switches.try_emplace("reinforcements", "off");
  options.switches.try_emplace("weather", "off");
  return Bench(built_in_scenario("umpire-intro"), options);
}

Fight odds(const std::string& keys) {
  Fight::Answers answers;
  for (const std::string& word : split(keys, ' ')) answers[split(word, '=')[0]] = split(word, '=')[1];
  return typed_odds("umpire", answers);
}

/// The chance that 2d6 show this or more.
double at_least(int score) {
  int ways = 0;
  for (int dice = 0; dice < 36; ++dice) ways += static_cast<int>(dice / 6 + dice % 6 + 2 >= score);
  return ways / 36.0;
}

TEST_CASE("A volley goes by the men, and a unit of any size starts fresh", "[rulebook][umpire]") {
  // 9 rounds a man, 10 hits in a thousand, and a quarter more for a first volley: 67.5 from 600 men, on a 7.
  const Fight fight = odds("action=volley unit=line target=line unit.men=600 target.men=600 range=100");
  CHECK(chance_of(fight, "target.men", 600 - 68) == near(6 / 36.0));
  CHECK(chance_of(odds("action=volley unit=line target=line unit.men=1200 target.men=900 range=100"), "target.men",
                  900 - 135) == near(6 / 36.0));
  CHECK(chance_of(fight, "unit.ammunition", 51) == near(1));
  CHECK_FALSE(odds("action=volley unit=line target=line range=400").refusal.empty());
}

TEST_CASE("Six guns fire 72 rounds, of roundshot or of canister", "[rulebook][umpire]") {
  // On a 7, and with a quarter more for their first fire: 26 and 110 in a hundred rounds.
  CHECK(chance_of(odds("action=cannonade unit=foot-battery target=line target.men=600 range=800"), "target.men",
                  600 - 23) == near(6 / 36.0));
  CHECK(chance_of(odds("action=cannonade unit=foot-battery target=line target.men=600 range=300"), "target.men",
                  600 - 99) == near(6 / 36.0));
}

TEST_CASE("A battery that takes the field with half its gunners has half its effect", "[rulebook][umpire]") {
  const Fight fight =
      odds("action=cannonade unit=foot-battery unit.start.men=60 unit.men=60 target=line target.men=600 range=300");
  CHECK(chance_of(fight, "target.men", 600 - 50) == near(6 / 36.0));
}

TEST_CASE("A square stands against horse, and a flank does not", "[rulebook][umpire]") {
  CHECK(chance_of(odds("action=charge unit=light-cavalry target=line target.square=1"), "target.routed") < 0.02);
  // They go in on 2 or more; a square needs 11; and without one, the line stands on 10 or more.
  const double before_contact = (1 - at_least(11)) * (1 - at_least(10));
  const double routed = chance_of(odds("action=charge unit=light-cavalry target=line flank=1"), "target.routed");
  CHECK((routed >= before_contact && routed < before_contact + at_least(10)));
}

TEST_CASE("Last turn's firefights are done again at one tap", "[rulebook][umpire]") {
  Bench bench = maida();
  CHECK(bench.tap({"Done"}).question() == "British and French: fire. Which unit?");
  CHECK_FALSE(bench.offers("Again, as last turn"));
  bench.tap({"Acland’s guns", "1/42e Ligne", "Range, in inches=20", "Roll", "Horse artillery", "27th Foot",
             "Range, in inches=20", "Roll"});
  const int men = bench.track("27th Foot", "men");
  bench.tap({"Done", "Done"}).reload().tap({"Again, as last turn"});
  CHECK((bench.track("Acland’s guns", "volleys") == 2 && bench.track("Horse artillery", "volleys") == 2));
  // Canister, at the usual range, would take ten times as many.
  CHECK((men - bench.track("27th Foot", "men") > 0 && men - bench.track("27th Foot", "men") < 25));
  CHECK_THAT(words_of(bench.scene().news), ContainsSubstring("1/42e Ligne") && ContainsSubstring("27th Foot"));
  CHECK_FALSE(bench.offers("Again, as last turn"));
  bench->undo();
  CHECK(bench.track("27th Foot", "men") == men);
}

TEST_CASE("Distances are spoken by the players' ruler", "[rulebook][umpire]") {
  const auto cue = [](const std::string& ruler) {
    return maida({.mode = Mode::Table, .switches = {{"ruler", ruler}}}).scene().prompt.help;
  };
  CHECK_THAT(cue("inch-50"), ContainsSubstring("line 16 inches"));
  CHECK_THAT(cue("cm-25"), ContainsSubstring("line 32 cm"));
  CHECK_THAT(cue("own"), ContainsSubstring("line 800 paces"));
  CHECK(maida({.mode = Mode::Table, .switches = {{"ruler", "inch-100"}}})
            .tap({"Done", "27th Foot", "Swiss"})
            .offers("Range, in inches=1½"));
}

TEST_CASE("An order rides, and only its own army learns what it says", "[rulebook][umpire]") {
  int delivered = 0;
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    Bench bench = maida({.mode = Mode::Table, .seed = seed, .secret_hands = true});
    bench.tap({"Stuart", "Oswald", "Roll", "Hold", "The Lamato"}).reload();
    CHECK((bench.track("Oswald", "order") == 2 && bench.is("Oswald", "awaiting")));
    for (int taps = 0; taps < 12 && bench.is("Oswald", "awaiting"); ++taps) bench.tap({"Done"});
    if (bench.log().contains("never got")) continue;
    ++delivered;
    CHECK(bench.track("Oswald", "order") == 1);
    CHECK_THAT(seen_by(bench.match(), 0), ContainsSubstring("Oswald is now to hold: the Lamato."));
    CHECK_THAT(seen_by(bench.match(), 1), ContainsSubstring("An aide reaches Oswald") && !ContainsSubstring("Lamato"));
  }
  CHECK(delivered > 0);
}

TEST_CASE("After a private order the shared screen shows nobody's secrets, and each player can look at his own",
          "[rulebook][umpire][secrets]") {
  Bench bench = maida({.mode = Mode::Table, .seed = 1, .secret_hands = true});
  bench.tap({"Stuart", "Oswald", "Roll", "Hold", "The Lamato"});
  const auto order_of = [](const Scene& scene, std::string_view officer) {
    return joined(std::ranges::find(scene.pieces, officer, &ScenePiece::name)->states);
  };
  CHECK_THAT(order_of(bench->scene(), "Kempt"), !ContainsSubstring("attack"));
  CHECK_THAT(order_of(bench->scene_known_to(0), "Kempt"), ContainsSubstring("attack"));
  CHECK_THAT(order_of(bench->scene_known_to(1), "Kempt"), !ContainsSubstring("attack"));
  CHECK_THAT(order_of(bench->scene_known_to(1), "Compère"), ContainsSubstring("attack"));
  bench->take_seats({0});
  CHECK_THROWS_AS(bench->scene_known_to(1), InputError);
}

TEST_CASE("At a table, reinforcements are told where to come on", "[rulebook][umpire]") {
  Bench bench(built_in_scenario("umpire-intro"), {.mode = Mode::Table, .seed = 1});
  CHECK_THAT(bench.tap({"Done", "Done"}).log(), ContainsSubstring("27th Foot at E15"));
}

TEST_CASE("On the map a brigade keeps to its orders", "[rulebook][umpire]") {
  Bench bench(replaced(std::string(built_in_scenario("umpire-intro")), R"(order = "attack", aim = "Compère")",
                       R"(order = "hold", aim = "the Lamato")"),
              {.mode = Mode::Map});
  // The Lamato is marked at N9, five squares from L13.
  CHECK_THAT(bench.tap({"Light Battalion"}).cells(),
             ContainsSubstring("L10") && !ContainsSubstring("I13") && !ContainsSubstring("L14"));
  CHECK(bench.why_not("I13").reason == "By their orders, Light Battalion must keep near the Lamato, or make for it.");
}

TEST_CASE("A command's opening order must name something that is there", "[rulebook][umpire]") {
  const auto fault = [](std::string_view from, std::string_view to) {
    return fault_in(replaced(std::string(built_in_scenario("umpire-intro")), from, to));
  };
  CHECK_THAT(fault(R"(aim = "Compère")", R"(aim = "Compare")"), ContainsSubstring("Did you mean `Compère`?"));
  CHECK_THAT(fault(R"(order = "support")", R"(order = "dither")"),
             ContainsSubstring("`dither` is not one of the bands"));
  CHECK_THAT(fault(R"({ name = "Kempt", starts)", R"({ name = "Kemp", starts)"),
             ContainsSubstring("Did you mean `Kempt`?"));
}

TEST_CASE("A sentence with several wordings takes them in turn", "[rulebook]") {
  Bench bench(rulebook_with(R"(actions.act.steps.a.say = "One {turn}. || Two {turn > 9|late|}{turn}.")"));
  bench.tap({"Blue foot"}).pass_until("Blues", 2).tap({"Blue foot"});
  CHECK_THAT(bench.log(), ContainsSubstring("One 1.|") && ContainsSubstring("Two 2.|"));
}

TEST_CASE("Against the computer, a shared phase is taken by one army and then the other", "[rulebook][umpire]") {
  Bench bench = maida({.mode = Mode::Map, .seed = 1});
  CHECK((bench.offers("Light Battalion") && !bench.offers("Swiss")));
  CHECK((bench.tap({"Done"}).offers("Swiss") && !bench.offers("Light Battalion")));
}

/// With every secret number moved to another that looks the same.
State with_other_secrets(const Setting& setting, State state) {
  for (const auto& [profile, holder] : std::views::zip(setting.profiles, state.holders)) {
    for (const auto& [track, value, start, most] :
         std::views::zip(setting.rules.tracks, holder.tracks, profile.start, profile.most)) {
      if (!profile.has(track.on) || track.own_sees == Track::Seen::Number) continue;
      for (const int other : {value - 1, value + 1}) {
        if (other <= track.from || other > most || track.band_of(other, start) != track.band_of(value, start)) continue;
        value = static_cast<std::int16_t>(other);
        break;
      }
    }
  }
  return state;
}

std::string on_paper_and_as_hint(const Match<Rulebook>& match) {
  BattleOf<Rulebook> battle(match);
  if (battle.scene().covered) battle.lift_cover();
  std::string text = assessor::report_page(battle, "x") + assessor::position_page(battle, "x");
  for (const print::Sheet& sheet : print::sheets_for(battle)) text += sheet.make(battle);
  if (battle.scene().can_hint) battle.ask_for_hint();
  return text + battle.scene().hint.value_or(Hint{}).reason;
}

TEST_CASE("Before the books open, nothing that is shown goes by a hidden number", "[rulebook][umpire][secrets]") {
  Bench bench = maida({.mode = Mode::Table, .seed = 3, .secret_hands = true, .real_dice = {true, false}});
  const auto compare = [&](bool on_paper) {
    const Match<Rulebook>& match = bench.match();
    const Match<Rulebook> other(std::make_shared<const Setting>(match.setting()), match.chapters(),
                                with_other_secrets(match.setting(), match.state()));
    REQUIRE(other.state().holders != match.state().holders);
    for (int seat = 0; seat < kSides; ++seat) CHECK(seen_by(other, seat) == seen_by(match, seat));
    if (on_paper) CHECK(on_paper_and_as_hint(other) == on_paper_and_as_hint(match));
  };
  bench.tap({"Done", "Light Battalion", "1/1er Léger", "Roll", "7", "1/1er Léger", "Light Battalion", "Roll"});
  const std::string shown = seen_by(bench.match(), 0) + seen_by(bench.match(), 1) + on_paper_and_as_hint(bench.match());
  for (const char* name : {"Light Battalion", "1/1er Léger"})
    CHECK_THAT(shown, !ContainsSubstring(fmt::format("{} men", bench.track(name, "men"))));
  compare(true);
  bench.tap({"Done", "81st Foot", "Charge", "1/1er Léger"});
  compare(false);
  bench.tap({"Roll"});
  compare(false);
}

TEST_CASE("Between colonels a battle ends, and its books account for every man", "[rulebook][umpire]") {
  const SimulationResult result = simulate_battles(built_in_scenario("umpire-barrosa"), {.seed = 2},
                                                   {.players = {"colonel", "colonel"}, .keep_last = true});
  REQUIRE(result.finished == 1);
  const History history = result.last->history().value();
  for (int side = 0; side < kSides; ++side) {
    for (const History::Reckoning::Line& line : history.reckonings[side].tables.at(0).lines) {
      const Muster& unit = *std::ranges::find(history.muster, line.name, &Muster::name);
      // Killed, wounded, missing and taken.
      CHECK(line.figures[0] + line.figures[1] + line.figures[2] + line.figures[3] == unit.started - unit.left);
    }
  }
  CHECK(result.last->scene().books_opened);
  CHECK_THAT(words_of(result.last->log()),
             ContainsSubstring("morale test: 2d6 give") && ContainsSubstring("An aide reaches"));
  CHECK_THAT(result.last->scene().pieces.at(2).books, ContainsSubstring("morale ") && ContainsSubstring("fatigue "));
}

}  // namespace
}  // namespace adjutant::rulebook
