// What formulas come to, and what is said of those that are wrong.

#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

/// As it would be shown. `cells` are those of the table `t`.
std::string result(std::string_view formula, std::string_view cells = "1, 1") {
  CAPTURE(formula, cells);
  const std::string toml = rulebook_with(fmt::format("numbers.x = '{}'\ntables.t.cells = '''\n{}'''", formula, cells));
  const auto setting = test::setting_of<Rulebook>(scenarios_in(toml).front(), {});
  const State state = Rulebook::initial_state(*setting);
  return replaced(setting->rules.program.shown(Evaluator(*setting, state).value(setting->rules.numbers[0].is.root, {})),
                  "−", "-");
}

void check_results(std::initializer_list<std::pair<const char*, int>> cases, std::string_view cells = "1, 1") {
  for (const auto& [formula, expected] : cases) {
    CAPTURE(formula, cells);
    CHECK(result(formula, cells) == fmt::to_string(expected));
  }
}

TEST_CASE("Formulas have the precedence of school arithmetic", "[rulebook][formulas]") {
  check_results({{"2 + 3 * 4", 14},
                 {"(2 + 3) * 4", 20},
                 {"10 - 3 - 2", 5},
                 {"24 / 4 / 2", 3},
                 {"7 * 3 / 2", 10},
                 {"-2 * -3", 6},
                 {"2--3", 5},
                 {"1 + 1 = 2", 1},
                 {"not 1 = 2", 1},
                 {"not 0 and 0", 0},
                 {"1 or 1 and 0", 1},
                 {"(1 < 2) + (2 <= 2) + (3 <> 3) + (3 is not 4)", 3},
                 {"min(4, 2, 3) + max(1, 5) + abs(-2)", 9},
                 {"if(yes, 1, 2) + if(no, 10, 20)", 21},
                 {"=MAX(2, 3) × 4 − 6 ÷ 2", 9},
                 {"3 ≥ 3 AND 2 ≠ 1", 1}});
}

TEST_CASE("Division rounds down unless told, and by 0 gives 0", "[rulebook][formulas]") {
  check_results({{"7 / 2", 3},
                 {"-7 / 2", -4},
                 {"7 / -2", -4},
                 {"round_up(7 / 2)", 4},
                 {"round_up(-7 / 2)", -3},
                 {"round_up(6 / 2)", 3},
                 {"round(5 / 2)", 3},
                 {"round(4 / 3)", 1},
                 {"round(5 / 3)", 2},
                 {"round(-5 / 2)", -2},
                 {"remainder(47, 20)", 7},
                 {"remainder(-1, 20)", 19},
                 {"5 / 0", 0},
                 {"round_up(5 / 0)", 0},
                 {"remainder(5, 0)", 0},
                 {"ratio(0, 0)", 0},
                 {"ratio(3, 2) > ratio(4, 3)", 1},
                 {"ratio(1, 0) > ratio(999, 1)", 1}});
}

TEST_CASE("Arithmetic stops at a thousand million, and a track at its ends", "[rulebook][formulas]") {
  check_results({{"1000000000 + 1", kMostNumber},
                 {"999999999 * 999999999", kMostNumber},
                 {"-999999999 * 999999999", -kMostNumber},
                 {"-1000000000 - 1000000000", -kMostNumber},
                 {"ratio(1000000000, 1)", kMostNumber}});
  for (const auto& [change, left] : {std::pair("add", 12), {"take", 0}}) {
    Bench bench(rulebook_with(fmt::format(R"(actions.act.steps.go.{} = {{ "unit.hits" = "99999 * 99999" }})", change)));
    CHECK(bench.tap({"Blue foot"}).reload().track("Blue foot", "hits") == left);
  }
}

TEST_CASE("Triggers that feed each other go off once each", "[rulebook][formulas]") {
  Bench bench(rulebook_with(R"(states.up = {}
actions.act.steps.go.mark = ["unit.up"]
triggers.back = { when = "unit is not up", mark = ["unit.up"], add = { "unit.hits" = 4 } }
triggers.down = { when = "unit is up", clear = ["unit.up"], add = { "unit.hits" = 1 } })"));
  CHECK(bench.tap({"Blue foot"}).track("Blue foot", "hits") == 5);
  CHECK_THAT(bench.log(), !ContainsSubstring("too long"));
}

TEST_CASE("A trigger on one unit sees a change to another", "[rulebook][formulas]") {
  for (const char* group : {"command", "army", "unit.command"}) {
    Bench bench(rulebook_with(fmt::format(R"(types.horse = {{}}
actions.act.steps.go.add = {{ "unit.hits" = 1 }}
triggers.watch = {{ when = "unit is horse and sum({}, each.hits) > 0", add = {{ "unit.hits" = 4 }} }})",
                                          group)));
    CHECK(bench.tap({"Blue foot"}).track("Blue horse", "hits") == 4);
  }
}

