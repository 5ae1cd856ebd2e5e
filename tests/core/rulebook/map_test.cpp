// Rulebooks on a map. The dice are real, so each result follows from the rules.

#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

/// A starter's scenario. Each unit is "Name type cell", and may then have a facing.
std::string field_of(std::string_view game, const std::vector<std::string>& rows,
                     const std::array<std::vector<std::string>, 2>& armies, std::string_view more = "") {
  std::string text = fmt::format("kind = 'scenario'\ngame = '{}'\ntitle = 'A test'\n{}\nmap.rows = ['{}']\n", game,
                                 more, joined(rows, "', '"));
  for (int side = 0; const char* name : {"Reds", "Blues"}) {
    text += fmt::format("[sides.{}]\nname = '{}'\nunits = [", key_for(name), name);
    for (const std::string& unit : armies[side++]) {
      std::vector<std::string> parts = split(unit, ' ');
      parts.resize(4);
      text += fmt::format("{{ name = '{}', type = '{}', at = '{}', facing = '{}' }},", parts[0], parts[1], parts[2],
                          parts[3]);
    }
    text += "]\n";
  }
  return text;
}

Bench on_map(const std::string& scenario) { return Bench(scenario, {.mode = Mode::Map, .real_dice = {true, true}}); }

const std::vector<std::string> kOpen(7, ".......");

TEST_CASE("A move of 6 inches is two squares, and the second step across a corner counts double", "[rulebook][map]") {
  Bench bench = on_map(field_of("hits", kOpen, {{{"Buffs infantry A7"}, {"Foes infantry G1"}}}));
  CHECK(bench.tap({"Buffs"}).cells() == "A5 A6 B5 B6 B7 C6 C7");
  CHECK_THAT(bench.why_not("C5").reason, ContainsSubstring("too far"));
  CHECK(bench.tap({"B5"}).place("Buffs") == "B5");
  // It may be turned, but it has had its move.
  CHECK(bench.tap({"Buffs"}).cells().empty());
  bench.tap({"Turn about"}).reload();
  CHECK(bench.scene().pieces[0].facing == 2);
}

TEST_CASE("Ground bars, slows and speeds a move as the rulebook says", "[rulebook][map]") {
  const std::vector<std::string> rows{"=....", "=....", "=....", "=w...", "=~..."};
  Bench bench =
      on_map(field_of("hits", rows, {{{"Buffs infantry A5", "Rifles skirmishers C5"}, {"Foes infantry E1"}}}));
  // Three along the road. B3 is a step up the road and one across a corner, past the wood.
  CHECK(bench.tap({"Buffs"}).cells() == "A2 A3 A4 B3");
  CHECK(bench.why_not("B4").reason == "Buffs may not enter the woods.");
  bench->back();
  CHECK_THAT(bench.tap({"Rifles"}).cells(), ContainsSubstring("B4") && !ContainsSubstring("B5"));

  Bench slow =
      on_map(field_of("retinue", {"...", "hhh", "hhh", "..."}, {{{"Bills serjeants B4"}, {"Foes serjeants A1"}}}));
  CHECK(slow.tap({"Bills", "Move", "12"}).cells() == "A3 A4 B3 C3 C4");
}

TEST_CASE("Only cavalry moves into contact, which ends its move", "[rulebook][map]") {
  Bench bench = on_map(field_of("hits", {"~.~", "~.~", "..~", "~.~", "~.~"},
                                {{{"Greys cavalry B5", "Buffs infantry B1"}, {"Foes infantry A3"}}}));
  CHECK(bench.tap({"Greys"}).cells() == "B3 B4");
  bench->back();
  CHECK(bench.tap({"Buffs"}).cells() == "B2");
  CHECK(bench.why_not("B3").reason == "Buffs may not move into contact.");
}

TEST_CASE("Fire needs range, front and sight, and the map answers for cover", "[rulebook][map]") {
  const std::vector<std::string> rows{".......", ".......", "...v...", "..w....", ".......", ".......", "......."};
  Bench bench =
      on_map(field_of("hits", rows,
                      {{{"Buffs infantry D6 north"},
                        {"Village infantry D3", "Far infantry E1", "Aside infantry G6", "Hidden infantry B2"}}}));
  bench.tap({"Done", "Buffs"});
  CHECK((bench.offers("Village") && !bench.offers("Far") && !bench.offers("Aside") && !bench.offers("Hidden")));
  CHECK_THAT(bench.why_not("E1").reason, ContainsSubstring("at most the unit's range. They are 15 inches apart"));
  CHECK_THAT(bench.why_not("G6").reason, ContainsSubstring("in front of the unit"));
  // A 5, halved and rounded up. The whole attack has taken two taps and the die.
  CHECK(bench.tap({"Village", "5"}).track("Village", "hits") == 3);

  Bench guns =
      on_map(field_of("hits", rows, {{{"Guns artillery C7 north"}, {"Hidden infantry C2", "Seen infantry F2"}}}));
  guns.tap({"Done", "Guns"});
  CHECK(guns.why_not("C2").cells == std::vector{guns.match().setting().board.find("C4").value()});
}

