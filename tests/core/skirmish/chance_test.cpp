// Undo gives the same dice again, and nothing else does.

#include "core/games/skirmish/game.hpp"
#include "tests/core/skirmish/bench.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::skirmish {
namespace {

/// With real dice, so that it stops at each roll. The Reds move first.
struct Fight {
  explicit Fight(const Layout& layout)
      : match(test::setting_of<Skirmish>(layout.toml(), {.real_dice = {true, true}, .switches = layout.switches})) {
    roll({1});
  }

  /// Gives the key of the dice that it answers.
  ChanceKey roll(Tally tally) {
    const ChanceKey key = match.question().key;
    match.answer({.verb = Verb::Roll, .tally = tally});
    return key;
  }

  [[nodiscard]] Cell cell(std::string_view name) const {
    return Cell(match.setting().board.find(name).value_or(kNone));
  }

  Match<Skirmish> match;
};

TEST_CASE("Skirmish: however a group is split, its attack has the same dice", "[skirmish]") {
  const auto melee_key = [](std::int8_t sent_away, std::int8_t attackers) {
    Fight fight({.reds = {"Men natives 5 E6"}, .blues = {"Foes natives 3 E4"}});
    if (sent_away > 0) {
      fight.match.answer({.verb = Verb::Split, .piece = 0, .men = sent_away});
      fight.match.answer({.verb = Verb::Move, .piece = 0, .cell = fight.cell("E7")});
    }
    const bool split = sent_away + attackers < 5;
    if (split) fight.match.answer({.verb = Verb::Split, .piece = 0, .men = attackers});
    fight.match.answer({.verb = Verb::Attack, .piece = 0, .target = 1, .cell = fight.cell("E5")});
    REQUIRE(fight.match.question().topic == Topic::Melee);
    return fight.match.question().key;
  };
  CHECK(melee_key(0, 4) == melee_key(0, 5));
  CHECK(melee_key(1, 4) == melee_key(0, 5));
  CHECK(melee_key(1, 3) == melee_key(0, 5));
}

TEST_CASE("Skirmish: two attacks from one group have different dice", "[skirmish]") {
  Fight fight({.reds = {"Men natives 5 E6"}, .blues = {"Foes natives 3 E4"}, .switches = {{"morale", "off"}}});
  fight.match.answer({.verb = Verb::Split, .piece = 0, .men = 2});
  fight.match.answer({.verb = Verb::Attack, .piece = 0, .target = 1, .cell = fight.cell("E5")});
  const ChanceKey first = fight.roll({});
  fight.match.answer({.verb = Verb::Attack, .piece = 0, .target = 1, .cell = fight.cell("D5")});
  CHECK(fight.roll({}) != first);
}

TEST_CASE("Skirmish: an officer who is rolled for at a ford has new dice in the melee beyond it", "[skirmish]") {
  Layout layout{.reds = {"Men natives 5 E7 Chief"},
                .blues = {"Foes natives 3 E4"},
                .switches = {{"crossings", "on"}, {"crossing_saves", "off"}}};
  layout.rows[5] = "XXXXfXXXX";
  Fight fight(layout);
  fight.match.answer({.verb = Verb::Attack, .piece = 0, .target = 1, .crosses = true, .cell = fight.cell("E5")});
  const auto lose_a_man = [&] {
    fight.roll({1});
    REQUIRE(fight.match.question().topic == Topic::Officer);
    return fight.roll({0});
  };
  const ChanceKey at_the_ford = lose_a_man();
  CHECK(lose_a_man() != at_the_ford);
}

}  // namespace
}  // namespace adjutant::skirmish
