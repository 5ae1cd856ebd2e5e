#include "tests/core/skirmish/bench.hpp"

namespace adjutant::skirmish {
namespace {

TEST_CASE("Skirmish: a child is told the real chance, in words", "[skirmish]") {
  Layout layout{.reds = {"One regulars 1 C6", "Six regulars 6 E6"}, .blues = {"Foes men-at-arms 6 E4"}, .story = true};
  const auto shot = [&](const std::string& firers) {
    return Bench(layout).pass_until("Reds: which group shoots").tap({firers}).choice("Foes").detail;
  };
  // Each die fells a man 1 time in 12; from cover, 2; and with the helping hand too, 3.
  CHECK(shot("One") == "A small chance to get one");
  CHECK(shot("Six") == "A fair chance to get one");
  layout.rows[5] = "....s....";
  CHECK(shot("Six") == "A good chance to get one");
  layout.handicap = 0;
  CHECK(shot("Six") == "A very good chance to get one");
  // With no saves, one man beats another on 21 throws of 36, or on 15 without impetus.
  Layout duel{.reds = {"One regulars 1 E6"},
              .blues = {"Foe natives 1 E4"},
              .switches = {{"melee_saves", "off"}},
              .story = true};
  CHECK(Bench(duel).tap({"One"}).choice("Foe").detail == "A good chance to win");
  duel.switches["impetus"] = "off";
  CHECK(Bench(duel).tap({"One"}).choice("Foe").detail == "A fair chance to win");
}

TEST_CASE("Skirmish: a volley and a melee, as a child hears them", "[skirmish]") {
  Layout layout{.reds = {"Scouts regulars 3 E6"}, .blues = {"Wolves men-at-arms 4 E4"}, .story = true};
  const auto news = [](const Bench& bench) {
    std::vector<std::string> texts;
    for (const Report& report : bench.scene().news) texts.push_back(report.text);
    return joined(texts, " ");
  };
  CHECK(news(Bench(layout).tap({"Done moving", "Scouts", "Wolves", "2", "1"})) ==
        "The Scouts shoot at the Wolves. One of the Wolves is out of the fight. 3 are left.");
  CHECK(news(Bench(layout).tap({"Scouts", "Wolves", "E5", "0", "0", "Wolves", "1"})) ==
        "The Scouts move to the open ground. The Scouts charge at the Wolves! Nobody is hurt. The Wolves have had "
        "enough. They step back. The Wolves get scared, and start to run away!");
}

TEST_CASE("Skirmish: story mode never speaks of dice, and does not change the battle", "[skirmish]") {
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  const auto battle_with = [&](bool story) {
    return test::start(
        "skirmish-wagon",
        {.mode = mode, .seed = 3, .story = story, .handicap = 1, .switches = {{"weather", "on"}, {"flank", "on"}}});
  };
  const auto story = battle_with(true);
  const auto plain = battle_with(false);
  Generator generator(1);
  std::string words = story->info().briefing;
  for (const SceneCell& cell : story->info().map.value().cells) words += cell.effects;
  for (int taps = 0; taps < 120; ++taps) {
    const Scene scene = story->scene();
    if (scene.over) break;
    words += fmt::format(" {} {} {}{}", scene.prompt.question, scene.prompt.help, scene.prompt.working,
                         scene.sides[1].handicap);
    for (const Choice& choice : scene.prompt.choices)
      words += fmt::format(" {} {} {}", choice.label, choice.detail, choice.warning);
    if (taps == 0) words += joined(scene.pieces[0].facts, " ");
    const int choice = scene.prompt.choices[generator.below(static_cast<int>(scene.prompt.choices.size()))].id;
    story->choose(choice);
    plain->choose(choice);
  }
  words = lower_case(words + test::words_of(story->log()));
  for (const char* jargon : {"dice", " die", " roll", " save", " rout", "morale", "volley", "+1", "−"}) {
    const std::size_t place = words.find(jargon);
    INFO(jargon << " in " << (place == std::string::npos ? "" : words.substr(place < 60 ? 0 : place - 60, 120)));
    CHECK(place == std::string::npos);
  }
  for (int side = 0; side < 2; ++side)
    CHECK(story->scene().sides[side].standing == plain->scene().sides[side].standing);
}

TEST_CASE("Skirmish: the story says only what happened", "[skirmish]") {
  Layout layout{.reds = {"Scout regulars 1 E7", "Men regulars 2 A7"},
                .blues = {"Foes natives 4 I1"},
                .more = "[charges.her]\nname = \"the Governor's daughter\"\npictogram = 'civilian'\nat = 'E6'",
                .story = true};
  layout.rows[5] = "~........";
  Bench bench(layout);
  bench.tap({"Scout", "E6"});
  CHECK(bench.logged("The Scout reach the Governor's daughter!"));
  bench.tap({"Men", "A6"});
  CHECK(bench.logged("The Men move to the stream."));

  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    const auto battle = test::start("skirmish-armour", {.seed = seed, .story = true});
    Generator generator(seed);
    test::answer_at_random(*battle, 60, generator);
    CHECK_FALSE(test::words_of(battle->log()).contains("It goes"));
  }
}

}  // namespace
}  // namespace adjutant::skirmish
