// Play, quick combat, the lab and the printed sheet, under the same house rules.

#include "core/features/lab/run.hpp"
#include "core/features/print/pages.hpp"
#include "core/features/workshop/adoption.hpp"
#include "core/features/workshop/board.hpp"
#include "core/features/workshop/form.hpp"
#include "core/files/toml_archive.hpp"
#include "core/wargame/fight_form.hpp"
#include "tests/core/support/games.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using namespace workshop;
using Catch::Matchers::ContainsSubstring;

constexpr std::string_view kTwoBattalions = R"(
kind = "scenario"
game = "napoleonic"
title = "Two battalions"
sides.a = { name = "A", baseline = "bottom", banners = 3 }
sides.b = { name = "B", baseline = "top", banners = 3 }
seats.a = { name = "A", side = "a", hand = 2, pieces = [{ name = "Ours", type = "french/line", hex = "E5" }] }
seats.b = { name = "B", side = "b", hand = 2, pieces = [{ name = "Theirs", type = "british/line", hex = "E4" }] }
map = { columns = 9, rows = 7, section_lines = [4, 12] }
)";

std::string house_rules_with(std::string_view rules, std::string_view game = "napoleonic") {
  return fmt::format("kind = 'house-rules'\ngame = '{}'\nname = 'Tuesday'\n{}", game, rules);
}

std::string printed_reference(const Battle& battle) { return print::sheets_for(battle).at(0).make(battle); }

TEST_CASE("Under random house rules, play, quick combat, the lab and the printed sheet agree", "[workshop]") {
  Generator generator(GENERATE(range(1, 9)));
  const int plus = 1 + generator.below(3);
  const int bonus = 1 + generator.below(3);
  const bool in_melee = generator.below(2) == 0;
  const std::string house = house_rules_with(fmt::format(
      "[rules.units.'french/line']\nmelee = {{ blocks = 'all', plus = {0} }}\n[rules.modifiers.zeal]\nsays = 'for "
      "zeal'\nlayer = 'unit'\ndice = [{1}, 0, 0]\ncombat = '{2}'\ntargets = ['infantry']\n",
      plus, bonus, in_melee ? "melee" : "fire"));
  // Four blocks, and one for French line against infantry.
  const int dice = 4 + 1 + plus + (in_melee ? bonus : 0);

  const auto battle = start_battle(kTwoBattalions, {.real_cards = true, .house_rules = house});
  for (const char* label : {"Probe Centre", "Finish moving", "Ours", "Theirs"}) tap(*battle, label);
  CHECK(battle->scene().prompt.working.starts_with(fmt::format("{} dice", dice)));
  CHECK(battle->info().preset == "Tuesday");

  const std::vector sets{HouseRules{"own", "Tuesday", house}};
  const Fight quick = game_module("napoleonic").fight({.answers = {{"house-rules", "own"}}, .sets = sets});
  CHECK(quick.working.at(0) == battle->scene().prompt.working);
  const Fight::Row& row = quick.rows.at(0);
  CHECK(row.values.at(row.chosen).name == "Tuesday");

  const lab::Experiment experiment{
      .scenario = std::string(kTwoBattalions), .players = {"colonel", "colonel"}, .rules = {{.house_rules = house}}};
  CHECK(lab::legend_of(experiment).rules == std::vector<std::string>{"Tuesday"});
  CHECK(experiment.simulate(0, 1, {.keep_last = true}).last->rules() == battle->rules());

  const std::string sheet = printed_reference(*battle);
  CHECK_THAT(sheet, ContainsSubstring("Rules: Tuesday"));
  CHECK_THAT(sheet, ContainsSubstring(fmt::format("a die a block +{}", plus)));
  CHECK_THAT(sheet,
             ContainsSubstring(fmt::format("+{} for zeal ({}; against infantry)", bonus, in_melee ? "melee" : "fire")));
}

TEST_CASE("Quick combat plays the house rules of the other games too", "[workshop]") {
  const std::vector sets{HouseRules{"own", "Tuesday", house_rules_with("[rules.fire]\nhit_on = 4", "skirmish")}};
  CHECK_THAT(game_module("skirmish").fight({.answers = {{"house-rules", "own"}}, .sets = sets}).working.at(0),
             ContainsSubstring("on 4 to 6"));
}

