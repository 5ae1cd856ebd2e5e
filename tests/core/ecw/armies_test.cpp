// Armies: the warnings that they draw, faulty ones, and those that ship.

#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/scene/scene.hpp"
#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests::ecw {
namespace {

Words warnings(Layout layout) {
  layout.reserves = false;
  return CommandHex::describe(setting_for(civil_war(layout))).warnings;
}

Placed veteran(Name hex) { return foot(hex, 2, 1, {"veteran"}); }

TEST_CASE("A quarter of an army's own foot may be veteran", "[ecw][armies]") {
  Layout layout{.blue = {veteran("A7"), foot("B7"), foot("C7"), {"dragoons", "D7"}}, .red = {foot("A3"), foot("B3")}};
  CHECK(warnings(layout) ==
        Words{"blue have too many veteran units: A7. The limit is 1 in 4 of their 3 foot, which allows 0."});
  layout.blue.push_back(foot("E7"));
  CHECK(warnings(layout).empty());
  layout.blue.push_back(veteran("F7"));
  CHECK_THAT(joined(warnings(layout)), ContainsSubstring("veteran units: A7 and F7."));
}

TEST_CASE("A quarter of the horse of both sides may be rash", "[ecw][armies]") {
  Layout layout{.blue = {rash("A7"), {"mounted-dragoons", "B7"}}, .red = {{"trotters", "A3"}, {"cuirassiers", "B3"}}};
  CHECK(warnings(layout) ==
        Words{"Blue have too many rash units: A7. The limit is 1 in 4 of the 3 horse on the field, which allows 0."});
  layout.red.push_back({"gallopers", "C3"});
  CHECK(warnings(layout).empty());
  layout.red.push_back(rash("D3"));
  CHECK(warnings(layout) == Words{"Only one side should have rash units, but both do: A7 against D3."});
}

TEST_CASE("Allied armies share one allowance of rash horse", "[ecw][armies]") {
  CHECK(
      warnings({.blue = {{"trotters", "A7"}, {"trotters", "B7"}}, .red = {rash("A3")}, .green = {rash("B3")}}) ==
      Words{
          "Red have too many rash units: A3 and B3. The limit is 1 in 4 of the 4 horse on the field, which allows 1."});
}

TEST_CASE("Horse has 2 to 4 blocks and guns 1 or 2", "[ecw][armies]") {
  const auto [type, blocks, warned] = GENERATE(table<std::string, int, bool>({
      {"gallopers", 1, true},
      {"trotters", 2, false},
      {"cuirassiers", 4, false},
      {"cuirassiers", 5, true},
      {"artillery", 1, false},
      {"artillery", 3, true},
      {"foot", 6, false},
  }));
  CAPTURE(type, blocks);
  CHECK(joined(warnings({.blue = {{type, "G7", blocks}}, .red = {foot("G3")}})).starts_with("G7 have") == warned);
}

TEST_CASE("A faulty Civil War scenario is refused with its cause", "[ecw][armies]") {
  const auto [right, wrong, message] = GENERATE(table<std::string, std::string, std::string>({
      {R"(hex = "D6")", R"(hex = "D6", pikes = 4)", "Bluecoats has more pikes than its 3 blocks"},
      {R"(hex = "D6")", R"(hex = "D6", pikes = -2)", "pikes is -2"},
      {R"(hex = "D6")", R"(hex = "D6", pikes = "many")", "pikes must be a whole number"},
      {R"(hex = "D6")", R"(hex = "D6", muskets = 2)", "muskets is not a known setting"},
      {R"(hex = "D6")", R"(hex = "D6", marks = "veteran")", "marks must be a list"},
      {R"(hex = "D6")", R"(hex = "D6", marks = ["drunk"])", R"(Bluecoats has the mark "drunk")"},
      {R"(hex = "D6")", R"(hex = "D6", marks = ["rash"])", "Bluecoats cannot be rash: only gallopers can"},
      {R"(hex = "G1")", R"(hex = "G1", marks = ["veteran"])", "Lobsters cannot be veteran: only foot can"},
      {R"(hex = "G1")", R"(hex = "G1", pikes = 1)", "Lobsters cannot have pikes"},
      {R"("leader", hex = "E2")", R"("leader", hex = "E2", marks = ["veteran"])", "Philip Skippon is a leader"},
      {R"("cuirassiers")", R"("french/cuirassiers")", R"(Lobsters has the type "french/cuirassiers")"},
      {"minutes = 20", "preset = 'house'", "house"},
      {"minutes = 20", "modules = ['tactician']", "tactician"},
  }));
  CAPTURE(wrong);
  CHECK_THROWS_WITH(check_toml(replaced(std::string(built_in_scenario("ecw-intro")), right, wrong)),
                    ContainsSubstring(message));
}

TEST_CASE("The Civil War scenarios draw no warning, and the two battles use every troop type", "[ecw][armies]") {
  for (Name id : Words{"ecw-intro", "edgehill", "cheriton"})
    CHECK(std::get<ScenarioInfo>(check_toml(built_in_scenario(id))).warnings.empty());
  NameSet seen;
  for (Name id : Words{"edgehill", "cheriton"}) {
    for (const ScenePiece& piece : start_battle(built_in_scenario(id), {})->scene().pieces) {
      seen.insert(piece.pictogram);
      seen.insert(piece.badges.begin(), piece.badges.end());
    }
  }
  CHECK(seen == NameSet{"pike-and-shot", "musketeers", "cuirassiers", "trotters", "gallopers", "dragoons",
                        "mounted-dragoons", "artillery", "leader", "veteran", "pike-heavy", "rash"});
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests::ecw
