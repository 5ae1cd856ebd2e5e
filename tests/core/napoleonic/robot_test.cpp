#include "tests/core/napoleonic/robot.hpp"

#include "tests/core/napoleonic/scenarios.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {
namespace {

using namespace command_hex;

Seen play_seeds(std::initializer_list<std::string_view> scenarios, std::uint32_t seeds) {
  Seen seen;
  for (const std::string_view scenario : scenarios) {
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      CAPTURE(seed, scenario.substr(0, 80));
      Options options{.seed = seed,
                      .preset = seed % 2 == 0 ? "house" : "published",
                      .secret_hands = seed % 3 == 0,
                      .real_cards = seed % 7 == 0,
                      .handicap = seed % 5 == 0 ? 0 : kNone};
      if (seed % 4 == 1) options.switches = {{"clock", "on"}, {"weather", "on"}, {"reinforcements", "on"}};
      const auto map = setting_of<CommandHex>(scenario, options);
      options.mode = Mode::Table;
      play_table_against_map(*map, *setting_of<CommandHex>(scenario, options), seen);
    }
  }
  return seen;
}

Seen play_base_game(std::uint32_t seeds) {
  return play_seeds({built_in_scenario("napoleonic-intro"), built_in_scenario("peninsular-ridge"), kCrowdedField},
                    seeds);
}

Seen play_tactician_module(std::uint32_t seeds) {
  return play_seeds({built_in_scenario("talavera"), crowded_tactician_field()}, seeds);
}

TEST_CASE("Table and Map agree on strengths, hands and score after every combat, over 50 seeds", "[robot]") {
  const Seen seen = play_base_game(50);
  // The agreement means little unless the hard cases came up.
  for (const Verb verb : {Verb::Hold, Verb::Vacate, Verb::Rally, Verb::LeaveSquare, Verb::JoinGuns, Verb::Tactic,
                          Verb::Retire, Verb::FormSquare, Verb::IgnoreFlags, Verb::LeaveField, Verb::PassThrough}) {
    CAPTURE(verb);
    CHECK(seen.verbs.contains(verb));
  }
  CHECK(seen.facts.size() == static_cast<std::size_t>(Fact::Kind::RetreatRoom) + 1);
}

TEST_CASE("Table and Map agree at Talavera and with every Tactician card, over 50 seeds", "[robot]") {
  const Seen seen = play_tactician_module(50);
  CHECK(seen.tactics.size() == 27);
  CHECK(seen.facts.contains(Fact::Kind::OrderedBy));
}

TEST_CASE("Table and Map agree over 400 seeds", "[robot][.full]") {
  CHECK(play_base_game(400).combats > 0);
  CHECK(play_tactician_module(400).combats > 0);
}

}  // namespace
}  // namespace adjutant::test
