// Objectives, arrivals, roads and turn limits, in every kind of wargame.

#include "core/features/print/pages.hpp"
#include "core/features/workshop/board.hpp"
#include "core/games/ancients/game.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/skirmish/game.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr std::array kFirstScenarios{"napoleonic-intro", "skirmish-intro", "ancients-intro", "hits-intro"};

/// A first scenario, with its own objectives replaced. The text may name {cells}, {points}, the {first} and {second}
/// sides, the first side's {last} unit, the {start} of its first, and that side's {far} edge.
std::string with_devices(const std::string& id, const std::string& text) {
  const workshop::Draft draft(built_in_scenario(id));
  const workshop::Board board = workshop::board_of(draft);
  const auto is_ours = [](const ScenePiece& piece) {
    return piece.side == 0 && !piece.leader && !piece.type.contains("eneral");
  };
  const auto ours = board.scene.pieces | std::views::filter(is_ours) | std::ranges::to<std::vector>();
  std::string filled = text;
  for (const auto& [gap, word] :
       std::map<std::string, std::string>{{"{cells}", draft.schema().objective_cells},
                                          {"{points}", draft.schema().layout("objective_points").text},
                                          {"{first}", draft.root()["sides"].children[0].key},
                                          {"{second}", draft.root()["sides"].children[1].key},
                                          {"{last}", ours.back().name},
                                          {"{start}", board.map.cells[ours.front().cell].name},
                                          {"{far}", board.scene.sides[0].at_top ? "bottom" : "top"}})
    filled = replaced(filled, gap, word);
  Node file = parse_toml(built_in_scenario(id));
  file.erase("objectives");
  overlay_document(file, parse_toml(filled));
  return write_toml(file);
}

/// Everything that is said as two colonels play it.
std::string log_of(const std::string& scenario, std::uint32_t seed = 1, int turns = 400) {
  return words_of(simulate_battles(scenario, {.mode = Mode::Map, .seed = seed},
                                   {.max_turns = turns, .players = {"colonel", "colonel"}, .keep_last = true})
                      .last->log());
}

TEST_CASE("At the turn limit the side that is named wins", "[devices]") {
  const std::string id = GENERATE(from_range(kFirstScenarios));
  const int side = GENERATE(0, 1);
  CAPTURE(id, side);
  const std::string scenario =
      with_devices(id, fmt::format("turn_limit = 1\nwins_on_time = '{}'", side == 0 ? "{first}" : "{second}"));
  const SimulationResult result = simulate_battles(scenario, {.mode = Mode::Map},
                                                   {.games = 2, .players = {"colonel", "colonel"}, .keep_last = true});
  CHECK(result.wins[side] == 2);
  CHECK_THAT(result.last->scene().prompt.question, ContainsSubstring("time has run out"));
}

TEST_CASE("A place that wins outright does so for the side that holds it", "[devices]") {
  const std::string id = GENERATE(from_range(kFirstScenarios));
  CAPTURE(id);
  const std::string scenario = with_devices(
      id, "objectives = [{ name = 'the well', side = '{first}', {cells} = ['{start}'], needs = 'any', wins = true }]");
  const SimulationResult result =
      simulate_battles(scenario, {.mode = Mode::Map}, {.players = {"colonel", "colonel"}, .keep_last = true});
  CHECK(result.wins[0] == 1);
  CHECK_THAT(result.last->scene().prompt.question, ContainsSubstring("by the well"));
}

TEST_CASE("The colonel marches off by an exit that pays", "[devices]") {
  const std::string id = GENERATE(from_range(kFirstScenarios));
  CAPTURE(id);
  CHECK_THAT(log_of(with_devices(id,
                                 "objectives = [{ name = 'the lane', kind = 'exit', side = '{first}', {cells} = "
                                 "['{start}'], {points} = 2 }]")),
             ContainsSubstring("leave the field by the lane"));
}

TEST_CASE("A secret flank march is told to nobody until it is in sight", "[devices]") {
  const std::string id = GENERATE(from_range(kFirstScenarios));
  CAPTURE(id);
  const std::string scenario = with_devices(
      id, "arrivals = [{ command = \"{last}\", side = '{first}', turn = 3, edges = ['left'], secret = true }]");
  const std::string name = parse_toml(scenario)["arrivals"]["0"]["command"].text;
  const auto battle = start_battle(scenario, {.mode = GENERATE(Mode::Map, Mode::Table)});
  std::string shown = words_of(battle->public_scene()) + battle->info().briefing;
  for (const print::Sheet& sheet : print::sheets_for(*battle))
    shown += sheet.id == "reference" ? "" : sheet.make(*battle);
  CHECK_THAT(shown, !ContainsSubstring(name));
  CHECK_THAT(log_of(scenario, 1, 4), ContainsSubstring("is in sight, on the left edge"));
}

TEST_CASE("A side is told of its own flank march only where no enemy can read it", "[devices]") {
  const auto is_told = [](const Options& options) {
    const auto battle = start("albuera", options);
    if (battle->scene().covered) battle->lift_cover();
    return battle->scene().prompt.confidence.contains("Latour-Maubourg");
  };
  CHECK_FALSE(is_told({.mode = Mode::Map}));
  CHECK(is_told({.mode = Mode::Map, .secret_hands = true}));
  Options solo{.mode = Mode::Map};
  solo.players = {Player::Person, Player::Colonel};
  CHECK(is_told(solo));
}

