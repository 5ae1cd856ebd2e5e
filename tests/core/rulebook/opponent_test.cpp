// The one opponent for every rulebook. How well it plays is for the benchmark.

#include "core/games/simulate.hpp"
#include "tests/core/rulebook/bench.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::rulebook {
namespace {

/// Of so many games from each side.
int wins_of(const std::string& player, const std::string& rival, std::string_view scenario, int games) {
  return simulate_battles(scenario, {.seed = 1}, {.games = games, .players = {player, rival}}).wins[0] +
         simulate_battles(scenario, {.seed = 1}, {.games = games, .players = {rival, player}}).wins[1];
}

/// What the colonel does first, in the log's words.
std::string opening_of(const std::string& toml) {
  const auto battle = start_battle(toml, {.players = {Player::Colonel, Player::Person}});
  battle->play_computer();
  return words_of(battle->log());
}

constexpr std::string_view kField =
    R"(map.rows = [". . . . . . .", " . . . . . .", ". . . . . . .", " . . . . . .", ". . . . . . .", " . . . . . .", ". . . . . . ."])";

TEST_CASE("The colonel beats random play in every starter", "[rulebook][opponent]") {
  const std::string id = fmt::format("{}-intro", GENERATE(from_range(kStarters)));
  CAPTURE(id);
  CHECK(wins_of("colonel", "random", built_in_scenario(id), 5) >= 7);
}

TEST_CASE("It beats random play at games that it was never tuned on", "[rulebook][opponent]") {
  const auto [name, changes] =
      GENERATE(table<std::string, std::string>({{"loss-or-retreat", fmt::format(R"(grid.cells = "hexes"
victory.turns = 16
actions.attack.on_map = "distance <= 2"
actions.march.steps.go.move = 2
actions.attack.steps.gives-way = {{ by = "target", move = 1, way = "away" }}
scenarios.ridge.{})",
                                                                                kField)},
                                                {"five-men", fmt::format(R"(grid = {{ cells = "hexes", size = 6 }}
phases.fight.moves = 6
facts.range.on_map = "distance"
actions.volley.needs = "range <= 18"
scenarios.lane.sides.blue.units = [{{ name = "Zouaves", type = "infantry" }}]
scenarios.lane.{})",
                                                                         kField)},
                                                {"hedgerows", ""}}));
  CAPTURE(name);
  const std::string game = with_changes(test_game(name), changes);
  const int wins = wins_of("colonel", "random", game, 25);
  CHECK(wins > 25);
  CHECK(wins > 3 * wins_of("random", "colonel", game, 25));
}

TEST_CASE("It notices when a rule changes", "[rulebook][opponent]") {
  const std::string game = rulebook_with(fmt::format(R"(grid.cells = "hexes"
victory.turns = 1
phases.later.moves = 1
types.horse = {{}}
actions.act = {{ at = "enemy", steps.hit = {{ roll = "d6", factors.easy = {{ when = "target is horse", multiply = 2 }}, add = {{ "target.hits" = "hit" }} }} }}
[scenarios.one]
title = "One"
sides.red = {{ name = "Reds", units = [{{ name = "Buffs", type = "foot" }}] }}
sides.blue = {{ name = "Blues", units = [{{ name = "Zouaves", type = "foot" }}, {{ name = "Spahis", type = "horse" }}] }}
{})",
                                                     kField));
  CHECK_THAT(opening_of(game), ContainsSubstring("against Spahis"));
  CHECK_THAT(opening_of(with_changes(game, "actions.act.steps.hit.factors.easy.when = 'target is foot'")),
             ContainsSubstring("against Zouaves"));
  CHECK_THAT(
      opening_of(with_changes(
          game, "victory.points = 'count(enemy.lost, each is foot)'\nactions.act.steps.hit.factors.easy.when = false")),
      ContainsSubstring("against Zouaves"));
  CHECK_THAT(opening_of(with_changes(game, "actions.act.steps.hit.add = { 'target.hits' = 0, 'unit.hits' = 'hit' }")),
             !ContainsSubstring("against"));
}

TEST_CASE("Foot do not back away to the table's edge before a blow is struck", "[rulebook][opponent]") {
  const auto battle = start_battle(built_in_scenario("elements-intro"),
                                   {.seed = GENERATE(range(1U, 9U)), .players = {Player::Colonel, Player::Colonel}});
  std::string log;
  for (; log.find("Romans have") == log.rfind("Romans have"); log = words_of(battle->log())) battle->play_computer();
  for (const char column : std::string("DEFGHI")) CHECK_THAT(log, !ContainsSubstring(fmt::format("to {}1.", column)));
}

TEST_CASE("What it has learnt from other battles changes no choice", "[rulebook][opponent]") {
  const std::string_view scenario = built_in_scenario(GENERATE("platoon-intro", "hits-intro"));
  const auto last_log = [&](std::uint32_t seed, int games) {
    return words_of(
        simulate_battles(scenario, {.seed = seed},
                         {.games = games, .players = {"colonel", "marshal"}, .effort = 1, .keep_last = true})
            .last->log());
  };
  CHECK(last_log(1, 2) == last_log(2, 1));
}

TEST_CASE("Its choices do not depend on what its seat cannot see", "[rulebook][opponent]") {
  const std::string game = with_changes(test_game("hedgerows"), "tracks.men.enemy_sees = 'nothing'");
  const auto setting = test::setting_of<Rulebook>(scenarios_in(game).front(), {.seed = 1, .secret_hands = true});
  const Match<Rulebook> match(setting);
  State weakened = match.state();
  for (const HolderId enemy : setting->profiles[setting->army(1)].units) weakened.holders[enemy].tracks[0] = 1;
  ComputerPlayers<Rulebook> minds;
  const int choice =
      think_through(minds.consider(*setting, match.state(), match.question(), Player::Marshal, Generator(1)));
  minds.forget();
  CHECK(think_through(minds.consider(*setting, weakened, match.question(), Player::Marshal, Generator(1))) == choice);
}

TEST_CASE("At a table a hint names the fights to seek, even for units of hundreds of men", "[rulebook][opponent]") {
  const auto hint = [](Bench& bench) {
    bench->ask_for_hint();
    return bench.scene().hint.value().reason;
  };
  Bench hits(built_in_scenario("hits-intro"));
  CHECK_THAT(hint(hits.tap({"Done"})), ContainsSubstring("The Buffs against"));
  Bench maida(built_in_scenario("umpire-intro"));
  CHECK_THAT(hint(maida.tap({"Done"})), ContainsSubstring("Light Battalion against"));
}

}  // namespace
}  // namespace adjutant::rulebook
