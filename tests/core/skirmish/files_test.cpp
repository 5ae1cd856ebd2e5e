#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string sound() {
  return Layout{.rows = {"..R", "...", "..."}, .reds = {"Men regulars 4 A3"}, .blues = {"Foes natives 3 A1"}}.toml();
}

TEST_CASE("Skirmish: a bad scenario names its fault", "[skirmish]") {
  CHECK(std::get<ScenarioInfo>(check_toml(sound())).units == 2);
  const auto refused = [](const std::string& from, const std::string& to, const std::string& cause) {
    CHECK_THROWS_WITH(check_toml(from.empty() ? sound() + to : replaced(sound(), from, to)), ContainsSubstring(cause));
  };
  refused("'regulars'", "'pirates'", "\"pirates\"");
  refused("men = 4", "men = 7", "one place holds 6");
  refused("men = 4", "men = 0", "from 1 to 50");
  refused("'A3'", "'Z9'", "\"Z9\"");
  refused("'A3'", "'A1'", "cannot both stand at A1");
  refused("'A3'", "'C1'", "cannot stand in the rocks");
  refused("'..R'", "'..?'", "\"?\" at C1");
  refused("'..R'", "'..'", "Row 2 of the map has 3 marks, but needs 2");
  refused("'squares'", "'hexes'", "Row 2");
  refused("'top'", "'bottom'", "one with its baseline at the top");
  refused("'last-man'", "'escort'", "`charge`");
  refused("'last-man'", "'hold'", "`until`");
  refused("'last-man'", "'patrol'", "start at their goal");
  refused("'last-man'", "'baseline'\nmen = 9", "cannot bring 9 men home");
  refused("officer = ''", "oficer = ''", "oficer is not a known setting");
  refused("", "[charges.cart]\nname = 'Cart'\nat = 'B2'\navoids = ['lava']", "\"lava\"");
  refused("", "[rules.switches]\nscale = '3 cubits'", "\"3 cubits\"");
  refused("", "[rules.switches]\nscale = '0in'", "\"0in\"");
  refused("", "[rules.troops.regulars]\nweapon = 'laser'", "\"laser\"");
  refused("", "[rules.grounds.lava]\nname = 'Lava'\nmark = 'T'", "Two grounds");
  refused("", "[rules.rolls.rain]\nname = 'Rain?'\nresults = [{ up_to = 4, says = 'no' }]", "no result for a 5");
  refused("", "[rules.rolls.crossing]\ndice = 'one'", "must have dice = \"each\"");
}

TEST_CASE("Skirmish: house rules add rolls and change numbers", "[skirmish]") {
  const std::string house = R"(
    kind = "house-rules"
    game = "skirmish"
    name = "Garden"
    rules.switches.scale = "7.5cm"
    rules.troops.regulars.move = 4
    rules.rolls.cat = { name = "Does the cat attack?", results = [{ up_to = 6, says = "of course" }] }
  )";
  CHECK(std::get<HouseRulesInfo>(check_toml(house)).name == "Garden");
  const auto battle = start_battle(sound(), {.mode = Mode::Table, .house_rules = house});
  if (battle->scene().prompt.seat == 1) {
    for (const char* label : {"Done moving", "Done firing", "Done firing"}) test::tap(*battle, label);
  }
  CHECK_THAT(battle->scene().prompt.help, ContainsSubstring("Regulars move 30 cm, or 15 cm"));
  for (const char* label : {"Roll for", "Does the cat"}) test::tap(*battle, label);
  CHECK(battle->log().back().text == "Does the cat attack? Of course.");
  CHECK(battle->log().back().dice.at(0).sides == 6);
}

TEST_CASE("Skirmish: a scenario with no map is played at a table, whatever is asked", "[skirmish]") {
  const std::string toml = Layout{.rows = {}, .reds = {"Men regulars 20"}, .blues = {"Foes natives 25"}}.toml();
  CHECK_FALSE(std::get<ScenarioInfo>(check_toml(toml)).ways.map);
  const Options options =
      start_battle(toml, {.mode = Mode::Map, .secret_hands = true, .real_cards = true})->info().options;
  CHECK((options.mode == Mode::Table && !options.secret_hands && !options.real_cards && options.real_dice.size() == 2));
}

TEST_CASE("Skirmish: on the other grid every place keeps its name and ground", "[skirmish]") {
  for (const ScenarioInfo& info : built_in_scenarios()) {
    if (info.game != "skirmish") continue;
    const SceneMap own = test::start(info.id)->info().map.value();
    const SceneMap other =
        test::start(info.id, {.switches = {{"grid", own.squares ? "hexes" : "squares"}}})->info().map.value();
    CHECK(other.squares != own.squares);
    for (const SceneCell& cell : own.cells) {
      const auto twin = std::ranges::find(other.cells, cell.name, &SceneCell::name);
      REQUIRE((twin != other.cells.end() && twin->ground == cell.ground));
    }
  }
}

}  // namespace
}  // namespace adjutant::skirmish