TEST_CASE("A unit that has moved does not fire, and one on a hill fires over its friends", "[rulebook][map]") {
  const auto armies = [](const std::string& top) {
    return field_of("hits", {"...", "...", "...", "...", top},
                    {{{"Guns artillery B5 north", "Buffs infantry B4 north"}, {"Foes infantry B1"}}});
  };
  Bench low = on_map(armies("..."));
  CHECK_FALSE(low.tap({"Done"}).offers("Guns"));
  Bench high = on_map(armies(".h."));
  high.tap({"Buffs", "B3", "Done"});
  CHECK((high.offers("Guns") && !high.offers("Buffs")));
}

TEST_CASE("A charge in the flank is doubled, and the cavalry falls back as far as there is room", "[rulebook][map]") {
  Bench bench = on_map(field_of("hits", kOpen, {{{"Greys cavalry F6"}, {"Foes infantry E3 south"}}}));
  bench.tap({"Greys", "F3", "Done", "Greys"});
  REQUIRE(bench->forecasts().size() == 1);
  // Twelve hits need a 4: (4 + 2) × 2.
  CHECK(bench->forecasts()[0].parties[1].destroyed == near(0.5));
  bench.tap({"Foes", "1"});
  CHECK(bench.track("Foes", "hits") == 6);
  CHECK(bench.place("Greys") == "G3");
}

TEST_CASE("A unit that is sent home makes for its own edge, wherever the enemy is", "[rulebook][map]") {
  const auto [way, end] = GENERATE(table<std::string, std::string>({{"home", "D6"}, {"away", "F4"}}));
  Bench bench = on_map(rulebook_with(fmt::format(R"(grid.cells = "squares"
actions.march.steps.go.move = 1
actions.act.steps.run = {{ move = 2, way = "{}" }}
[scenarios.one]
title = "One"
map.rows = ['{}']
sides.red = {{ name = "Reds", units = [{{ name = "Buffs", type = "foot", at = "D4", facing = "north" }}] }}
sides.blue = {{ name = "Blues", units = [{{ name = "Zouaves", type = "foot", at = "A4" }}] }})",
                                                 way, joined(kOpen, "', '"))));
  bench.tap({"Buffs", "Act"});
  CHECK(bench.place("Buffs") == end);
}

TEST_CASE("A group moves for one command point, and every unit in contact must fight", "[rulebook][map]") {
  Bench bench = on_map(field_of(
      "elements", kOpen, {{{"A swords C5", "B swords D5", "C swords G5"}, {"X spears C3 south", "Y spears A1"}}}));
  bench.tap({"1", "A", "C4"});
  CHECK_FALSE(bench.offers("C"));
  CHECK(bench.tap({"B"}).cells() == "D4");
  bench.tap({"D4", "Done"});
  CHECK_FALSE(bench.offers("Done"));
  // 1 + 5 against 2 + 4, less 1 for the overlap.
  bench.tap({"A", "X", "1", "2"});
  CHECK(bench.is("X", "recoiled"));
  CHECK(bench.place("X") == "C2");
}

TEST_CASE("An order gives as many moves as its margin, and the general goes along", "[rulebook][map]") {
  Bench bench = on_map(field_of("brigades", std::vector<std::string>(12, "..."),
                                {{{"Buffs infantry B12", "Hill general B12"}, {"Foes infantry B1"}}}));
  // Two under his 8: two moves of 9 inches.
  bench.tap({"Buffs", "Move", "6"});
  CHECK_THAT(bench.cells(), ContainsSubstring("B6") && !ContainsSubstring("B5"));
  bench.reload().tap({"B6"});
  CHECK(bench.place("Hill") == "B6");
}

TEST_CASE("An attack that may move first is offered only where it could arrive", "[rulebook][map]") {
  Bench bench =
      on_map(field_of("retinue", kOpen, {{{"Bills serjeants D6"}, {"Near serjeants D3", "Far serjeants A1"}}}));
  bench.tap({"Bills"});
  CHECK_FALSE(bench.offers("Far"));
  bench.tap({"Near", "12"});
  CHECK(bench.place("Bills") == "D4");
}

TEST_CASE("An objective goes to the last army to have it to itself", "[rulebook][map]") {
  Bench bench = on_map(field_of("hits", kOpen, {{{"Buffs infantry A5"}, {"Foes infantry G3"}}},
                                "objectives = [{ name = 'the lane', cells = ['A4', 'G4'] }]"));
  bench.tap({"Buffs", "A4"});
  CHECK(bench.state().objectives[0] == 0);
  bench.tap({"Done", "Foes", "G4"});
  CHECK(bench.state().objectives[0] == 0);
  bench.tap({"Done", "Buffs", "A6"});
  CHECK(bench.state().objectives[0] == 1);
  CHECK(bench.scene().holders.size() == 2);
}

