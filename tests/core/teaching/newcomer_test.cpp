// What somebody who has never played is told.

#include "core/features/teaching/guide.hpp"
#include "tests/core/support/games.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// A person plays the first seat at random. visit(battle, scene) sees each scene that he is asked in.
template <class Visit>
void against_colonel(const std::string& id, Options options, int taps, Visit visit) {
  options.secret_hands = true;
  options.players = {Player::Person, Player::Colonel};
  const auto battle = start(id, options);
  Generator generator(options.seed);
  for (let_computer_play(*battle); taps-- > 0 && !battle->scene().over; let_computer_play(*battle)) {
    const Scene scene = battle->scene();
    visit(*battle, scene);
    tap_at_random(*battle, scene, generator);
  }
}

TEST_CASE("The news keeps all that the log has gained since the person's last answer", "[teaching]") {
  const std::string id = GENERATE("napoleonic-intro", "skirmish-intro");
  int answers = 0;
  std::size_t told = 0;
  std::size_t most = 0;
  against_colonel(id, {.seed = 2}, 60, [&](const Battle& battle, const Scene& scene) {
    const std::vector<Report> log = battle.public_log();
    if (std::exchange(answers, scene.answers) != scene.answers) {
      // The log's last line may since have been run together with the next.
      for (const Report& report : log | std::views::drop(told))
        CHECK(std::ranges::contains(scene.news, report.text, &Report::text));
      most = std::max(most, log.size() - told);
    }
    told = log.size();
  });
  CHECK(most >= 4);
}

TEST_CASE("A card says that it orders nobody exactly when playing it ends the turn", "[teaching]") {
  int idle = 0;
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    const teaching::Guide guide = teaching::guide_to(manifest_of("napoleonic"));
    const auto battle = start_battle(guide.scenario, {.seed = seed});
    for (const Choice& card : battle->scene().prompt.choices) {
      CAPTURE(seed, card.label);
      const auto trial = start_battle(guide.scenario, {.seed = seed});
      trial->choose(card.id);
      const Scene after = trial->scene();
      const bool ordered =
          after.prompt.question.contains("order") || std::ranges::any_of(after.pieces, &ScenePiece::ordered);
      if (card.lesser) CHECK(card.detail == "Orders nobody now");
      if (card.lesser) CHECK_FALSE(ordered);
      if (card.label.starts_with("Probe") || card.label.starts_with("Attack")) CHECK(card.lesser == !ordered);
      idle += card.lesser ? 1 : 0;
    }
  }
  CHECK(idle > 0);
}

TEST_CASE("No card on the table speaks as if it were the reader's", "[teaching]") {
  const auto battle = start("napoleonic-intro", {.seed = 3, .players = {Player::Greedy, Player::Greedy}});
  std::string texts;
  for (int answers = 0; answers < 80 && battle->scene().computer_to_play; ++answers) {
    battle->play_computer();
    for (const SceneCard& card : battle->scene().cards_in_play) texts += card.text;
  }
  CHECK_THAT(texts, !ContainsSubstring("your "));
  CHECK_THAT(texts, ContainsSubstring("the French left") || ContainsSubstring("the French right"));
}

TEST_CASE("Foot that is charged sees the odds of standing and of forming square", "[teaching]") {
  const auto battle = start_battle(R"(kind = "scenario"
game = "napoleonic"
id = "charge"
title = "Charge"
sides.french = { name = "French", baseline = "top", banners = 2 }
sides.british = { name = "British", baseline = "bottom", banners = 2 }
seats.french = { name = "French", side = "french", hand = 6, pieces = [
  { name = "Chasseurs", type = "french/light-cavalry", hex = "E3" }, { name = "Ligne", type = "french/line", hex = "A1" }] }
seats.british = { name = "British", side = "british", hand = 6, pieces = [
  { name = "Foot", type = "british/line", hex = "E4" }, { name = "Guards", type = "british/line", hex = "A7" }] }
map = { columns = 9, rows = 7, section_lines = [4, 12] }
)",
                                   {.seed = 1});
  Generator generator(1);
  const auto offers_square = [&] {
    return std::ranges::contains(battle->scene().prompt.choices, "Form square", &Choice::label);
  };
  while (!offers_square()) {
    const Scene scene = battle->scene();
    REQUIRE(scene.turn < 30);
    const auto target = std::ranges::find_if(scene.prompt.choices, &Choice::hostile);
    if (scene.step == "Moves" || (scene.step == "Combat" && scene.active_seat == 1)) {
      battle->choose(std::ranges::find_if(scene.prompt.choices, &Choice::primary)->id);
    } else if (target != scene.prompt.choices.end()) {
      battle->choose(target->id);
    } else {
      tap_at_random(*battle, scene, generator);
    }
  }
  const std::vector<Forecast> ways = battle->forecasts();
  REQUIRE(ways.size() == 2);
  const auto square = std::ranges::find(ways, "Form square", &Forecast::way);
  REQUIRE(square != ways.end());
  // Horse has one die against a square, so it takes one block at most; in the open it has more.
  const auto chance_of_two = [](const Forecast& way) {
    return way.parties[1].losses.size() > 2 ? way.parties[1].losses[2] : 0;
  };
  CHECK(chance_of_two(*square) == 0);
  CHECK(chance_of_two(ways[square == ways.begin() ? 1 : 0]) > 0.1);
}

TEST_CASE("Story mode leaves no wargamer's word in what a child is asked and told", "[teaching]") {
  const std::string id = GENERATE("napoleonic-intro", "ecw-intro", "skirmish-intro", "ancients-intro");
  const PhraseFinder hard({"adjacent", "artillery", "baseline", "casualties", "casualty", "cavalry", "flank", "hex",
                           "hexes", "infantry", "melee", "morale", "objective", "routed", "section"});
  against_colonel(id, {.seed = 4, .story = true}, 40, [&](const Battle& /*battle*/, const Scene& scene) {
    std::string text = joined({scene.prompt.question, scene.prompt.help, joined(collected(scene.news, &Report::text))});
    for (const Choice& choice : scene.prompt.choices)
      text += fmt::format(" {} {}", choice.label, choice.card ? choice.card->text : "");
    CAPTURE(text);
    CHECK(hard.in(text).empty());
  });
}

TEST_CASE("The first skirmish lasts longer than three turns", "[teaching]") {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    const auto battle = start("skirmish-intro", {.seed = seed, .players = {Player::Greedy, Player::Greedy}});
    while (!battle->scene().over && battle->scene().turn <= 3) battle->play_computer();
    CHECK(battle->scene().turn > 3);
  }
}

}  // namespace
}  // namespace adjutant::test
