#include "tests/core/support/random_play.hpp"

#include "core/games/command_hex/game.hpp"

#include "tests/core/napoleonic/robot.hpp"

namespace adjutant::test {
namespace {

using namespace command_hex;

/// Every kind of troops in contact from the start, on objectives, with leaders and guns in harm's way.
constexpr std::string_view kPushOfPike = R"(
kind = "scenario"
game = "ecw"
title = "Push of pike"
objectives = [
  { name = "the lane", side = "north", hexes = ["B2", "C2", "E2", "D3"] },
  { name = "the hedge", side = "south", hexes = ["B4", "C4", "D4", "F4"] },
]
sides.north = { name = "North", baseline = "top", banners = 11 }
sides.south = { name = "South", baseline = "bottom", banners = 11 }

[seats.north]
name = "Roundheads"
side = "north"
hand = 6
pieces = [
  { name = "Veterans", type = "foot", hex = "C2", marks = ["veteran"] },
  { name = "Musketeers", type = "foot", hex = "D2", pikes = 0 },
  { name = "Bands", type = "foot", hex = "A2", blocks = 5, pikes = 2 },
  { name = "Lobsters", type = "cuirassiers", hex = "B2" },
  { name = "Trotters", type = "trotters", hex = "E2" },
  { name = "Dragoons", type = "dragoons", hex = "F2" },
  { name = "Sakers", type = "artillery", hex = "D1" },
  { name = "Drakes", type = "artillery", hex = "C1", blocks = 1 },
  { name = "Essex", type = "leader", hex = "C2" },
  { name = "Balfour", type = "leader", hex = "B2" },
  { name = "Skippon", type = "leader", hex = "C1" },
]

[seats.south]
name = "Royalists"
side = "south"
hand = 6
pieces = [
  { name = "Cornish", type = "foot", hex = "D4", marks = ["pike-heavy"] },
  { name = "Pikemen", type = "foot", hex = "A4", blocks = 2, pikes = 2 },
  { name = "Cavaliers", type = "gallopers", hex = "B4", marks = ["rash"], blocks = 4 },
  { name = "Lifeguards", type = "gallopers", hex = "E4", marks = ["rash"] },
  { name = "Gallopers", type = "gallopers", hex = "C4" },
  { name = "Riders", type = "mounted-dragoons", hex = "F4" },
  { name = "Culverins", type = "artillery", hex = "D5" },
  { name = "Rupert", type = "leader", hex = "B4" },
  { name = "Astley", type = "leader", hex = "D4" },
]

[map]
columns = 7
rows = 5
section_lines = [4, 8]
ground = { woods = ["A4", "G3"], buildings = ["A2"], hill = ["D5", "D1"], stream = ["F3"], fields = ["A3"] }
)";

std::map<std::string, std::string_view> fields() {
  std::map<std::string, std::string_view> all{{"push-of-pike", kPushOfPike}};
  for (const ScenarioInfo& info : built_in_scenarios()) {
    if (info.game == "ecw") all[info.id] = built_in_scenario(info.id);
  }
  return all;
}

void note_cards(const Setting& setting, const std::vector<Event>& events, std::set<std::string>& played) {
  for (const Event& event : events) {
    if (event.kind == Happening::CardPlayed) played.insert(setting.card(event.card).id);
    if (event.kind == Happening::TacticPlayed) played.insert(setting.card(event.card).id + " as a reaction");
  }
}

std::set<std::string> play_seeds(std::uint32_t first, std::uint32_t count, const Sampling& sampling) {
  std::set<std::string> played;
  for (const auto& [id, scenario] : fields()) {
    for (std::uint32_t seed = first; seed < first + count; ++seed) {
      for (const Mode mode : {Mode::Map, Mode::Table}) {
        CAPTURE(id, mode, seed);
        const Options options = with_random_rules(scenario, varied_options(mode, seed));
        RandomPlay<CommandHex> play(scenario, options, sampling);
        const Match<CommandHex>& match = play.to_the_end();
        for (const auto& chapter : match.chapters()) {
          for (const auto& entry : chapter.entries) note_cards(match.setting(), entry.events, played);
        }
      }
    }
  }
  return played;
}

Seen play_robot(std::uint32_t seeds) {
  Seen seen;
  for (const auto& [id, scenario] : fields()) {
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      CAPTURE(id, seed);
      Options options =
          with_random_rules(scenario, {.seed = seed, .secret_hands = seed % 3 == 0, .real_cards = seed % 7 == 0});
      const auto map = setting_of<CommandHex>(scenario, options);
      options.mode = Mode::Table;
      play_table_against_map(*map, *setting_of<CommandHex>(scenario, options), seen);
    }
  }
  return seen;
}

TEST_CASE("Random Civil War battles, under random switches, end and see every card played", "[random][ecw]") {
  std::set<std::string> every_card{"evade as a reaction"};
  for (const Card& card : rule_layers<Rules>(manifest_of("ecw")).rules_for({}).cards) every_card.insert(card.id);
  CHECK(play_seeds(1, 10, {.undo = 20, .secrets = 50, .words = 300}) == every_card);
}

TEST_CASE("Random Civil War battles reload at any kind of question", "[random][ecw]") {
  CHECK_FALSE(play_seeds(19, 1, {.reload = 600}).empty());
}

TEST_CASE("Corrections in the Civil War lead to no dead end", "[random][ecw]") {
  CHECK_FALSE(play_seeds(21, 5, {.correction = 25}).empty());
}

TEST_CASE("200 random Civil War battles of each scenario, with every check", "[random][ecw][.full]") {
  CHECK_FALSE(play_seeds(1000, 200, {.undo = 5, .secrets = 10, .words = 100}).empty());
  CHECK_FALSE(play_seeds(2000, 40, {.reload = 150, .words = 50, .correction = 20}).empty());
}

TEST_CASE("Table and Map agree in the Civil War, over 50 seeds", "[robot][ecw]") {
  const Seen seen = play_robot(50);
  for (const Verb verb : {Verb::Change, Verb::Caracole, Verb::Rein, Verb::Reload, Verb::Caught, Verb::Tactic,
                          Verb::FormSquare, Verb::Retire}) {
    CAPTURE(verb);
    CHECK(seen.verbs.contains(verb));
  }
  CHECK(seen.facts.contains(Fact::Kind::Continuing));
}

TEST_CASE("Table and Map agree in the Civil War, over 400 seeds", "[robot][ecw][.full]") {
  CHECK(play_robot(400).combats > 0);
}

}  // namespace
}  // namespace adjutant::test
