#include "core/base/error.hpp"
#include "core/features/lab/words/wording.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::lab {
namespace {

using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

Experiment versions() {
  return {.scenario = "ecw-intro", .players = {"colonel", "greedy"}, .rules = {{.preset = "2.67"}, {.preset = "2.68"}}};
}

/// Pairs of games in which the first side wins under both sets, only the first, only the second, and neither.
Findings findings_for(std::array<int, 4> pairs) {
  Run run{versions()};
  for (int kind = 0; kind < 4; ++kind) {
    const auto game = [](bool won) {
      return GameRecord{.finished = true, .winner = won ? 0 : 1, .turns = 9, .losses = {1, 1}};
    };
    for (int pair = 0; pair < pairs.at(kind); ++pair)
      run.trials.push_back({static_cast<std::uint32_t>(run.trials.size()), {game(kind < 2), game(kind % 2 == 0)}});
  }
  return findings_of(run, legend_of(run.experiment));
}

TEST_CASE("A run is the same however it is split, and in whatever order its parts come", "[lab]") {
  const Run whole = play(versions(), {5, 9});
  Run merged{versions()};
  for (const SeedRange part : {SeedRange{11, 3}, {5, 1}, {6, 6}})
    merged.merge(read_run(write_run(play(versions(), part))));
  CHECK(merged == whole);
  CHECK(merged.ranges() == std::vector<SeedRange>{{5, 9}});
}

TEST_CASE("A part of another experiment, or a damaged one, is refused", "[lab]") {
  Run run = play(versions(), {1, 1});
  Experiment other = versions();
  other.players[1] = "colonel";
  CHECK_THROWS_WITH(run.merge(play(other, {2, 1})), ContainsSubstring("another experiment"));
  const std::string text = write_run(run);
  CHECK_THROWS_AS(read_run(text.substr(0, text.size() / 2)), InputError);
  CHECK_THROWS_WITH(read_run("{}"), ContainsSubstring("not a part of a run"));
  CHECK(run.trials.size() == 1);
}

TEST_CASE("A typical battle is one of the run's, with the commonest result", "[lab]") {
  const Run run = play(versions(), {1, 8});
  const Tally tally = findings_of(run, legend_of(run.experiment)).tallies[1];
  const Scene scene = replay(run.experiment, run.trials[tally.typical], 1).battle->scene();
  CHECK(scene.over);
  CHECK(tally.wins.at(scene.winner) == std::ranges::max(tally.wins));
}

TEST_CASE("Intervals match the published examples", "[lab]") {
  // Newcombe 1998, on single proportions: 81 of 263, and 0 of 20.
  CHECK(share(81, 263).low == Approx(0.2553).margin(1e-4));
  CHECK(share(81, 263).high == Approx(0.3662).margin(1e-4));
  CHECK(share(0, 20).high == Approx(0.1611).margin(1e-4));
  // A mean of 3, a standard error of the root of a half, and Student's 2.776.
  const std::vector<Observation> five{{1}, {2}, {3}, {4}, {5}};
  CHECK(ratio(five).high == Approx(3 + 2.776 * std::sqrt(0.5)).margin(0.01));
}

TEST_CASE("A comparison says plainly whether a difference is noise", "[lab]") {
  CHECK(conclusions(findings_for({40, 28, 32, 100})).front() == "The difference in who wins is only noise.");
  CHECK_THAT(conclusions(findings_for({40, 10, 50, 100})).front(),
             ContainsSubstring("45% against 25%. That is a real difference."));
  CHECK_THAT(conclusions(findings_for({40, 0, 0, 100})).front(), ContainsSubstring("No difference"));
  CHECK_THAT(conclusions(findings_for({0, 0, 9, 0})).front(), ContainsSubstring("Too few"));
}

TEST_CASE("Two sets that are really alike are seldom called different", "[lab]") {
  Generator generator(1);
  int called_real = 0;
  int within = 0;
  constexpr int kRuns = 1000;
  for (int run = 0; run < kRuns; ++run) {
    std::array<std::vector<Observation>, 2> sets;
    for (int game = 0; game < 200; ++game) sets.at(game % 2).push_back({generator.below(2)});
    const Difference difference = judged(share_difference, sets[0], sets[1]);
    called_real += difference.verdict == Verdict::Real ? 1 : 0;
    within += difference.estimate.excludes(0) ? 0 : 1;
  }
  CHECK(called_real <= 10);
  CHECK(within == Approx(0.95 * kRuns).margin(25));
}

TEST_CASE("A histogram counts every game once", "[lab]") {
  const Histogram histogram = histogram_of({{3, 4, 9, 22}, {30}});
  CHECK(histogram.first == 2);
  CHECK(histogram.width == 2);
  CHECK(histogram_words(histogram, 0) == "2 to 3: 1. 4 to 5: 1. 8 to 9: 1. 22 to 23: 1.");
  CHECK(histogram_words(histogram, 1) == "28 or more: 1.");
}

}  // namespace
}  // namespace adjutant::lab