TEST_CASE("A command comes by a die, or once an objective is gained", "[devices]") {
  const std::string id = GENERATE(from_range(kFirstScenarios));
  CAPTURE(id);
  const std::string by_die =
      with_devices(id, "arrivals = [{ command = \"{last}\", side = '{first}', roll = 4, edges = ['right'] }]");
  std::string logs;
  for (std::uint32_t seed = 1; seed <= 8; ++seed) logs += log_of(by_die, seed, 4);
  CHECK_THAT(logs, ContainsSubstring("no sign yet") && ContainsSubstring("on the right edge"));
  const auto by_marker = with_devices(
      id, R"(objectives = [{ name = "the signal", kind = "marker", side = "{first}", steps = 2, {points} = 0 }]
                                             arrivals = [{ command = "{last}", side = "{first}", when = "the signal", edges = ["right"] }])");
  const std::string log = log_of(by_marker, 1, 8);
  REQUIRE(log.contains("is in sight"));
  CHECK(log.find("gain the signal") < log.find("is in sight"));
}

TEST_CASE("At a table the players say who is on an objective", "[devices]") {
  const std::string id = GENERATE("skirmish-intro", "ancients-intro", "hits-intro");
  CAPTURE(id);
  const auto battle = start_battle(with_devices(id,
                                                "objectives = [{ name = 'the well', side = '{first}', {cells} = "
                                                "['E5'], needs = 'any', at_once = true, wins = true }]"),
                                   {.mode = Mode::Table});
  REQUIRE(battle->scene().tells_objectives);
  battle->begin_correction(Correction{.fact = Correction::kObjectives});
  tap(*battle, "1");
  CHECK(battle->public_scene().winner == 0);
}

TEST_CASE("A road is joined up on the map and in print, with the briefing's word on each device", "[devices]") {
  const std::string id = GENERATE(from_range(kFirstScenarios));
  CAPTURE(id);
  const auto battle =
      start_battle(with_devices(id,
                                "turn_limit = 9\nroads = [{ through = ['A1', 'E5', 'A5'] }]\nobjectives = [{ name = "
                                "'the ridge', {cells} = ['D5', 'E5'], needs = 'majority' }]"),
                   {.mode = Mode::Map});
  const SceneMap& map = *battle->info().map;
  const std::vector<int>& road = map.roads.at(0);
  CHECK((map.cells[road.front()].name == "A1" && map.cells[road.back()].name == "A5"));
  for (std::size_t step = 1; step < road.size(); ++step)
    CHECK(std::ranges::contains(map.cells[road[step - 1]].neighbours, road[step]));
  const auto sheets = print::sheets_for(*battle);
  CHECK_THAT(std::ranges::find(sheets, "map", &print::Sheet::id)->make(*battle),
             ContainsSubstring("stroke-linejoin='round' stroke='#b79662'") &&
                 ContainsSubstring("more units than the enemy on the ridge") && ContainsSubstring("ends after"));
}

TEST_CASE("A device that makes no sense is refused by name", "[devices]") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{"objectives = [{ name = 'the ridge', {cells} = ['E5'], needs = 'most' }]", "each, all, any, majority"},
       {"objectives = [{ name = 'the ridge', {cells} = ['E5'], needs = 2 }]", "from 1 to 1"},
       {"objectives = [{ name = 'the guns', kind = 'destroy', units = ['howitzers'] }]", "howitzers"},
       {"arrivals = [{ command = 'Grouchy' }]", "Grouchy"},
       {"arrivals = [{ command = \"{last}\", when = 'dawn' }]", "dawn"},
       {"roads = [{ through = ['A1'] }]", "two places"},
       {"roads = [{ through = ['A1', 'Z40'] }]", "Z40"},
       {"wins_on_time = 'nobody'", "nobody"}}));
  const std::string id = GENERATE(from_range(kFirstScenarios));
  CAPTURE(id, text);
  CHECK_THROWS_WITH(check_toml(with_devices(id, text)), ContainsSubstring(cause));
}

template <Game G>
void play_with_every_device(const std::string& id) {
  const std::string scenario = with_devices(id, R"(
    turn_limit = 24
    roads = [{ through = ["E1", "E7"] }]
    arrivals = [{ command = "{last}", side = "{first}", roll = 3, edges = ["left", "right"], secret = true }]
    objectives = [
      { name = "the ridge", {cells} = ["D4", "E4", "D5"], needs = "majority" },
      { name = "the well", side = "{second}", {cells} = ["F5"], needs = "any", at_once = true, permanent = true },
      { name = "the lane", kind = "exit", side = "{first}", {cells} = ["{start}"], most = 1 },
      { name = "the prize", kind = "destroy", side = "{second}", most = 1 },
      { name = "the wagon", kind = "marker", side = "{first}", {cells} = ["A1", "B1", "C1"], steps = 20 },
    ])");
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(id, seed);
    const Sampling sampling{
        .reload = seed <= 2 ? 300 : 0, .undo = 20, .secrets = 40, .words = 150, .correction = seed > 4 ? 15 : 0};
    CHECK(RandomPlay<G>(scenario, varied_options(seed % 2 == 0 ? Mode::Map : Mode::Table, seed), sampling)
              .to_the_end()
              .over());
  }
}

TEST_CASE("With every device at once, random battles end, undo and reload", "[devices][random]") {
  play_with_every_device<command_hex::CommandHex>("napoleonic-intro");
  play_with_every_device<skirmish::Skirmish>("skirmish-intro");
  play_with_every_device<ancients::Ancients>("ancients-intro");
  play_with_every_device<rulebook::Rulebook>("hits-intro");
}

}  // namespace
}  // namespace adjutant::test
