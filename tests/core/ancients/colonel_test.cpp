// How the colonel spends his markers, and that he keeps the battle going.

#include "core/opponent/computer_players.hpp"
#include "tests/core/ancients/bench.hpp"

namespace adjutant::ancients::test {
namespace {

void answer_as_colonel(Bench& bench) {
  const auto mind = Ancients::mind(bench.setting, Player::Colonel, kFullEffort);
  mind->consider(bench.state, bench.question, Generator(1));
  const Answer answer = bench.question.options[think_through(*mind)];
  Ancients::apply(bench.setting, bench.state, bench.question, answer, &bench.events);
}

/// Red's tries as he challenges: "heavy-cavalry 6". Nothing if he ends the bound without.
std::string challenge_of(Bench& bench) {
  std::vector<std::string> tries;
  for (int answers = 0; answers < 10 && bench.question.topic == Stage::Challenge; ++answers) {
    tries.clear();
    for (const Try& each : bench.state.challenge.tries)
      tries.push_back(fmt::format("{} {}", bench.setting.rules.units[each.type].id, each.markers));
    answer_as_colonel(bench);
  }
  REQUIRE(bench.question.topic != Stage::Challenge);
  return joined(tries);
}

Bench with_markers(int markers, Bench bench = Bench({.mode = Mode::Table})) {
  bench.state.sides[1].markers = static_cast<std::int16_t>(markers);
  bench.skip_to(Stage::Challenge);
  return bench;
}

TEST_CASE("The colonel saves up for the strongest stand that he needs", "[ancients][opponent]") {
  const auto [markers, tries] = GENERATE(table<int, std::string>(
      {{3, ""}, {5, ""}, {6, "heavy-cavalry 6"}, {9, "heavy-cavalry 6"}, {11, "heavy-cavalry 6, heavy-infantry 5"}}));
  Bench bench = with_markers(markers);
  CHECK(challenge_of(bench) == tries);
}

TEST_CASE("His hints put right a form that a player has begun otherwise", "[ancients][opponent]") {
  Bench bench = with_markers(6);
  const auto first_try = std::ranges::find_if(
      bench.question.options, [](const Answer& answer) { return answer.verb == Verb::AddTry && answer.value == 3; });
  Ancients::apply(bench.setting, bench.state, bench.question, Answer(*first_try), nullptr);
  CHECK(challenge_of(bench) == "heavy-cavalry 6");
}

TEST_CASE("With the camp held, he spends on what still stands", "[ancients][opponent]") {
  Bench field;
  // Blue's heavy cavalry is beaten already, and so is a medium infantry that could be given up in this one's place.
  field.put("Red HC", "M1").put("Blue MC", "A9").put("Blue MI1", "B9");
  const auto [markers, tries] = GENERATE(table<int, std::string>({{7, "medium-cavalry 4"}, {2, "medium-cavalry 2"}}));
  Bench bench = with_markers(markers, field);
  CHECK(challenge_of(bench) == tries);
}

TEST_CASE("Two last stands do not sit in each other's camps", "[ancients][opponent]") {
  Bench bench;
  bench.put("Red HC", "M1").put("Blue HC", "M18").begin();
  answer_as_colonel(bench);
  CHECK(bench.where("Red HC") != "M1");
}

}  // namespace
}  // namespace adjutant::ancients::test
