// The manual's examples, and what stopped those who followed it.

#include "tests/core/rulebook/bench.hpp"

namespace adjutant::rulebook {
namespace {

std::vector<std::string> examples_in(std::string_view page) {
  constexpr std::string_view kOpening = "```toml\n";
  std::ostringstream stream;
  stream << std::ifstream(fmt::format("{}/docs/{}.md", ADJUTANT_SOURCE_DIR, page)).rdbuf();
  const std::string text = stream.str();
  std::vector<std::string> examples;
  for (std::size_t at = text.find(kOpening); at != std::string::npos; at = text.find(kOpening, at)) {
    at += kOpening.size();
    examples.push_back(text.substr(at, text.find("```", at) - at));
  }
  return examples;
}

TEST_CASE("The tutorial's game has the odds that it says", "[rulebook]") {
  const std::string game = examples_in("rulebooks").at(0);
  // A 4 or a 5 adds 1 to the test, and a 6 adds 2: so 7, or 6, or more fails.
  const Fight fire = odds_by(game, {{"action", "fire"}, {"unit", "infantry"}, {"target", "infantry"}});
  CHECK(chance_of(fire, "target.shaken") == near((21.0 + 21 + 26) / 216));
  CHECK(simulate_battles(game, {.seed = 1}, {.games = 5}).finished == 5);
}

TEST_CASE("The reference's examples make one rulebook", "[rulebook]") {
  std::string whole;
  for (const std::string& example : examples_in("rulebook-reference")) {
    if (example.contains("house-rules")) {
      CHECK(fault_in(example).empty());
    } else {
      whole += example;
    }
  }
  REQUIRE(fault_in(whole).empty());
  CHECK(simulate_battles(whole, {.seed = 1}, {.games = 5}).finished == 5);
}

TEST_CASE("The example of a map loads", "[rulebook]") { CHECK(fault_in(examples_in("rulebook-maps").at(0)).empty()); }

TEST_CASE("A roll that is passed over looks nothing up", "[rulebook]") {
  const std::string game = rulebook_with(R"(tables.critical.cells = "2, explodes\n3+, holed"
[actions.act.steps]
aim = { roll = "d6" }
luck = { when = "aim = 6", roll = "2d6" }
bang = { when = "critical(luck) is explodes", remove = "unit" })");
  CHECK(chance_of(odds_by(game, {{"unit", "foot"}}), "unit.removed") == near(1.0 / 6 / 36));
}

TEST_CASE("A table may give scores as 3+, and words under a heading", "[rulebook]") {
  const std::string game = rulebook_with(R"(tables.aim.cells = "Range, Score\n1-6, 3+\n7+, 5+"
tables.fate.cells = "Type, Fate\nfoot, runs"
[actions.act.steps]
shot = { when = "fate(unit) is runs", roll = "d6", need = "aim(4) + 1", add = { "unit.hits" = "shot" } })");
  CHECK(chance_of(odds_by(game, {{"unit", "foot"}}), "unit.hits") == near(0.5));
}

TEST_CASE("A number on a form is typed as it reads", "[rulebook]") {
  Bench bench(
      rulebook_with("facts.range = { from = 1, up_to = 24 }\nfacts.cover = {}\n[actions.act]\nat = 'enemy'\nsteps.hit "
                    "= { roll = 'd6', need = 'range / 6 + cover' }"));
  const Prompt prompt = bench.tap({"Blue foot", "Red foot"}).scene().prompt;
  CHECK(std::ranges::count_if(
            prompt.choices, [](const Choice& choice) { return choice.row == 0 && choice.key == choice.label; }) == 24);
}

TEST_CASE("The odds tell of every track, and a unit that runs has not lost its strength", "[rulebook]") {
  Bench bench(rulebook_with(R"(tracks.sails = { start = 9 }
[actions.act]
at = "enemy"
steps.shot = { roll = "d6", take = { "target.sails" = "shot >= 4" } }
steps.strikes = { when = "shot = 6", capture = "target" })"));
  const Forecast::Party target = bench.tap({"Blue foot", "Red foot"})->forecasts().at(0).parties[1];
  CHECK((target.losses.size() == 1 && target.destroyed == near(1.0 / 6)));
  CHECK((target.states.at(0).first == "Sails down" && target.states.at(0).second == near(0.5)));
}

TEST_CASE("Common slips are told how to mend", "[rulebook]") {
  const auto [line, advice] =
      GENERATE(table<std::string, std::string>({{"actions.act.by = 'unit is on fire'", "hyphen"},
                                                {R"(actions.act.by = "unit = 'foot'")", "quotation marks"},
                                                {"actions.act.name = “Fire”", "straight"},
                                                {"[actions.act]\n[actions.act]", "further up"},
                                                {"actions.act.steps.a.factors.b.multiply = 1.5", "divide by 2"}}));
  CHECK_THAT(fault_in(rulebook_with(line)), ContainsSubstring(advice));
}

TEST_CASE("The sheet takes the author's own words for a step and for victory", "[rulebook]") {
  const Bench bench(
      rulebook_with("victory = { turns = 3, about = 'Sink them.' }\nactions.act.steps.a = { roll = 'd6', about = 'Try "
                    "your luck.' }"));
  std::string sheet;
  for (const ReferenceSection& section : bench->reference().sections)
    sheet += joined(collected(section.lines, &ReferenceSection::Line::text));
  CHECK_THAT(sheet,
             ContainsSubstring("Sink them.") && ContainsSubstring("Try your luck.") && !ContainsSubstring("Roll d6"));
}

}  // namespace
}  // namespace adjutant::rulebook
