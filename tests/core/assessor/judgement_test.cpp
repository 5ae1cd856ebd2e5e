// The rules of docs/afterwards.md, on histories written by hand.

#include "core/features/assessor/tables.hpp"
#include "tests/core/assessor/ford.hpp"

namespace adjutant::test {
namespace {

using enum Ford::Unit;
using assessor::army_of;
using assessor::mentions_for;

/// Each block lost is a tenth of an army.
Ford ford_with(int french_banners, int allied_banners, int french_losses, int allied_losses) {
  Ford ford;
  for (Muster& unit : ford.history().muster) {
    int& due = unit.side == 0 ? french_losses : allied_losses;
    const int lost = unit.leader ? 0 : std::min(due, unit.started);
    unit.left -= lost;
    due -= lost;
  }
  ford.score(french_banners, allied_banners);
  return ford;
}

TEST_CASE("a victory is graded by its margin on aims and on losses", "[assessor]") {
  const auto [allied_banners, french_losses, allied_losses, margin, grade] =
      GENERATE(table<int, int, int, int, std::string>({{3, 4, 3, 15, "narrow"},
                                                       {3, 4, 4, 25, "clear"},
                                                       {3, 1, 4, 55, "clear"},
                                                       {2, 3, 4, 60, "decisive"},
                                                       {0, 5, 4, 90, "costly"},
                                                       {0, 5, 5, 100, "decisive"}}));
  Ford ford = ford_with(4, allied_banners, french_losses, allied_losses);
  ford.end(0);
  CHECK(ford.verdict().margin == margin);
  CHECK(ford.verdict().grade == grade);
  CHECK(ford.verdict().headline == "A " + grade + " victory for the French");
}

TEST_CASE("the verdict shows its working", "[assessor]") {
  Ford ford = ford_with(1, 4, 6, 2);
  ford.end(1);
  CHECK(ford.verdict().reasons ==
        std::vector<std::string>{
            "So it ended.", "Aims: the Allies had 4 of 4 banners (100%); the French had 1 of 4 banners (25%).",
            "Losses: the Allies lost 2 of 10 blocks (20%); the French lost 6 of 10 blocks (60%).",
            "Margin: +75 on aims and +40 on losses make +115 for the Allies. From 60 it is decisive."});
}

TEST_CASE("an outright win counts as the whole aim, however it came", "[assessor]") {
  Ford ford = ford_with(1, 2, 0, 0);
  ford.end(0);
  CHECK(ford.verdict().margin == 100 - 50);
  CHECK_THAT(ford.verdict().reasons[1], says("the French won outright (100%)"));
}

TEST_CASE("a halt gives an advantage or even honours, and is never decisive", "[assessor]") {
  CHECK(ford_with(0, 0, 0, 0).verdict().headline == "Honours even at the halt");
  CHECK(ford_with(2, 1, 4, 2).verdict().grade == "even");
  CHECK(ford_with(1, 1, 3, 2).verdict().headline == "A narrow advantage to the Allies at the halt");
  const assessor::Verdict rout = ford_with(3, 0, 0, 9).verdict();
  CHECK(rout.side == 0);
  CHECK(rout.grade == "clear");
  CHECK(rout.reasons[0] == "Play was halted in turn 1, before either side had won.");
}

TEST_CASE("nightfall grades the score as it stood, and a draw stands", "[assessor]") {
  Ford ford = ford_with(3, 0, 0, 5);
  ford.history().nightfall = true;
  ford.end(0);
  CHECK(ford.verdict().margin == 75 + 50);
  CHECK(ford.verdict().headline == "A clear victory for the French at nightfall");
  CHECK_THAT(ford.story(), says("Night put an end to it. The French led by 3 banners to none"));
  ford.score(1, 1);
  ford.end(kNone);
  CHECK(ford.verdict().side == kNone);
  CHECK(ford.verdict().grade == "draw");
  CHECK(ford.verdict().headline == "A drawn battle at nightfall");
}

TEST_CASE("losses are summed by command, and stragglers shared by losses", "[assessor]") {
  Ford ford;
  ford.lose(kLigne, 4);
  ford.lose(kChasseurs, 1);
  ford.lose(kVoltigeurs, 3);
  ford.lose(kLapisse, 1);
  ford.lose(kFoot, 3);

  SECTION("half return at a halt") {
    // French: 4 of 8, with exact shares of 2, 0.5 and 1.5; the tie goes to the first. Allies: 1 of 3.
    CHECK(assessor::survivors_of(ford.record) == std::vector{2, 3, 1, 0, 2, 2, 4, 1});
  }
  SECTION("a quarter return to a beaten army") {
    ford.end(1);
    CHECK(assessor::survivors_of(ford.record) == std::vector{1, 2, 1, 0, 2, 2, 4, 1});
    const assessor::Army french = army_of(ford.record, 0);
    CHECK(french.straggler_rule ==
          "A beaten army gets back 25% of its losses as stragglers, rounded down: 2 of 8 blocks.");
    CHECK(assessor::leaders_line(ford.record, french, 0) == "Leader lost: Lapisse.");
    std::vector<std::string> rows;
    for (const assessor::Row& row : assessor::loss_table(french)) rows.push_back(joined(row.cells, " "));
    CHECK(rows == std::vector<std::string>{"Unit Began Lost Return Survive", "Lapisse 7 7 2 2", "45e Ligne 4 4 1 1",
                                           "Voltigeurs 3 3 1 1", "Merlin 3 1 – 2", "Chasseurs 3 1 – 2",
                                           "In all 10 8 2 4"});
    CHECK(assessor::leaders_line(ford.record, army_of(ford.record, 1), 1) == "No leader was lost.");
  }
}

TEST_CASE("luck is judged against two standard deviations", "[assessor]") {
  // 72 dice that hit one time in three: a mean of 24 and a standard deviation of 4.
  const auto judged = [](int hits) { return assessor::fortune_of({"hits", hits, 24'000, 16'000}); };
  CHECK(judged(28).text == "Hits: 28 against an average of 24.0, where 16 to 32 is normal. About average.");
  CHECK(judged(29).judgement == "a little lucky");
  CHECK(judged(16).judgement == "a little unlucky");
  CHECK(judged(15).judgement == "unusually unlucky");
  CHECK(judged(33).judgement == "unusually lucky");
  CHECK(assessor::fortune_of({"hits", 3, 1'000, 667}).text ==
        "Hits: 3 against an average of 1.0. Too few rolls to judge.");
}

TEST_CASE("mentions go to those who earned them, with the reason", "[assessor]") {
  Ford ford;
  CHECK(mentions_for(ford.record, 0).empty());
  ford.fire(kGuns, kLigne, 1);
  ford.charge(kToledo, kChasseurs, 3);
  for (int attack = 0; attack < 3; ++attack) ford.fire(kVoltigeurs, kFoot);
  ford.add(Deed::Kind::Gained, kLigne).text = "the bridge";
  ford.add(Deed::Kind::Gained, kVoltigeurs).text = "the bridge";

  const auto lines = [&](int side) {
    std::vector<std::string> found;
    for (const auto& [name, reason] : mentions_for(ford.record, side)) found.push_back(name + ": " + reason);
    return found;
  };
  CHECK(lines(0) == std::vector<std::string>{"45e Ligne: First to reach the bridge."});
  CHECK(lines(1) == std::vector<std::string>{"Toledo: Cost the enemy three blocks, and accounted for the Chasseurs.",
                                             "29th Foot: Stood through three attacks without giving ground."});
  ford.add(Deed::Kind::FellBack, kFoot, kVoltigeurs);
  CHECK(lines(1).size() == 1);
}

TEST_CASE("the turning points are the last change of lead and each side's best turn", "[assessor]") {
  Ford ford;
  ford.charge(kChasseurs, kGuns, 2);
  ford.next_turn();
  ford.fire(kFoot, kChasseurs, 3);
  ford.next_turn();
  ford.fire(kToledo, kVoltigeurs, 3);
  ford.next_turn();
  ford.fire(kLigne, kFoot, 1);
  ford.next_turn();
  ford.charge(kFoot, kLigne, 4);
  ford.lose(kLapisse, 1, kFoot);
  ford.end(1);

  std::vector<std::string> titles;
  const auto points = assessor::turning_points_of(ford.record);
  for (const auto& point : points) titles.push_back(fmt::format("{} {}", point.turn, point.title));
  REQUIRE(titles == std::vector<std::string>{"1 The best turn for the French", "3 The Allies take the lead for good",
                                             "5 The best turn for the Allies"});
  CHECK_THAT(points[1].text, says("the Voltigeurs") && says("the Allies led by 2 banners to 1."));
}

TEST_CASE("a turn's log takes in the remarks that do not know their turn", "[assessor]") {
  const std::vector<Report> log{{.turn = 0, .text = "a"}, {.turn = 1, .heading = true, .text = "Turn 1"},
                                {.turn = 1, .text = "b"}, {.turn = 2, .text = "c"},
                                {.turn = 0, .text = "d"}, {.turn = 3, .text = "e"}};
  const auto texts = [&](int turn) {
    std::string all;
    for (const Report& report : assessor::log_of_turn(log, turn)) all += report.text;
    return all;
  };
  CHECK(texts(1) == "ab");
  CHECK(texts(2) == "cd");
}

}  // namespace
}  // namespace adjutant::test