TEST_CASE("The odds tell apart every result that the rules do", "[rulebook][odds]") {
  const auto removed = [](std::string_view roll, std::string_view when) {
    const std::string steps =
        fmt::format("[actions.act.steps]\na = {{ {} }}\nb = {{ when = '{}', remove = 'unit' }}", roll, when);
    return chance_of(odds_by(rulebook_with(steps), {{"unit", "foot"}}), "unit.removed");
  };
  CHECK(removed("roll = 'd6'", "a = 2 or a = 5") == near(2 / 6.0));
  CHECK(removed("roll = 'd6'", "a > 2 and remainder(a, 2) = 0") == near(2 / 6.0));
  CHECK(removed("roll = 'd6'", "a > 2 and 6 > a") == near(3 / 6.0));
  CHECK(removed("roll = 'd6', factors.f.add = 3", "a > 5 and a.rolled < 6") == near(3 / 6.0));
  CHECK(removed("roll = '2d6', need = 4, counts = 'face = 6'", "a = 2 and a.counted > 0") == near(5 / 36.0));
}

TEST_CASE("A fault is found at load, with its line, its word and the nearest name", "[rulebook][formulas]") {
  const auto [line, fault] = GENERATE(table<std::string, std::string>({
      {R"(when = "targt.hits > 1")", "`targt` is not known. Did you mean `target`?"},
      {R"(when = "target.hit > 1")", "`hit` is not known for `target`. Did you mean `hits`?"},
      {R"(when = "hits > 1")", "`hits` is not known. Did you mean `unit.hits`?"},
      {R"(when = "target is fot")", "Did you mean `foot`?"},
      {R"(say = "{trget} run.")", "`trget` is not known. Did you mean `target`?"},
      {R"(say = "{target run.")", "never closed"},
      {R"(add = { "target.hts" = 1 })", "Did you mean `hits`?"},
      {R"(add = { target.hits = 1 })", "quotation marks"},
      {R"(mark = ["target.hits"])", "is not a state"},
      {R"(remove = "army")", "needs one unit"},
      {R"(value = "d6 + 1")", "Dice go in a step's `roll`"},
      {R"(value = "2d6")", "Dice go in a step's `roll`"},
      {R"(roll = "d6+1")", "in a factor"},
      {R"(roll = "d1")", "is not dice"},
      {R"(value = "1.5 * 2")", "whole numbers"},
      {R"(value = "(1 + 2")", "does not close"},
      {R"(value = "1 +")", "cannot be read"},
      {R"(value = "1 < 2 < 3")", "cannot be read from `< 3` on"},
      {R"(value = "99999999999")", "too large"},
      {R"x(value = "mx(1, 2)")x", "Did you mean `max`?"},
      {R"(value = "unit + 1")", "is somebody"},
      {R"(value = "unit.hits-target.hits")", "spaces round the minus sign"},
      {R"(value = "go + 1")", "`go` is not known"},
      {R"(do = "nothing")", "not one of the procedures"},
      {R"(wen = "1")", "when"},
  }));
  CHECK_THAT(fault_in(rulebook_with("[actions.act]\nat = \"enemy\"\n[actions.act.steps.go]\n" + line)),
             ContainsSubstring("Line 9") && ContainsSubstring(fault));
}

TEST_CASE("Faults of a whole rulebook are found at load too", "[rulebook][formulas]") {
  const auto [lines, fault] = GENERATE(table<std::string, std::string>({
      {"procedures.a.steps.s.do = 'b'\nprocedures.b.steps.s.do = 'a'", "would run itself"},
      {"numbers = { a = 'b', b = 'a' }", "is worked out later"},
      {"states.hits = {}", "is the name of a track and of a state"},
      {"types.a.move = 1\ntypes.b.move = 1\ntypes.c.mvoe = 1", "Line 8: `mvoe` is not known. Did you mean `move`?"},
      {"phases.more.actions = ['akt']", "Line 6: `akt` is not one of the actions. Did you mean `act`?"},
      {"triggers.t.say = 'x'", "needs a `when`"},
      {"facts.far = {}\nactions.act.by = 'far'", "Put the fact in `needs`"},
      {"tables.t.cells = 'fot, 1'\nstats.s.is = 't(unit)'", "Did you mean `foot`?"},
  }));
  CHECK_THAT(fault_in(rulebook_with(lines)), ContainsSubstring(fault));
}

TEST_CASE("A table is read however it was pasted", "[rulebook][tables]") {
  const char* cells =
      GENERATE("Die,1,2\n1,11,12\n2,21,22", "Die\t1\t2\r\n1\t11\t12\r\n2\t21\t22\r\n", "Die;1;2\n1;11,0;12\n2;21;22,00",
               "| Die | 1 | 2 |\n|:--|--:|---|\n| 1 | 11 | 12 |\n| 2 | 21 | 22 |",
               "Fire table\n\n,1,2\n1,11,12\n,,\n\n2,21,22\n", "Fire; or melee\nDie,1,2\n1,11,12\n2,21,22",
               "Fire, 1809\t\t\n\t1\t2\n1\t+11\t12.0\n2\t21\t22", "\tDie, 1, 2\n\t1, 11, 12\n\t2, 21, 22",
               ",Die,1,2,\n,1,11,12,\n,2,21,22,", "\"Die\",\"1\",\"2\"\n\"1\",\"11\",\"12\"\n\"2\",\"21\",\"22\"",
               "Die,2,1\n2,22,21\n1,12,11");
  check_results({{"t(1, 1)", 11}, {"t(1, 2)", 12}, {"t(2, 1)", 21}, {"t(2, 2)", 22}, {"t(-5, 99)", 12}}, cells);
}

TEST_CASE("A table's headings may be ranges, and its one key may run either way", "[rulebook][tables]") {
  const char* cells =
      GENERATE("Range, Need\n0-6, 3\n7-12, 4\n13+, 5", "Range, up to 6, up to 12, over 12\nNeed, 3, 4, 5",
               "6 or less; 3\n7 to 12; 4\n13 or more; 5", "≤6\t7–12\t>12\n3\t4\t5", "under 7, 3\nunder 13, 4\n13, 5",
               "0-6\", 3\n7-12\", 4\n13\"+, 5");
  check_results({{"t(-1)", 3},
                 {"t(6)", 3},
                 {"t(7)", 4},
                 {"t(12)", 4},
                 {"t(13)", 5},
                 {"t(500)", 5},
                 {"t(6, 1)", 4},
                 {"t(13, -9)", 3}},
                cells);
}

TEST_CASE("A table may have ratios, words and blanks", "[rulebook][tables]") {
  check_results({{"t(ratio(1, 9))", 1},
                 {"t(ratio(2, 3))", 2},
                 {"t(ratio(149, 100))", 3},
                 {"t(ratio(3, 2))", 4},
                 {"t(ratio(5, 0))", 5}},
                "Odds, 1:2, 2:3, 1:1, 3:2, 2:1\nResult, 1, 2, 3, 4, 5");
  check_results({{"t(woods)", 2}, {"t(open-ground)", -1}}, "Ground, Cost\nWoods, 2\nOpen ground, −1");
  check_results({{"t(1)", 0}, {"t(2)", 0}, {"t(3)", 7}}, "1,\n2, -\n3, 7");
  check_results({{"t(1) is falls-back", 1}, {"t(2) is falls-back", 0}, {"t(1) + 3", 3}, {"t(t(2))  is falls-back", 1}},
                "1, Falls back\n2, Routs");
  CHECK(result("t(2)", "1\tD\n2\tD*") == "D*");
  CHECK(result("t(2)", "1\tHalts, at once\n2\tRuns, in disorder") == "Runs, in disorder");
  const std::string start = "The unit turns about and goes back the way that it came at its best speed for ";
  CHECK(result("t(2)", fmt::format("1, {0}one move\n2, {0}two moves", start)) == start + "two moves");
}

TEST_CASE("A table that could be misread is refused", "[rulebook][tables]") {
  const auto [cells, fault] = GENERATE(table<std::string, std::string>({
      {"1 2\n3 4", "needs commas"},
      {"1, 1\n1, 2", "is there twice"},
      {"1-1, 1\n2-1, 2", "Write a ratio with a colon"},
      {"1, 1.5\n2, 2", "not a whole number"},
      {"1, 1\n02-Jan, 2", "both be numbers, or both words"},
      {"1,2\n1,5,6\n2,7,8", "one more for the corner"},
  }));
  CHECK_THAT(fault_in(rulebook_with(fmt::format("tables.t.cells = '''{}'''", cells))),
             ContainsSubstring("Line 6") && ContainsSubstring(fault));
}

}  // namespace
}  // namespace adjutant::rulebook