TEST_CASE("No field of a modifier can be left off the printed sheet", "[workshop]") {
  const std::map<std::string, std::string> conditions{{"times", "'handicap'"},          {"combat", "'fire'"},
                                                      {"attackers", "['cavalry']"},     {"targets", "['artillery']"},
                                                      {"cards", "['bombard']"},         {"moved", "true"},
                                                      {"not_bonus_attack", "true"},     {"marks", "['keen']"},
                                                      {"first_round", "true"},          {"unloaded", "true"},
                                                      {"not_by_ratio", "true"},         {"from", "['woods']"},
                                                      {"not_from", "['woods']"},        {"in", "['buildings']"},
                                                      {"not_in", "['buildings']"},      {"works", "'into'"},
                                                      {"not_attackers", "['cavalry']"}, {"unmoved", "true"},
                                                      {"not_first_strike", "true"},     {"not_after_crossing", "true"}};
  const std::string layer = GENERATE("unit", "card", "ground", "background");
  const auto sheet_with = [&](const std::string& condition) {
    const std::string house = house_rules_with(fmt::format(
        "[rules.switches]\nunloaded_penalty = true\n[rules.marks.keen]\nname = 'Keen'\n[rules.modifiers.zeal]\nsays = "
        "'for zeal'\nlayer = '{}'\ndice = [2, 2, 2]\n{}",
        layer, condition));
    return printed_reference(*start("napoleonic-intro", {.handicap = 0, .house_rules = house}));
  };
  const std::string plain = sheet_with("");
  for (const Shape& field : schema_of("napoleonic").shapes.rules.find("modifiers")->fields.front().fields) {
    const std::string& key = field.usual.key;
    // With a unit's own dice, the ratio table is allowed for by leaving the row out.
    if (is_among(" says rule layer dice ", key) || (key == "not_by_ratio" && layer == "unit")) continue;
    INFO(key << " in the layer " << layer);
    REQUIRE(conditions.contains(key));
    CHECK(sheet_with(fmt::format("{} = {}", key, conditions.at(key))) != plain);
  }
}

TEST_CASE("The sheet has Cavalry Charge's exception for towns", "[workshop]") {
  const Reference reference = start("napoleonic-intro")->reference();
  const auto card =
      std::ranges::find(reference.deck, "Cavalry Charge", [](const DeckCard& each) { return each.card.name; });
  CHECK_THAT(card->figures, ContainsSubstring("not into buildings"));
}

TEST_CASE("A scenario takes a set's new types with their own modifiers, and no other change", "[workshop]") {
  const Draft house(house_rules_with(R"(
[rules.switches]
supporters = 3
[rules.units]
"french/line" = { move = 3 }
highlanders = { like = "british/line", name = "Highlanders" }
[rules.modifiers.charge]
says = "for the charge"
layer = "unit"
dice = [1, 0, 0]
attackers = ["highlanders", "french/line"]
)"));
  Draft draft(kTwoBattalions);
  adopt_types(draft, house);
  std::vector<std::string> changes;
  for (const Field& change : changed_rules(draft)) changes.push_back(change.label);
  CHECK(changes == std::vector<std::string>{"Unit types, Highlanders", "Modifiers, Charge"});
  CHECK(draft.changes()["modifiers"]["charge"]["attackers"].words() == std::vector<std::string>{"highlanders"});
  CHECK(start_battle(draft.toml(), {})->info().preset == "Club");
  CHECK_THROWS_WITH(adopt_types(draft, house), ContainsSubstring("choose it at set-up"));
}

TEST_CASE("The name of the rules says when a scenario or the players have changed them", "[workshop]") {
  const auto battle = start_battle(std::string(kTwoBattalions) + "[rules.units.'french/line']\nmove = 2", {});
  CHECK(battle->info().preset == "Club, with the scenario's changes");
  const auto plain = start_battle(kTwoBattalions, {});
  plain->revise(parse_toml("switches = { supporters = 3 }"), "");
  CHECK(plain->info().preset == "Club, as changed in play");
}

TEST_CASE("A scenario's own dusk and arrivals are played, and a shipped one's wait to be asked for", "[workshop]") {
  const std::string id = GENERATE("talavera", "edgehill", "skirmish-rescue", "ancients-intro");
  const auto extras_in = [](std::string_view toml) {
    const Scene scene = start_battle(toml, {})->scene();
    return std::pair(!scene.conditions.empty(), std::ranges::any_of(scene.pieces, &ScenePiece::awaited));
  };
  const std::string shipped(built_in_scenario(id));
  CHECK(extras_in(shipped) == std::pair(false, false));
  const std::string own = replaced(replaced(shipped, "clock = false", ""), "reinforcements = false", "");
  CHECK(extras_in(own) == std::pair(true, true));

  Draft copy(shipped);
  copy.set({"title"}, Node::of("Mine"));
  CHECK(extras_in(copy.toml()) == std::pair(false, false));
  copy.set({"rules", "clock", "dusk"}, Node::of("23:00"));
  CHECK(extras_in(copy.toml()) == std::pair(true, false));
  copy.set(board_of(copy).units.at(1) / "arrives", Node::of(6));
  CHECK(extras_in(copy.toml()) == std::pair(true, true));
  copy.set({"rules", "switches", "clock"}, Node::flag(false));
  copy.set({"title"}, Node::of("Mine again"));
  CHECK(extras_in(copy.toml()) == std::pair(false, true));
}

}  // namespace
}  // namespace adjutant::test
