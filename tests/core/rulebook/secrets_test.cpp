// In games/fog.toml every secret is a number of three figures, so that a leak is easy to see.

#include <regex>

#include "core/features/assessor/pages/pages.hpp"
#include "tests/core/rulebook/seen_by.hpp"

namespace adjutant::rulebook {
namespace {

Bench fog(std::string_view from = "title", std::string_view to = "title", bool real_dice = false) {
  return Bench(replaced(test_game("fog"), from, to),
               {.seed = 5, .secret_hands = true, .real_dice = {real_dice, real_dice}});
}

TEST_CASE("Nothing that a seat is shown changes with a number that it may not know", "[rulebook][secrets]") {
  const bool real_dice = GENERATE(false, true);
  // Each makes the Blues' secrets differ, and no band.
  const auto [from, to] = GENERATE(std::pair("target.fatigue + 100", "target.fatigue + 123"),
                                   std::pair("unit.men / 4", "unit.men / 5"), std::pair("need = 4", "need = 3"));
  CAPTURE(real_dice, to);
  std::array benches{fog("title", "title", real_dice), fog(from, to, real_dice)};
  std::vector<std::string_view> taps{"Buffs", "Volley", "Zouaves", "Roll"};
  if (real_dice) taps.append_range(std::array{"3", "2"});
  taps.append_range(std::array{"Done", "Guards", "Inspect"});
  for (const std::string_view label : taps) {
    for (Bench& bench : benches) bench.tap({label});
    // The odds of the form are of the rules, which here are not the same.
    if (label != "Zouaves") CHECK(seen_by(benches[0].match(), 0) == seen_by(benches[1].match(), 0));
  }
  CHECK(benches[0].state().holders != benches[1].state().holders);
}

TEST_CASE("No hidden number is in anything that a seat is shown", "[rulebook][secrets]") {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    Bench bench(test_game("fog"), {.seed = seed, .secret_hands = true, .real_dice = {seed % 2 == 0, seed % 2 == 0}});
    Generator generator(seed);
    for (int answers = 0; answers < 25 && !bench.scene().over; ++answers) {
      for (int seat = 0; seat < kSides; ++seat) {
        const std::string shown = seen_by(bench.match(), seat);
        for (const char* name : {"Buffs", "Guards", "Zouaves", "Turcos"}) {
          for (const char* track : {"fatigue", "nerve"}) {
            const int value = bench.track(name, track);
            INFO(name << " " << track << " " << value << "\n" << shown);
            // Its own men and powder, which it knows, may happen to be the same number.
            if (value >= 100 && value % 100 != 0)
              CHECK_FALSE(
                  std::regex_search(shown, std::regex(fmt::format("(fatigue|nerve|nerve is|or|all) {}\\b", value))));
          }
        }
      }
      test::answer_at_random(*bench, 1, generator);
    }
  }
}

TEST_CASE("Each seat is told what it may know, and all is told at the end", "[rulebook][secrets]") {
  Bench bench = fog("title", "title", true);
  // The app throws the volley, since its dice would say how many men there are.
  CHECK(bench.tap({"Buffs", "Volley", "Zouaves", "Roll"}).question() == "Reds: roll d6. What does it show?");
  CHECK(bench.tap({"3", "2"}).question() == "Reds: Zouaves fall back 2 inches, with some men.");
  bench.tap({"Done", "Guards", "Inspect"});
  const std::string men = fmt::format("with {} men", bench.track("Zouaves", "men"));
  CHECK_THAT(seen_by(bench.match(), 0),
             ContainsSubstring("You have 689 barrels.") && !ContainsSubstring(men) &&
                 ContainsSubstring("Zouaves lose some men, and feel some shocks.") && !ContainsSubstring("brittle") &&
                 ContainsSubstring("Guards are fresh, or fresh; their nerve is some, and in all some."));
  CHECK_THAT(seen_by(bench.match(), 1), ContainsSubstring(men) && !ContainsSubstring("689"));
  CHECK_THAT(assessor::position_page(*bench, "A test"), !ContainsSubstring("689") && !ContainsSubstring("597"));
  bench.pass_until("It is a draw.");
  CHECK_THAT(bench.log(), ContainsSubstring("feel 103 shocks") && ContainsSubstring(men));
}

TEST_CASE("Taking a unit off by hand does not tell what it had left", "[rulebook][secrets]") {
  Bench bench = fog();
  bench.tap({"Buffs", "Volley", "Zouaves", "Roll", "Done"});
  const std::string men = fmt::to_string(bench.track("Zouaves", "men"));
  bench->set_strength(bench.id("Zouaves"), 0);
  CHECK_THAT(seen_by(bench.match(), 0), !ContainsSubstring(men));
}

}  // namespace
}  // namespace adjutant::rulebook
