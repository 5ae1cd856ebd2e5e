#include "core/base/error.hpp"
#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("the full ancient battles have four armies of 12 stands and a general on 25 by 18", "[ancients]") {
  std::vector<std::string> armies;
  int pikes = 0;
  for (const char* id : {"legion-and-phalanx", "satraps-plain"}) {
    const auto battle = adjutant::test::start(id);
    const Scene scene = battle->scene();
    const SceneMap& map = battle->info().map.value();
    CHECK(map.cells.size() == 25 * 18);
    for (const int side : {0, 1}) {
      const auto count = [&](std::string_view type) {
        return std::ranges::count_if(
            scene.pieces, [&](const ScenePiece& piece) { return piece.side == side && piece.type.contains(type); });
      };
      CHECK(count("") == 13);
      CHECK(count("General") == 1);
      CHECK(count("Heavy cavalry") >= 1);
      CHECK(count("Heavy infantry") >= 2);
      pikes += count("pikes") > 0 ? 1 : 0;
      armies.push_back(scene.sides[side].name);
      const auto camp = std::ranges::find(map.cells, side, &SceneCell::owner);
      REQUIRE(camp != map.cells.end());
      CHECK(camp->art == "camp");
      CHECK(camp->name == (scene.sides[side].at_top ? "M1" : "M18"));
    }
  }
  CHECK(armies == Labels{"Romans", "Macedonians", "Greeks", "Persians"});
  CHECK(pikes == 1);
}

TEST_CASE("a faulty ancients scenario is refused with its cause", "[ancients]") {
  const auto [from, to, cause] = GENERATE(table<std::string, std::string, std::string>(
      {{"'light-horse'", "'elephants'", "\"elephants\", which does not exist"},
       {"'A17'", "'A19'", "\"A19\", which is not on the map"},
       {"'A17'", "'B17'", "Red HC and Red HI1 are both on B17"},
       {", square = 'A17'", "", "Give a square for Red HC"},
       {"'A17'", "'A17', pikes = true", "Red HC cannot have pikes"},
       {"'A17'", "'A17', hex = 'A1'", "hex is not a known setting"},
       {"'general'", "'light-foot'", "The Reds must have one general, not 0"},
       {"'light-horse'", "'general'", "one general, not 2"},
       {"'heavy-cavalry'", "'light-foot'", "The Reds need at least 1 heavy cavalry"},
       {"name = 'Reds'", "", "\"red\" needs a name"},
       {"title = 'Bench'", "", "needs a title"},
       {"title = 'Bench'", "title = 'B'\nmap.rows = 2", "rows is 2, but must be from 5"},
       {"title = 'Bench'", "title = 'B'\nrules.targets.four.faces = 4", "faces come to 7"},
       {"title = 'Bench'", "title = 'B'\nrules.targets.four.named.general = 1", "cannot be challenged"},
       {"title = 'Bench'", "title = 'B'\nrules.targets.four.others = 7", "between 1 and 8"},
       {"title = 'Bench'", "title = 'B'\nrules.targets.four.others = 6\nrules.switches.no_further_heavies = true",
        "1 more stand of a type that is not heavy"}}));
  CHECK_THROWS_WITH(check_toml(replaced(bench_scenario(), from, to)), ContainsSubstring(cause));
}

TEST_CASE("an ancients scenario with no squares is played at a table, whatever is asked", "[ancients]") {
  std::string toml = bench_scenario();
  for (std::size_t at = 0; (at = toml.find(", square")) != std::string::npos;)
    toml.erase(at, toml.find('\'', toml.find('\'', at) + 1) + 1 - at);
  CHECK_FALSE(std::get<ScenarioInfo>(check_toml(toml)).ways.map);
  const auto battle = start_battle(toml, {.mode = Mode::Map, .secret_hands = true, .real_cards = true});
  CHECK(battle->info().options.mode == Mode::Table);
  CHECK_FALSE(battle->info().map);
  CHECK_FALSE(battle->scene().can_peek);
}

TEST_CASE("house rules change the ancient figures and add troops", "[ancients]") {
  const std::string rules = R"(kind = "house-rules"
game = "ancients"
name = "Elephants"
rules.combat.step = 10
rules.units.elephants = { like = "heavy-cavalry", name = "Elephants", value = 8 }
rules.targets = { four.faces = 6, five.faces = 0 })";
  CHECK(std::get<HouseRulesInfo>(check_toml(rules)).name == "Elephants");
  const Fight odds =
      typed_odds("ancients", {{"attacker", "elephants"}, {"target", "heavy-infantry"}}, {.house_rules = rules});
  CHECK(std::get<std::vector<int>>(odds.figures[0].second) == std::vector{80, 20});
  const auto battle = start_battle(replaced(bench_scenario(), "'light-horse'", "'elephants'"),
                                   {.real_dice = {true, true}, .house_rules = rules});
  const Scene scene = battle->scene();
  CHECK(scene.pieces[8].figure == "8");
  CHECK(scene.prompt.question == "Reds: move your stands.");
}

TEST_CASE("an ancient state that could not be played on is refused", "[ancients]") {
  Bench bench;
  bench.put("Red HC", "M10").put("Blue HC", "M9").begin();
  State& state = bench.state;
  SECTION("a missing stand") { state.stands.pop_back(); }
  SECTION("two on a square") { bench.put("Red MC", "M9"); }
  SECTION("on the field with no square") { bench.set("Red MC", Status::OnField); }
  SECTION("no target") { state.sides[1].target = kNone; }
  SECTION("no stage") { state.stage = Stage::None; }
  SECTION("a combat with itself") { state.stage = Stage::Clash; }
  SECTION("a winner from nowhere") { state.winner = 1; }
  SECTION("markers from an empty box") {
    state.stage = Stage::Challenge;
    state.challenge.tries.push_back({});
  }
  CHECK_THROWS_AS(Ancients::check(bench.setting, state), InputError);
}

}  // namespace adjutant::ancients::test