TEST_CASE("A battle steps down to a table, which remembers who is in cover", "[rulebook][map]") {
  Bench bench = on_map(field_of("hits", {".v.", "...", "..."}, {{{"Buffs infantry B3"}, {"Foes infantry B1"}}}));
  bench.correct({"Go on at a table"}).reload().tap({"Done", "Buffs", "Foes"});
  CHECK(bench.scene().pieces[0].cell == kNone);
  CHECK(bench.tap({"Roll", "6"}).track("Foes", "hits") == 3);
}

TEST_CASE("A unit that is brought back finds the nearest free place", "[rulebook][map]") {
  Bench bench = on_map(field_of("hits", kOpen, {{{"Buffs infantry D5", "Scots infantry D6"}, {"Foes infantry A1"}}}));
  bench->set_strength(0, 0);
  bench.tap({"Scots", "D5"});
  bench->set_strength(0, 12);
  CHECK_THAT("C4 D4 E4 C5 E5 C6 D6 E6", ContainsSubstring(bench.place("Buffs")));
}

TEST_CASE("On hexes, a fact with no formula is asked, and the rest are measured", "[rulebook][map]") {
  const std::string game = with_changes(
      test_game("hedgerows"), R"(scenarios.farm.sides.red.units = [{ name = "Buffs", type = "foot", at = "A5" }]
scenarios.farm.sides.blue.units = [{ name = "Near", type = "foot", at = "C5" }, { name = "Far", type = "foot", at = "G7" }])");
  Bench bench = on_map(game);
  bench.tap({"Buffs"});
  CHECK_FALSE(bench.offers("Far"));
  bench.tap({"Near", "Shoot"});
  REQUIRE(bench.scene().prompt.rows.size() == 1);
  CHECK_THAT(bench.tap({"Sun in their eyes=Yes", "Roll"}).question(),
             ContainsSubstring("roll 4d6. How many show 5 or 6?"));
}

TEST_CASE("A map's faults are named, with their line", "[rulebook][map]") {
  const auto fault = [](std::string_view changes) { return fault_in(with_changes(test_game("hedgerows"), changes)); };
  CHECK_THAT(fault("facts.range.on_map = 'distanse'"),
             ContainsSubstring("Did you mean `distance`?") && ContainsSubstring("Line "));
  CHECK_THAT(fault("actions.shoot.needs = 'distance < 4'"), ContainsSubstring("Only a map knows it"));
  CHECK_THAT(fault("actions.forage.on_map = 'unit.in.fram'"), ContainsSubstring("Did you mean `farm`?"));
  CHECK_THAT(fault("facts.going.on_map = '1'"), ContainsSubstring("one of its choices"));
  CHECK_THAT(fault("grounds.fen.mark = 'm'"), ContainsSubstring("both have the mark"));
  CHECK_THAT(fault("grid.cells = 'none'"), ContainsSubstring("needs a [grid]"));
  CHECK_THAT(fault("scenarios.farm.objectives = [{ name = 'the well' }]"),
             ContainsSubstring("the well needs its `cells`"));
  CHECK_THAT(fault_in(field_of("hits", {"..", ".?"}, {{{"A infantry A1"}, {"B infantry B1"}}})),
             ContainsSubstring("no ground's mark"));
  CHECK_THAT(fault_in(field_of("hits", {"..", ".w"}, {{{"A infantry B2"}, {"B infantry B1"}}})),
             ContainsSubstring("A cannot stand in the woods at B2"));
  CHECK_THAT(fault_in(field_of("hits", kOpen, {{{"A infantry B2"}, {"B infantry b2"}}})),
             ContainsSubstring("cannot both stand"));
  CHECK_THAT(fault_in(field_of("hits", kOpen, {{{"A infantry B2 up"}, {"B infantry Z9"}}})),
             ContainsSubstring("not on the map"));
  CHECK_THAT(fault_in(rulebook_with("grid.cells = 'squares'")), ContainsSubstring("nothing can move"));
  CHECK(fault("grid.cells = 'squares'").empty());
  CHECK(fault_in(field_of("hits", {".\t.", ". ."}, {{{"A infantry A1"}, {"B infantry B2"}}})).empty());
  CHECK(fault_in(field_of("hits", std::vector(24, std::string(32, '.')), {{{"A infantry A1"}, {"B infantry AF24"}}}))
            .empty());
  CHECK_THAT(fault_in(field_of("hits", std::vector(2, std::string(33, '.')), {{{"A infantry A1"}, {"B infantry B1"}}})),
             ContainsSubstring("2 to 32"));
}

}  // namespace
}  // namespace adjutant::rulebook
