// Scenario and house-rule files: what they can do, and what is said when they are wrong.

#include "core/base/decoding.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string intro() { return std::string(built_in_scenario("napoleonic-intro")); }

constexpr std::string_view kHouseRules = "kind = 'house-rules'\ngame = 'napoleonic'\nname = 'Ours'\n";

TEST_CASE("A faulty scenario is refused with its cause") {
  const auto [right, wrong, message] = GENERATE(table<std::string, std::string, std::string>({
      {"minutes = 20", "minuets = 20", "minuets is not a known setting"},
      {"hand = 4", "hand = 0", "seats.british.hand is 0, but must be from 1 to 15"},
      {"hand = 4", "hand = \"four\"", "seats.british.hand must be a whole number"},
      {"hand = 4", "hand = ", "not valid TOML"},
      {"hand = 4", "Léger = 4", "not valid TOML"},
      {"hand = 4", "[?]", "not valid TOML"},
      {"hand = 4", "hand = [}", "not valid TOML"},
      {"british/rifles", "british/archers", "95th Rifles has the type \"british/archers\""},
      {"hex = \"B6\"", "hex = \"I6\"", "95th Rifles is at \"I6\", which is not on the map"},
      {"hex = \"B6\"", "hex = \"D6\"", "95th Rifles and 29th Foot cannot both stand at D6"},
      {"windmill = [\"E4\"]", "lake = [\"B6\"]", "95th Rifles cannot stand in the lake"},
      {"windmill = [\"E4\"]", "lava = [\"E4\"]", "no ground \"lava\""},
      {"windmill = [\"E4\"]", "windmill = [\"B4\"]", "B4 is given two grounds"},
      {"baseline = \"top\"", "baseline = \"left\"", "must be bottom or top"},
      {"side = \"french\"", "side = \"prussian\"", "the side \"prussian\""},
      {"[4, 12]", "[12, 4]", "section_lines"},
      {"#b0302a", "red", "The colour of British"},
      {"game = \"napoleonic\"", "game = \"chess\"", "no game \"chess\""},
      {"kind = \"scenario\"", "", "must say kind"},
      {"kind = \"scenario\"", "format = 2", "newer"},
  }));
  CHECK_THROWS_WITH(start_battle(replaced(intro(), right, wrong), {}), ContainsSubstring(message));
}

TEST_CASE("An error gives its line") {
  CHECK_THROWS_WITH(check_toml(fmt::format("{}\n[rules.switches]\nsquare_slot = 2\n", kHouseRules)),
                    "Line 6: rules.switches.square_slot is not a known setting. The nearest is `square_slots`.");
}

TEST_CASE("A scenario reads the same however it was saved") {
  const std::string expected = words_of(start("napoleonic-intro")->scene());
  for (const std::string& text :
       {replaced(intro(), "\n", "\r\n"), "\xEF\xBB\xBF" + intro(), replaced(intro(), "é", "\xE9")}) {
    CHECK(words_of(start_battle(decoded_text(text), {})->scene()) == expected);
  }
}

TEST_CASE("Deep nesting is refused") {
  CHECK_THROWS_WITH(check_toml("a = " + std::string(100'000, '[')), ContainsSubstring("Line 1"));
  CHECK_THROWS_WITH(check_toml(replaced(std::string(50'000, 'a'), "a", "a.") + "a = 1"), ContainsSubstring("Line 1"));
}

TEST_CASE("A scenario with no map is for a table only") {
  const std::string scenario = R"(kind = "scenario"
game = "napoleonic"
title = "Lawn"
sides = { a = { name = "A", baseline = "top", banners = 1 }, b = { name = "B", banners = 1 } }
seats.a = { name = "A", side = "a", hand = 4, pieces = [{ name = "One", type = "french/line" }] }
seats.b = { name = "B", side = "b", hand = 4, pieces = [{ name = "Two", type = "british/line" }] }
)";
  CHECK_THROWS_WITH(start_battle(scenario, {}), "Lawn has no map, so it can only be played at a table.");
  CHECK(start_battle(scenario, {.mode = Mode::Table})->scene().prompt.question == "A: which card do you play?");
}

TEST_CASE("House rules change the dice, the working and the reference together") {
  const std::string rules = fmt::format("{}{}", kHouseRules, R"(
[rules.modifiers.steady-volley]
says = "for a steady volley"
layer = "unit"
dice = [2, 0, 0]
combat = "fire"
attackers = ["british/line"]
)");
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .real_cards = true, .house_rules = rules});
  for (const char* label : {"Attack Centre", "29th Foot", "24e Ligne"}) tap(*battle, label);
  const Scene scene = battle->scene();
  CHECK(scene.prompt.working == "7 dice: 4 blocks, +1 as British line infantry, +2 for a steady volley");
  CHECK(std::ranges::contains(scene.pieces[1].facts, "+2 for a steady volley (fire)."));
  CHECK(battle->info().preset == "Ours");
}

TEST_CASE("House rules that name what does not exist are refused") {
  CHECK_THROWS_WITH(check_toml(fmt::format("{}rules.modifiers.uphill.in = ['mountain']", kHouseRules)),
                    ContainsSubstring("names \"mountain\""));
  CHECK_THROWS_WITH(check_toml(fmt::format("{}rules.units.'french/lnie'.blocks = 5", kHouseRules)),
                    ContainsSubstring("french/lnie needs a name"));
  CHECK_THROWS_WITH(check_toml(fmt::format("{}preset = 'club'", kHouseRules)),
                    ContainsSubstring("The presets are: house, published"));
}

TEST_CASE("The built-in scenarios are listed shortest first, under their own ids") {
  CHECK(built_in_scenarios().front().id == "napoleonic-intro");
  for (const ScenarioInfo& info : built_in_scenarios()) CHECK(start(info.id)->info().title == info.title);
}

}  // namespace
}  // namespace adjutant::test
