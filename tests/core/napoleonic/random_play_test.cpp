#include "tests/core/support/random_play.hpp"

#include "core/games/command_hex/game.hpp"
#include "tests/core/napoleonic/brawler.hpp"
#include "tests/core/napoleonic/scenarios.hpp"

namespace adjutant::test {
namespace {

using command_hex::CommandHex;
using command_hex::Happening;

std::string_view scenario_named(const std::string& id) {
  if (id == "crowded-tactician") return crowded_tactician_field();
  return id == "crowded" ? kCrowdedField : built_in_scenario(id);
}

void play_seeds(std::uint32_t first, std::uint32_t count, const Sampling& sampling) {
  const std::string id = GENERATE("napoleonic-intro", "peninsular-ridge", "crowded", "talavera", "crowded-tactician");
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  for (std::uint32_t seed = first; seed < first + count; ++seed) {
    CAPTURE(id, mode, seed);
    Options options = with_random_rules(scenario_named(id), varied_options(mode, seed));
    options.story = seed % 5 == 2;
    options.handicap = seed % 7 < 2 ? static_cast<int>(seed % 7) : kNone;
    CHECK(RandomPlay<CommandHex>(scenario_named(id), options, sampling).to_the_end().over());
  }
}

TEST_CASE("Random battles end, undo exactly and keep their secrets", "[random]") {
  play_seeds(1, 5, {.undo = 20, .secrets = 50, .words = 400});
}

TEST_CASE("Random battles reload at any kind of question", "[random]") { play_seeds(19, 1, {.reload = 1500}); }

TEST_CASE("Corrections at any question lead to no dead end", "[random]") { play_seeds(21, 5, {.correction = 25}); }

TEST_CASE("So do battles under each special rule", "[random]") {
  const std::string id = GENERATE("bailen", "corunna", "elchingen", "garcia-hernandez", "goehrde", "krasnoi");
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    CAPTURE(id, mode, seed);
    const Sampling sampling{
        .reload = seed == 1 ? 2000 : 0, .undo = 40, .secrets = 80, .words = 800, .correction = seed == 3 ? 40 : 0};
    CHECK(RandomPlay<CommandHex>(built_in_scenario(id), varied_options(mode, seed), sampling).to_the_end().over());
  }
}

TEST_CASE("Random battles of every historical scenario, with every check", "[random][.full]") {
  for (const ScenarioInfo& scenario : built_in_scenarios()) {
    for (std::uint32_t seed = 10; seed < 22 && scenario.historical && is_among(" napoleonic ecw ", scenario.game);
         ++seed) {
      CAPTURE(scenario.id, seed);
      Options options = varied_options(seed % 2 == 0 ? Mode::Map : Mode::Table, seed);
      const Sampling sampling{
          .reload = seed < 12 ? 5000 : 0, .undo = 40, .secrets = 80, .words = 800, .correction = seed % 4 < 2 ? 60 : 0};
      CHECK(RandomPlay<CommandHex>(built_in_scenario(scenario.id), options, sampling).to_the_end().over());
    }
  }
}

TEST_CASE("200 random battles of each scenario, with every check", "[random][.full]") {
  play_seeds(1000, 200, {.undo = 5, .secrets = 10, .words = 200});
}

TEST_CASE("Many more reloads and corrections", "[random][.full]") {
  play_seeds(2000, 30, {.reload = 150, .words = 50, .correction = 40});
}

TEST_CASE("Random battles of each scenario reach a real end, with no invariant broken and every card played",
          "[random]") {
  const std::string id = GENERATE("napoleonic-intro", "peninsular-ridge", "talavera");
  const auto setting = setting_of<CommandHex>(built_in_scenario(id), {});
  std::set<int> cards_played;
  command_hex::Question question;
  std::vector<command_hex::Event> events;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    RandomPlayer uniform(seed);
    Brawler brawler(*setting, seed);
    auto state = CommandHex::initial_state(*setting);
    CommandHex::resume(*setting, state, question, nullptr);
    while (!state.over() && state.turn <= SimulationPlan{}.max_turns) {
      const auto choose = [&] { return seed % 4 == 0 ? uniform.answer(question) : brawler.answer(state, question); };
      const auto answer = question.by_chance() ? chance_answer<CommandHex>(question, seed) : choose();
      events.clear();
      CommandHex::apply(*setting, state, question, answer, &events);
      CommandHex::check(*setting, state);
      for (const command_hex::Event& event : events) {
        if (event.kind == Happening::CardPlayed || event.kind == Happening::TacticPlayed)
          cards_played.insert(event.card);
      }
    }
    CAPTURE(id, seed);
    REQUIRE(state.over());
  }
  for (const auto card : ids<command_hex::CardId>(setting->rules.cards.size())) {
    CAPTURE(id, setting->card(card).id);
    CHECK(cards_played.contains(card) == (setting->card(card).copies > 0));
  }
}

TEST_CASE("A simulation and its recorded battle are the same game") {
  const SimulationResult result =
      simulate_battles(built_in_scenario("napoleonic-intro"), {.seed = 5}, {.keep_last = true});
  const auto& match = dynamic_cast<const BattleOf<CommandHex>&>(*result.last).match();
  std::int64_t answers = 0;
  for (const auto& chapter : match.chapters())
    answers += std::ranges::count(chapter.entries, EntryKind::Answer, &Entry<CommandHex>::kind);
  CHECK(answers == result.answers);
  CHECK(result.wins[match.state().winner] == 1);
}

TEST_CASE("A 26x11 board with 300 units plays and reloads") {
  std::string scenario = R"(kind = "scenario"
game = "napoleonic"
title = "A great battle"
sides.a = { name = "A", baseline = "top", banners = 30 }
sides.b = { name = "B", baseline = "bottom", banners = 30 }
)";
  // 26x11 has only 281 hexes, so on the map some of the 300 wait on the border.
  const bool on_map = GENERATE(true, false);
  if (on_map) scenario += "map = { columns = 26, rows = 11, section_lines = [16, 34], border = true }\n";
  const HexBoard board(26, 11, true);
  for (const std::string side : {"a", "b"}) {
    scenario += fmt::format("[seats.{}]\nname = '{}'\nside = '{}'\nhand = 6\npieces = [\n", side, side, side);
    for (int unit = 0; unit < 150; ++unit) {
      const auto hex = static_cast<Hex>(side == "a" ? unit : board.size() - 1 - unit);
      scenario += fmt::format("{{ name = 'Unit', type = 'french/line'{} }},\n",
                              on_map ? fmt::format(", hex = '{}'", board.name(hex)) : "");
    }
    scenario += "]\n";
  }
  const auto battle = start_battle(scenario, {.mode = on_map ? Mode::Map : Mode::Table});
  Generator generator(1);
  answer_at_random(*battle, on_map ? 30 : 3, generator);
  CHECK(battle->scene().pieces.size() == 300);
  CHECK(words_of(read_save_file(write_save_file(*battle, "Big")).battle->scene()) == words_of(battle->scene()));
}

}  // namespace
}  // namespace adjutant::test
