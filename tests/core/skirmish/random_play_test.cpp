#include "tests/core/support/random_play.hpp"

#include "core/games/skirmish/field/situation.hpp"
#include "core/games/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

using namespace adjutant::test;

constexpr std::array kScenarios{"skirmish-intro", "skirmish-rescue", "skirmish-wagon", "skirmish-fort",
                                "skirmish-armour"};

void play(std::string_view id, Mode mode, std::uint32_t seed, const Sampling& sampling) {
  INFO(id << ", seed " << seed << (mode == Mode::Map ? ", on the map" : ", at a table"));
  const std::string_view scenario = built_in_scenario(id);
  Options options = with_random_rules(scenario, varied_options(mode, seed));
  options.story = seed % 4 == 2;
  options.handicap = static_cast<int>(seed % 3) - 1;
  RandomPlay<Skirmish> game(scenario, options, sampling);
  const BattleOf<Skirmish> battle(game.to_the_end());
  // Whatever was corrected, the muster has the men who are on the field, at home or still to come.
  const History history = battle.history().value();
  const State& state = battle.match().state();
  const Situation now{battle.match().setting(), state};
  std::array<int, kSides> men{now.men(0) + state.home[0], now.men(1) + state.home[1]};
  for (int unit = 0; unit < state.ledger.lines.size(); ++unit) {
    men[history.muster[unit].side] -= history.muster[unit].left;
    men[history.muster[unit].side] += state.ledger.lines[unit].due ? now.setting.roster[unit].strength : 0;
  }
  CHECK(men == std::array{0, 0});
}

TEST_CASE("Skirmish: random play with random switches", "[skirmish]") {
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    play(kScenarios[seed % kScenarios.size()], mode, seed,
         {.reload = seed % 3 == 0 ? 300 : 0, .undo = 20, .secrets = 40, .words = 30, .correction = 15});
  }
}

TEST_CASE("Skirmish: random play, at length", "[skirmish][.full]") {
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    play(kScenarios[seed / 4 % kScenarios.size()], mode, seed,
         {.reload = seed % 7 == 0 ? 300 : 0,
          .undo = 10,
          .secrets = 40,
          .words = 15,
          .correction = seed % 3 == 0 ? 0 : 12});
  }
}

TEST_CASE("Skirmish: without corrections, no man is ever made or mislaid", "[skirmish]") {
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const std::string_view scenario = built_in_scenario(kScenarios[seed % kScenarios.size()]);
    const auto setting = setting_of<Skirmish>(scenario, with_random_rules(scenario, {.mode = mode, .seed = seed}));
    Match<Skirmish> match(setting);
    for (RandomPlayer player(seed); !match.over();) match.answer(player.answer(match.question()));
    std::array<int, kSides> men{match.state().home[0], match.state().home[1]};
    for (const Group& group : match.state().groups) {
      if (group.men > 0) men[setting->bands[group.band].side] += group.men;
    }
    for (const auto& chapter : match.chapters()) {
      for (const auto& entry : chapter.entries) {
        for (const Event& event : entry.events) {
          if (event.kind == Happening::Lost || event.kind == Happening::Fled) men[event.side] += event.men;
        }
      }
    }
    for (int index = 0; const Unit& unit : setting->roster)
      men[unit.side] += match.state().ledger.lines[index++].due ? unit.strength : 0;
    CHECK(men == std::array{setting->forces[0].men, setting->forces[1].men});
  }
}

TEST_CASE("Skirmish: tapping at random ends the first scenario", "[skirmish]") {
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    const auto battle = start("skirmish-intro", {.mode = mode, .seed = seed});
    Generator generator(seed);
    int taps = 0;
    for (Scene scene = battle->scene(); !scene.over; scene = battle->scene(), ++taps)
      tap_at_random(*battle, scene, generator);
    CHECK(taps < 600);
  }
}

TEST_CASE("Skirmish: a correction that no menu offers is refused", "[skirmish]") {
  Match<Skirmish> match(setting_of<Skirmish>(built_in_scenario("skirmish-intro"), {}));
  const State before = match.state();
  for (const Correction& wrong :
       std::vector<Correction>{{.piece = -1},
                               {.piece = 999},
                               {.piece = 0, .value = -1},
                               {.piece = 0, .value = 4, .fact = "loss"},
                               {.piece = 0, .value = before.groups[1].cell, .fact = "position"},
                               {.piece = 0, .value = 70'000, .fact = "position"},
                               {.piece = 0, .value = 1, .fact = "square"},
                               {.piece = 0, .value = 2, .fact = "routed"},
                               {.fact = "ending"},
                               {.fact = "held-card"},
                               {.value = 7, .fact = "score", .seat = 0},
                               {.value = 1, .fact = "score", .seat = 1},
                               {.value = 40, .fact = "dice"},
                               {.fact = "skip", .which = 1},
                               {.value = 8, .fact = "catch-up"},
                               {.value = 1, .fact = "weather"}}) {
    CHECK_THROWS_AS(match.correct(wrong), InputError);
    CHECK(match.state() == before);
  }
}

TEST_CASE("Skirmish: a state that breaks the rules is refused", "[skirmish]") {
  const auto setting = setting_of<Skirmish>(built_in_scenario("skirmish-intro"), {});
  const auto refused = [&](const char* cause, void (*spoil)(State&)) {
    State state = Match<Skirmish>(setting).state();
    spoil(state);
    CHECK_THROWS_WITH(Skirmish::check(*setting, state), Catch::Matchers::ContainsSubstring(cause));
  };
  refused("Two groups", [](State& state) { state.groups[1].cell = state.groups[0].cell; });
  refused("too many men", [](State& state) { state.groups[0].men = 7; });
  refused("suit the mode", [](State& state) { state.groups[0].cell = kNone; });
  refused("not those of its scenario", [](State& state) { state.groups.pop_back(); });
  refused("no place in this mode", [](State& state) { state.action.stage = Topic::Report; });
  refused("More men act", [](State& state) { state.action = {.stage = Topic::Detach, .parties = {Party{0, 6}}}; });
  refused("no dice", [](State& state) { state.action.stage = Topic::AsideDice; });
  refused("does not add up", [](State& state) { --state.groups[0].men; });
  refused("winner", [](State& state) { state.ending = Ending::Home; });
}

}  // namespace
}  // namespace adjutant::skirmish
