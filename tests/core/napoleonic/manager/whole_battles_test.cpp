// The battle manager over whole random battles of both hex games: story mode, the history, and what follows a battle.

#include "core/base/error.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr int kPlenty = 100'000;

std::unique_ptr<Battle> played_out(std::string_view id, const Options& options) {
  return simulate_battles(built_in_scenario(id), options, {.keep_last = true}).last;
}

bool speaks_of_dice(const std::string& words) {
  const std::string text = lower_case(words);
  return std::ranges::any_of(std::array{" die", "dice", "roll", "flag", "sabres", "+", "−"},
                             [&](const char* word) { return text.contains(word); });
}

std::vector<int> strengths_left(const History& history) {
  std::vector<int> strengths;
  for (const Muster& piece : history.muster) strengths.push_back(piece.left);
  return strengths;
}

TEST_CASE("Story mode never speaks of dice", "[story]") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "talavera");
  Options options{.mode = GENERATE(Mode::Map, Mode::Table), .seed = 4, .story = true, .handicap = 0};
  options.switches["weather"] = "on";
  const auto battle = start(id, options);
  Generator generator(4);
  for (int taps = 0; taps < (id == "talavera" ? 60 : 300); ++taps) {
    Scene scene = battle->scene();
    // The agreement to an undo is put to the whole table.
    scene.undo.reset();
    std::string words = words_of(scene) + scene.sides[0].handicap;
    for (const SceneCard& card : scene.seats[0].hand) words += card.text;
    for (const SceneCard& card : scene.seats[0].tactics) words += card.text;
    if (speaks_of_dice(words)) FAIL(words);
    if (scene.over) break;
    tap_at_random(*battle, scene, generator);
  }
  CHECK_FALSE(speaks_of_dice(words_of(played_out(id, options)->log())));
}

TEST_CASE("Story mode gives the real chance in words", "[story]") {
  const auto battle = start("napoleonic-intro", {.mode = Mode::Table, .real_cards = true, .story = true});
  for (const char* label : {"Attack Centre", "29th Foot"}) tap(*battle, label);
  const bool at_cavalry = GENERATE(false, true);
  tap(*battle, at_cavalry ? "5e Chasseurs" : "24e Ligne");
  // Five dice miss infantry (2/3)^5 = 13% of the time, and cavalry (5/6)^5 = 40%.
  CHECK(battle->scene().prompt.help == fmt::format("They have a {} chance of hurting {}",
                                                   at_cavalry ? "good" : "very good",
                                                   at_cavalry ? "5e Chasseurs." : "24e Ligne."));
  tap(*battle, "Fire!");
  CHECK(battle->scene().news.at(0).text.starts_with("29th Foot fire at "));
}

TEST_CASE("The deeds account for every block and banner", "[history]") {
  const std::string id = GENERATE("peninsular-ridge", "edgehill", "talavera");
  Options options{.mode = GENERATE(Mode::Map, Mode::Table), .seed = 7};
  options.switches = {{"weather", "on"}, {"reinforcements", "on"}};
  const auto history = played_out(id, options)->history();
  REQUIRE(history);
  std::vector<int> strengths;
  for (const Muster& piece : history->muster) strengths.push_back(piece.started);
  std::array<int, 2> banners{};
  for (const Deed& deed : history->deeds) {
    if (deed.kind == Deed::Kind::Lost) strengths.at(deed.unit) -= deed.amount;
    if (deed.kind == Deed::Kind::Rallied) strengths.at(deed.unit) += deed.amount;
    if (deed.kind == Deed::Kind::Destroyed) ++banners[1 - deed.side];
    if (deed.kind == Deed::Kind::Gained) ++banners[deed.side];
    if (deed.kind == Deed::Kind::GaveUp) --banners[deed.side];
  }
  CHECK(strengths == strengths_left(*history));
  CHECK(banners == std::array{history->standing[0].points, history->standing[1].points});
}

TEST_CASE("A battle can be looked back on, and played on from any turn", "[history]") {
  const auto battle = played_out("napoleonic-intro", {.seed = 3, .switches = {{"weather", "on"}}});
  const int chapter = battle->chapter_count() / 2;
  const Scene then = battle->scene_at(chapter);
  const auto branch = battle->branch(chapter, 99);
  CHECK(branch->scene().turn == then.turn);
  CHECK(branch->scene().conditions == then.conditions);
  CHECK(std::ranges::equal(branch->scene().pieces, then.pieces, {}, &ScenePiece::cell, &ScenePiece::cell));
  Generator generator(3);
  answer_at_random(*branch, 20, generator);
  CHECK(read_save_file(write_save_file(*branch, "x")).battle->scene().answers == branch->scene().answers);
}

TEST_CASE("The survivors start a battle that plays to its end", "[history]") {
  const auto battle = played_out(GENERATE("napoleonic-intro", "ecw-intro"), {.mode = Mode::Table, .seed = 5});
  const std::vector<int> strengths = strengths_left(battle->history().value());
  const auto next = read_save_file(write_save_file(*battle->with_survivors(strengths, 1), "x")).battle;
  std::vector<int> expected = strengths;
  std::erase(expected, 0);
  CHECK(std::ranges::equal(next->scene().pieces, expected, {}, &ScenePiece::strength));
  Generator generator(5);
  answer_at_random(*next, kPlenty, generator);
  CHECK(next->scene().over);
  CHECK_THROWS_AS(battle->with_survivors(std::vector<int>(strengths.size()), 1), InputError);
}

TEST_CASE("Talavera goes on without an army that is gone, for fewer banners", "[history]") {
  const auto battle = start("talavera");
  std::vector<int> strengths;
  for (const ScenePiece& piece : battle->scene().pieces) strengths.push_back(piece.seat == 1 ? 0 : piece.strength);
  const auto next = battle->with_survivors(strengths, 1);
  CHECK(next->scene().seats.size() == 2);
  // 15 banners against 29 units come to 8 against 15.
  CHECK(next->scene().sides[0].target == 8);
  CHECK_THAT(next->info().briefing, ContainsSubstring("French need 8 banners to win, and Allies 15."));
}

TEST_CASE("A simulation counts the battles that nightfall leaves drawn", "[background]") {
  Options options{.switches = {{"clock", "on"}}};
  // One turn each is seldom enough to win a banner.
  const std::string scenario =
      fmt::format("{}\n[rules.clock]\nstart = '17:50'\nminutes_per_turn = 5\n", built_in_scenario("ecw-intro"));
  const SimulationResult result = simulate_battles(scenario, options, {.games = 10});
  CHECK(result.finished == 10);
  CHECK(result.draws > 5);
  CHECK_THAT(start_battle(scenario, options)->info().briefing, ContainsSubstring("Night falls after turn 2"));
}

TEST_CASE("Corrections after the end lead to no dead end", "[corrections]") {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    const auto battle = played_out(seed % 2 == 0 ? "napoleonic-intro" : "ecw-intro",
                                   {.mode = seed % 3 == 0 ? Mode::Table : Mode::Map, .seed = seed});
    Generator generator(seed);
    for (int corrections = 0; corrections < 4; ++corrections) {
      battle->begin_correction();
      for (int taps = 0; taps < 3 && battle->scene().correcting; ++taps)
        tap_at_random(*battle, battle->scene(), generator);
      while (battle->scene().correcting) battle->back();
    }
    const auto reloaded = read_save_file(write_save_file(*battle, "x")).battle;
    CHECK((reloaded->scene().over || !reloaded->scene().prompt.choices.empty()));
  }
}

}  // namespace
}  // namespace adjutant::test
