#include "core/wargame/fight_form.hpp"

#include <algorithm>
#include <catch_amalgamated.hpp>

#include "core/base/chance.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "tests/core/support/games.hpp"

namespace adjutant::quick {
namespace {

using Catch::Approx;
using Answers = Fight::Answers;
using Row = Fight::Row;

Fight fight(const std::string& game, const Answers& answers, std::optional<std::uint32_t> seed = {}) {
  return game_module(game).fight({.answers = answers, .seed = seed});
}

bool has_row(const Fight& fight, const std::string& key) { return std::ranges::contains(fight.rows, key, &Row::key); }

int showing(const Report& report, const std::string& face, int first, int count) {
  const auto begin = report.dice.begin() + first;
  return static_cast<int>(std::ranges::count(begin, begin + count, face, &SceneDie::face));
}

Report first_roll(const Fight& fight) {
  const auto found = std::ranges::find_if(fight.result, [](const Report& report) { return !report.dice.empty(); });
  REQUIRE(found != fight.result.end());
  return *found;
}

double chance_of_no_loss(const Answers& answers) { return fight("napoleonic", answers).odds.at(0).bars.at(0).chance; }

TEST_CASE("Quick combat's odds count the lances, the cuirass and a square's flags", "[quick]") {
  // A lancer's die hits on 3 faces, or on a flag and then 3 faces: 7 in 12.
  CHECK(chance_of_no_loss({{"attacker-type", "lancers"}, {"attacker-blocks-french/lancers", "1"}}) == Approx(5.0 / 12));
  // Of 4 dice that each hit on 1 face, none or one must.
  CHECK(chance_of_no_loss({{"range", "2"}, {"target-nation", "french/"}, {"target-type", "cuirassiers"}}) ==
        Approx((625.0 + 4 * 125) / 1296));
  // Two faces hit, and a flag costs a block.
  CHECK(chance_of_no_loss({{"range", "2"}, {"target-square", "yes"}}) == Approx(1.0 / 16));
}

TEST_CASE("Quick combat counts a Napoleonic attack as a battle does", "[quick]") {
  // Four blocks, +1 for French line against infantry, -2 into buildings; infantry and sabres are half the faces.
  const Fight melee = fight("napoleonic", {{"target-ground", "buildings"}});
  CHECK(melee.working.at(0).starts_with("3 dice"));
  REQUIRE(melee.odds.at(0).bars.size() == 4);
  CHECK(melee.odds[0].bars[0].chance == Approx(1.0 / 8));
  CHECK(melee.odds[0].bars[1].chance == Approx(3.0 / 8));
  CHECK(melee.result.empty());

  CHECK(fight("napoleonic", {{"attacker-type", "heavy-cavalry"}, {"target-square", "yes"}})
            .working.at(0)
            .starts_with("1 die"));
  const Fight entered = fight("napoleonic", {{"attacker-ground", "woods"}, {"moved", "1"}}, 1);
  CHECK_FALSE(entered.refusal.empty());
  CHECK((entered.odds.empty() && entered.result.empty()));
}

TEST_CASE("Quick combat asks only what can matter, and passes over answers that no longer fit", "[quick]") {
  const Answers answers{{"attacker-type", "light-cavalry"}, {"range", "2"}, {"target-type", "no-such-type"}};
  const Fight charge = fight("napoleonic", answers);
  CHECK(charge.refusal.empty());
  CHECK_FALSE(has_row(charge, "range"));
  CHECK(has_row(charge, "target-square"));
  CHECK_FALSE(has_row(charge, "attacker-square"));
  CHECK_FALSE(has_row(fight("ancients", {}), "target-pikes"));
  CHECK_THROWS_AS(fight("sebastopol", {}), InputError);
}

TEST_CASE("Swapping a quick combat's sides swaps all that is said of them", "[quick]") {
  CHECK(swapped({{"attacker-men", "3"}, {"target-cover", "yes"}, {"kind", "melee"}}) ==
        Answers{{"target-men", "3"}, {"attacker-cover", "yes"}, {"kind", "melee"}});
  const Answers volley{{"range", "2"}, {"moved", "1"}};
  CHECK(fight("napoleonic", swapped(volley)).working == fight("napoleonic", {}).working);
  CHECK(swapped(swapped(volley)) == volley);
}

TEST_CASE("A quick combat's result follows from its dice", "[quick]") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    // Lancers have 3 dice, and roll their flags again.
    const Report lances =
        first_roll(fight("napoleonic", {{"attacker-type", "lancers"}, {"attacker-blocks-french/lancers", "3"}}, seed));
    const int dice = static_cast<int>(lances.dice.size());
    const int hits = showing(lances, "infantry", 0, dice) + showing(lances, "sabres", 0, dice);
    CHECK(lances.text.contains(fmt::format("lose {} block", hits)) == (hits > 0));

    // A cuirass turns one hit of infantry fire.
    const Report shot = first_roll(
        fight("napoleonic", {{"range", "2"}, {"target-nation", "french/"}, {"target-type", "cuirassiers"}}, seed));
    const int lost = showing(shot, "cavalry", 0, 4) - 1;
    CHECK(shot.text.contains(fmt::format("lose {} block", lost)) == (lost > 0));

    // A square cannot fall back.
    for (const Report& report : fight("napoleonic", {{"range", "2"}, {"target-square", "yes"}}, seed).result)
      CHECK(report.text.contains("fall back") == report.text.contains("cannot fall back"));

    // In the open a 6 hits, and each hit is rolled for.
    const Fight volley = fight("skirmish", {}, seed);
    const int sixes = showing(volley.result.at(0), "6", 0, 6);
    CHECK(volley.result.size() == (sixes == 0 ? 1 : 2));
    if (sixes > 0) CHECK(std::ssize(volley.result[1].dice) == sixes);

    // Equal stands: 2 casualties up to 25 and 1 up to 50.
    const Report stands = fight("ancients", {}, seed).result.at(0);
    const auto face = parse_integer(stands.dice.at(0).face).value();
    CHECK(stands.text.starts_with(fmt::format("The attacker inflicts {}", face <= 25 ? "2" : face <= 50 ? "1" : "no")));
  }
}

TEST_CASE("Any way through a quick combat's form gives odds that add up, or a reason", "[quick]") {
  Generator generator(1);
  for (const auto& module : games()) {
    const Manifest& game = module->manifest();
    if (game.odds.empty()) continue;
    Answers answers;
    for (std::uint32_t tap = 0; tap < 60; ++tap) {
      const Fight now = fight(game.id, answers, tap);
      CHECK(now.refusal.empty() != now.result.empty());
      for (const Fight::Chart& chart : now.odds) {
        double total = 0;
        for (const Fight::Chart::Bar& bar : chart.bars) total += bar.chance;
        // A rulebook's states are each a chance of its own.
        if (game.by_rulebook && chart.title.ends_with("other chances")) {
          for (const Fight::Chart::Bar& bar : chart.bars) CHECK((bar.chance > 0 && bar.chance < 1 + 1e-9));
        } else {
          CHECK(total == Approx(1));
        }
        CHECK(chart.bars.size() <= 7);
      }
      const Row& row = now.rows[generator.below(static_cast<int>(now.rows.size()))];
      answers[row.key] = row.values[generator.below(static_cast<int>(row.values.size()))].id;
      if (tap % 7 == 6) answers = swapped(answers);
    }
  }
}

}  // namespace
}  // namespace adjutant::quick
