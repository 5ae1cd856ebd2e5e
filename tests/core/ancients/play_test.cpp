#include "tests/core/ancients/captain.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::ancients::test {
namespace {

using namespace adjutant::test;

constexpr std::array kFullBattles{"legion-and-phalanx", "satraps-plain"};

void play_at_random(std::string_view id, std::uint32_t first_seed, std::uint32_t seeds, const Sampling& sampling) {
  const std::string_view scenario = built_in_scenario(id);
  for (const Mode mode : {Mode::Map, Mode::Table}) {
    for (std::uint32_t seed = first_seed; seed < first_seed + seeds; ++seed) {
      CAPTURE(id, mode, seed);
      Options options = with_random_rules(scenario, varied_options(mode, seed));
      options.story = seed % 3 == 0;
      options.handicap = static_cast<int>(seed % 7 % 3) - 1;
      RandomPlay<Ancients> play(scenario, options, sampling);
      const State& end = play.to_the_end().state();
      CHECK((end.winner != kNone || end.nightfall));
    }
  }
}

struct Tally {
  int battles = 0;
  int gambles = 0;
  int bounds = 0;
  int taps = 0;
  int most_taps = 0;
};

/// Captains on both sides, on the map, with the app's dice.
Tally captains_battles(std::uint32_t seeds, double nerve) {
  Tally tally;
  for (const char* id : kFullBattles) {
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      Match<Ancients> match(setting_of<Ancients>(built_in_scenario(id), {.seed = seed}));
      int taps = 0;
      while (!match.over()) {
        if (match.state().turn > 200) FAIL("the captains do not finish");
        const Answer answer = captains_answer(match.setting(), match.state(), match.question(), nerve);
        taps += Ancients::path(match.state(), match.question(), answer).size();
        match.answer(answer);
      }
      ++tally.battles;
      tally.gambles += match.state().challenge.gamble ? 1 : 0;
      tally.bounds += match.state().turn;
      tally.taps += taps;
      tally.most_taps = std::max(tally.most_taps, taps);
    }
  }
  return tally;
}

// 20 minutes, at 4 seconds a tap.
constexpr int kTapBudget = 300;

}  // namespace

TEST_CASE("random ancient battles pass every check", "[ancients]") {
  play_at_random("ancients-intro", 1, 4, {.reload = 1500, .undo = 30, .secrets = 30, .words = 30});
  play_at_random("ancients-intro", 5, 6, {.undo = 30, .words = 20, .correction = 25});
  play_at_random("ancients-intro", 11, 2, {.reload = 1500, .correction = 3});
  for (const char* id : kFullBattles) play_at_random(id, 19, 1, {.undo = 100, .secrets = 100, .words = 100});
}

TEST_CASE("many random ancient battles pass every check", "[ancients-long][.full]") {
  for (const char* id : {"ancients-intro", kFullBattles[0], kFullBattles[1]}) {
    play_at_random(id, 100, 10, {.reload = 2000, .undo = 20, .secrets = 20, .words = 20});
    play_at_random(id, 200, 50, {.undo = 20, .words = 20, .correction = 15});
    play_at_random(id, 300, 25, {.reload = 300, .undo = 5, .words = 5, .correction = 2});
  }
}

TEST_CASE("random taps end the first ancient battle", "[ancients]") {
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  const auto battle = start("ancients-intro", {.mode = mode, .seed = 1});
  Generator generator(1);
  int taps = 0;
  for (Scene scene = battle->scene(); !scene.over; scene = battle->scene()) {
    if (++taps > 5000) FAIL("the battle does not end");
    // As on the page, where deselecting and switching are not answers.
    std::erase_if(scene.prompt.choices, [](const Choice& choice) { return choice.current || choice.switches; });
    tap_at_random(*battle, scene, generator);
  }
  CHECK(battle->log().back().text.ends_with("win the battle."));
}

TEST_CASE("a full ancient battle played with purpose keeps within its taps", "[ancients]") {
  const Tally tally = captains_battles(5, 1);
  CHECK(tally.taps / tally.battles <= kTapBudget);
  CHECK(tally.gambles == 0);
}

TEST_CASE("how many ancient battles end on a gamble", "[gambles][.full]") {
  const Tally tally = captains_battles(200, 0.5);
  WARN(tally.gambles << " of " << tally.battles << " end on a gamble, after " << tally.bounds << " bounds and "
                     << tally.taps << " taps in all; the longest takes " << tally.most_taps << " taps");
  CHECK(tally.taps / tally.battles <= kTapBudget);
}

}  // namespace adjutant::ancients::test
