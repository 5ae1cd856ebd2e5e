#include "core/features/teaching/guide.hpp"

#include <set>

#include "core/saves/save_file.hpp"
#include "tests/core/support/games.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

std::vector<std::string> games_with_armies() {
  std::vector<std::string> found;
  for (const auto& game : games()) {
    if (!game->manifest().odds.empty()) found.push_back(game->manifest().id);
  }
  return found;
}

void tap_suggestion(Battle& battle) {
  if (battle.scene().can_hint && !battle.scene().hint) battle.ask_for_hint();
  while (battle.scene().hint_pending) battle.think();
  const int choice = teaching::suggested_choice(battle.scene());
  CAPTURE(battle.scene().prompt.question, battle.scene().answers);
  REQUIRE(choice != kNone);
  battle.choose(choice);
}

// The browser's tests play them all too, and the marshal's hints are slow under the sanitizers.
TEST_CASE("Following a guided battle wins it in five minutes, a sentence at a time", "[teaching][.full]") {
  // At six seconds to read and tap.
  constexpr int kMostTaps = 50;
  const std::string game = GENERATE(from_range(games_with_armies()));
  CAPTURE(game);
  const teaching::Guide guide = teaching::guide_to(manifest_of(game));
  const auto battle = start_battle(guide.scenario, guide.options);
  std::set<std::string> said;
  let_computer_play(*battle);
  for (int taps = 0; !battle->scene().over; ++taps) {
    REQUIRE(taps < kMostTaps);
    said.insert(guide.sentence_for(battle->scene()));
    tap_suggestion(*battle);
    let_computer_play(*battle);
  }
  CHECK(battle->scene().winner == battle->scene().seats[0].side);
  CHECK(said.size() >= 6);
}

TEST_CASE("Every wargame has a guide of short sentences, which a saved battle finds again", "[teaching]") {
  const std::string game = GENERATE(from_range(games_with_armies()));
  CAPTURE(game);
  REQUIRE(teaching::has_guide(manifest_of(game)));
  const teaching::Guide guide = teaching::guide_to(manifest_of(game));
  const auto battle = start_battle(guide.scenario, guide.options);
  for (const teaching::Lesson& lesson : guide.lessons) {
    CHECK_FALSE(lesson.say.contains(". "));
    CHECK(lesson.say.size() <= 130);
  }
  CHECK(teaching::guide_of(read_save_file(write_save_file(*battle, "x")).battle->info()).has_value());
}

TEST_CASE("Only a guided battle has a guide", "[teaching]") {
  CHECK_FALSE(teaching::guide_of(start("napoleonic-intro")->info()).has_value());
  CHECK_FALSE(teaching::has_guide(manifest_of("sebastopol")));
}

}  // namespace
}  // namespace adjutant::test
