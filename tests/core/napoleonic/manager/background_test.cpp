// The clock, the weather, reinforcements and the handicap.

#include "core/scene/scene.hpp"
#include "core/wargame/history_of.hpp"
#include "tests/core/ecw/field.hpp"

namespace adjutant::command_hex::rule_tests {
namespace {

using Catch::Matchers::ContainsSubstring;

void drift_to(Bench& bench, Name weather) {
  bench.answer({.verb = Verb::Weather, .weather = bench.setting().rules.background.weather_named(weather)});
}

/// Blue has given its orders, in weather that the battle began with.
Bench in_weather(Name weather, Layout layout) {
  layout.switches["weather"] = "on";
  Setting setting = setting_for(layout);
  setting.rules.background.first_weather = setting.rules.background.weather_named(weather);
  Bench bench(layout, setting);
  bench.play("assault-centre");
  return bench;
}

/// Four turns of an hour each.
Bench short_day(Layout layout) {
  layout.switches["clock"] = "on";
  Setting setting = setting_for(layout);
  setting.rules.background.clock = {.start = 14 * 60, .dusk = 18 * 60, .minutes_per_turn = 60};
  return {layout, setting};
}

void skip_turn(Bench& bench) {
  adjutant::correct<CommandHex>(bench.setting(), bench.state, bench.question, {.fact = "skip"}, &bench.events);
}

Scene scene_of(const Bench& bench) { return CommandHex::scene(bench.setting(), {bench.state}); }

Words announcements(const Bench& bench) {
  Words lines;
  for (const Report& report : CommandHex::narrate(bench.setting(), bench.events).reports) {
    if (report.announcement) lines.push_back(report.text);
  }
  return lines;
}

TEST_CASE("Night falls after a warning, and the side ahead wins or it is a draw", "[background]") {
  Bench bench = short_day({.red = {{kFoot, "G5"}}});
  const bool ahead = GENERATE(true, false);
  if (ahead) bench.correct("G5", 0);
  bench.pass();
  CHECK(announcements(bench).empty());
  bench.pass();
  CHECK(scene_of(bench).conditions == "4.00 pm");
  CHECK(announcements(bench) == Words{"The light is failing: night falls after turn 4."});
  bench.pass();
  CHECK_THROWS_AS(adjutant::correct<CommandHex>(bench.setting(), bench.state, bench.question,
                                                {.value = 1, .fact = "catch-up"}, nullptr),
                  InputError);
  bench.answer(Answer(bench.question.options.front()));
  while (!bench.state.over()) bench.say(Verb::Done);
  CHECK(bench.state.nightfall);
  CHECK(bench.state.winner == (ahead ? kBlue : kNone));
  CHECK_THAT(scene_of(bench).prompt.question, ContainsSubstring(ahead ? "Blue win" : "drawn"));
  // A correction can still change the verdict.
  bench.correct("G5", ahead ? 1 : 0);
  CHECK(bench.state.winner == (ahead ? kNone : kBlue));
}

TEST_CASE("The weather is checked between turns, and announced only when it changes", "[background]") {
  Bench bench({.switches = {{"weather", "on"}}});
  for (Name weather : Words{"fair", "overcast", "overcast", "rain"}) {
    skip_turn(bench);
    REQUIRE(bench.question.source == Source::Draw);
    drift_to(bench, weather);
  }
  CHECK(announcements(bench) ==
        Words{"The sky is grey, but the air is dry and clear.", "A steady rain is falling. Fire loses 1 die."});
  CHECK(scene_of(bench).conditions == "Rain");
}

TEST_CASE("Rain costs fire a die, and melee none", "[background]") {
  Bench bench = in_weather("rain", {.blue = {{kFoot, "G7"}, {kFoot, "E4"}}, .red = {{kFoot, "G5"}, {kFoot, "E3"}}});
  CHECK(bench.dice_for("G7", "G5") == 4);
  CHECK(bench.dice_for("E4", "E3") == 4);
  bench.attack("G7", "G5");
  bench.roll();
  CHECK(std::ranges::any_of(CommandHex::narrate(bench.setting(), bench.events).reports,
                            [](const Report& report) { return report.working.contains("−1 for the weather"); }));
}

TEST_CASE("Fog shortens sight and moves, on a map and at a table", "[background]") {
  Layout layout{.blue = {{kGuns, "G7"}, {kHorse, "F8"}, {kFoot, "H8"}}, .red = {{kFoot, "G4"}, {kFoot, "H5"}}};
  Bench map = in_weather("fog", layout);
  CHECK(map.reach("F8") == 2);
  CHECK(map.reach("H8") == 1);
  CHECK(map.dice_for("G7", "G4") == 0);
  CHECK(map.dice_for("G7", "H5") > 0);

  layout.mode = Mode::Table;
  Bench table = in_weather("fog", layout);
  CHECK_THAT(table.prompt(), ContainsSubstring("Fog. Nobody sees beyond 2 hexes. Moves are 1 hex shorter"));
  table.aim("G7", "G4");
  table.tell(Fact::Kind::Range, "G7", 3);
  CHECK_THAT(table.prompt(), ContainsSubstring("G7 can see only 2 hexes in this weather."));
}

TEST_CASE("Reinforcements arrive when due, as near their hex as there is room", "[background]") {
  const bool on = GENERATE(true, false);
  Bench bench({.blue = {{kFoot, "G9"}, {kFoot, "C5"}},
               .switches = {{"reinforcements", on ? "on" : "off"}},
               .settings = [](Scenario& scenario) { scenario.seats[0].pieces[0].arrives = 3; }});
  CHECK(bench.piece("G9").in_play() == !on);
  if (!on) return;
  CHECK(bench.banners(kRed) == 0);
  CHECK(history_of(Match<CommandHex>(std::make_shared<Setting>(bench.setting())), kEveryone).muster[0].left == 4);
  CHECK_THAT(CommandHex::describe(bench.setting()).briefing, ContainsSubstring("Due on turn 3: G9."));
  adjutant::correct<CommandHex>(bench.setting(), bench.state, bench.question,
                                {bench.id("C5"), bench.hex("G9"), "position"}, nullptr);
  bench.pass();
  CHECK(announcements(bench).empty());
  bench.pass();
  CHECK(bench.blocks("G9") == 4);
  CHECK(bench.setting().board.distance(bench.piece("G9").hex, bench.hex("G9")) == 1);
  CHECK(announcements(bench) == Words{"Reinforcements arrive: G9 at " + bench.where("G9") + "."});
}

TEST_CASE("The handicap is one die in each attack, with or without guns, and none in a battle back", "[background]") {
  const int favoured = GENERATE(kBlue, kRed);
  const Layout layout{.blue = {{kFoot, "G6"}, {kGuns, "E5"}}, .red = {{kFoot, "G5"}}};
  Setting setting = setting_for(layout);
  setting.options.handicap = favoured;
  Bench helped(layout, setting);
  Bench level(layout);
  for (Bench* bench : {&helped, &level}) {
    bench->play("assault-centre");
    bench->attack("G6", "G5", {"E5"});
  }
  CHECK(helped.dice() - level.dice() == (favoured == kBlue ? 1 : 0));
  helped.roll();
  CHECK(helped.dice() == 4);
  CHECK(scene_of(helped).sides[favoured].handicap == "+1 die in every attack");
  CHECK(scene_of(helped).sides[1 - favoured].handicap.empty());
}

}  // namespace
}  // namespace adjutant::command_hex::rule_tests
