// That the levels play sensibly. How well they play is for the benchmark.

#include "core/games/ancients/game.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/sebastopol/game.hpp"
#include "core/games/skirmish/game.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {
namespace {

TEST_CASE("Every level finishes every scenario, under any preset and switches", "[opponent]") {
  for (const ScenarioInfo& info : built_in_scenarios()) {
    const std::string_view scenario = built_in_scenario(info.id);
    for (const std::uint32_t seed : {1U, 2U}) {
      if (info.game == "umpire" && (seed == 2 || info.id != "umpire-intro")) continue;  // The benchmark plays these.
      const Options options = with_random_rules(scenario, {.seed = seed, .secret_hands = seed == 1});
      std::vector<std::string> players(info.game == "sebastopol" ? seat_names(info, options).size() : 2, "colonel");
      players[seed - 1] = seed == 1 || info.units > 20 ? "greedy" : "marshal";

      INFO(info.id << ", seed " << seed);
      CHECK(simulate_battles(scenario, options, {.max_turns = 600, .players = players, .effort = 1}).finished == 1);
    }
  }
}

TEST_CASE("A colonel beats a player who answers at random", "[opponent]") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro", "sebastopol");
  const int games = id == "sebastopol" ? 400 : 20;
  const SimulationResult result =
      simulate_battles(built_in_scenario(id), {.seed = 1}, {.games = games, .players = {"random", "colonel"}});
  CHECK(result.wins[1] > games * 6 / 10);
}

TEST_CASE("Colonels take objectives, and meet attacks with squares and cards", "[opponent]") {
  std::string log;
  const auto read = [&](const Battle& battle) { log += words_of(battle.log()); };
  simulate_battles(built_in_scenario("talavera"), {.seed = 1},
                   {.games = 4, .players = {"colonel", "colonel"}, .each = read});
  CHECK(log.contains("the Medellin"));
  CHECK(log.contains("form square"));
  CHECK(log.contains("First Strike"));
}

template <Game G>
void check_reasons(std::string_view scenario) {
  const auto setting = setting_of<G>(built_in_scenario(scenario), {.seed = 3});
  ComputerPlayers<G> minds;
  Generator generator(1);
  Match<G> match(setting);
  for (int answers = 0; answers < 400 && !match.over(); ++answers) {
    const auto& question = match.question();
    Mind<G>& mind = minds.consider(*setting, match.state(), question, Player::Colonel, Generator(answers));
    const int option = think_through(mind);
    INFO(scenario << ", answer " << answers);
    CHECK(mind.reason(option).ends_with('.'));
    // A marshal may advise any option.
    CHECK(mind.reason(generator.below(static_cast<int>(question.options.size()))).ends_with('.'));
    match.answer(question.options[option]);
  }
}

TEST_CASE("Every answer that it might advise has a reason", "[opponent]") {
  check_reasons<command_hex::CommandHex>("talavera");
  check_reasons<command_hex::CommandHex>("edgehill");
  check_reasons<skirmish::Skirmish>("skirmish-wagon");
  check_reasons<ancients::Ancients>("ancients-intro");
  check_reasons<sebastopol::Sebastopol>("sebastopol");
  for (const char* id : {"hits-intro", "elements-intro", "brigades-intro", "retinue-intro", "platoon-intro"})
    check_reasons<rulebook::Rulebook>(id);
}

}  // namespace
}  // namespace adjutant::test
