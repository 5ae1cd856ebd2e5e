#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {

using namespace adjutant::test;

TEST_CASE("an ancient story gives chances in words, and tells a fight plainly", "[ancients]") {
  Bench bench({.story = true});
  bench.put("Red HC", "M10").put("Blue MI1", "M9").put("Red MI1", "A10").put("Blue HC", "A9").skip_to(Stage::Fight);
  const auto chance_for = [&](std::string_view attacker) {
    const auto battle = bench.battle();
    tap(*battle, attacker);
    return battle->scene().prompt.choices.front().detail;
  };
  // A value of 6 beats 3 about three times in four.
  CHECK(chance_for("Red HC") == "Good chance");
  CHECK(chance_for("Red MI1") == "Small chance");
  bench.tap({"Red HC", "Blue MI1"});
  bench.roll({1, 100, 5, 5});
  CHECK(bench.log() == "Red HC charge Blue MI1 and win! Blue MI1 are hurt. Blue MI1 run off to rest.||\n");
}

TEST_CASE("in an ancient story a challenge is one tap", "[ancients]") {
  Bench bench({.mode = Mode::Table, .story = true});
  bench.state.sides[1].markers = GENERATE(6, 17);
  bench.skip_to(Stage::Challenge);
  if (bench.state.sides[1].markers == 6) {
    CHECK(bench.offered() == Labels{"Shout to win the battle", "Frighten one away", "Wait"});
    CHECK(bench.scene().prompt.choices[0].detail == "Small chance");
    bench.tap({"Frighten one away"});
    CHECK(bench.log().contains("Blue HC run away for good."));
  } else {
    // 6 + 5 + 3 + 3
    CHECK(bench.scene().prompt.choices[0].detail == "Sure to work");
    bench.tap({"Shout to win"});
    CHECK(bench.state.winner == 0);
  }
}

TEST_CASE("a whole ancient story has no dice or arithmetic", "[ancients]") {
  const Mode mode = GENERATE(Mode::Map, Mode::Table);
  const auto battle =
      start("ancients-intro", {.mode = mode,
                               .seed = 2,
                               .story = true,
                               .handicap = 0,
                               .switches = {{"clock", "on"}, {"weather", "on"}, {"reinforcements", "on"}}});
  Generator generator(2);
  std::string words = battle->scene().sides[0].handicap + joined(battle->scene().pieces[0].facts);
  for (Scene scene = battle->scene(); !scene.over; scene = battle->scene()) {
    words += words_of(scene);
    tap_at_random(*battle, scene, generator);
  }
  words += log_of(*battle);
  for (const char* jargon :
       {"%", "+", "−", "×", "d10", "roll", "marker", "point", "bound", "Bound", "casualt", "flank", "disorder"}) {
    INFO(words.substr(std::min(words.find(jargon), words.size()), 80));
    CHECK_FALSE(words.contains(jargon));
  }
}

}  // namespace adjutant::ancients::test
