// Editing scenarios and house rules.

#include <set>

#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/features/workshop/adoption.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/form.hpp"
#include "core/features/workshop/importing.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/problem.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {
namespace {

using namespace workshop;
using Catch::Matchers::ContainsSubstring;

const std::vector<std::pair<std::string, std::string>> kArmies{
    {"napoleonic", "2LN 1LC 1LDR"}, {"ecw", "2FT 1TR 1LDR"}, {"skirmish", "2REG"}, {"ancients", "4HI 1HC 1GEN"}};

std::string problem_with(const Draft& draft) { return problem_of(draft).value_or(Problem{}).text; }

Draft raised(const std::string& game, const std::string& list) {
  Draft draft = Draft::blank(game, DraftKind::Scenario);
  for (const char* army : {"first", "second"}) enlist(draft, army, read_army_list(list, draft, ""), false);
  return draft;
}

/// Opens every page under one, but only the first and last items of a list. Gives the fields that say nothing.
void browse(const Draft& draft, const NodePath& path,
            std::set<std::string>& unexplained) {  // NOLINT(misc-no-recursion)
  const Page page = page_at(draft, path);
  const bool is_list = draft.shape().at(path)->has_items();
  for (const Field& field : page.fields) {
    const bool in_line = parent_of(field.path) != path;
    if (!is_list && !in_line && field.about.empty()) unexplained.insert(joined(field.path, "."));
    if (field.kind == Field::Kind::Link &&
        (!is_list || &field == &page.fields.front() || &field == &page.fields.back()))
      browse(draft, field.path, unexplained);
  }
}

TEST_CASE("Every built-in wargame scenario comes out of the editor as the same battle", "[workshop]") {
  for (const ScenarioInfo& scenario : built_in_scenarios()) {
    if (!scenario.ways.table) continue;
    INFO(scenario.id);
    Draft draft(built_in_scenario(scenario.id));
    draft.change([](Node& /*root*/) {});
    CHECK(problem_with(draft).empty());
    const auto copy = start_battle(draft.toml(), {});
    const auto original = start(scenario.id);
    CHECK(copy->rules() == original->rules());
    CHECK(words_of(copy->scene()) == words_of(original->scene()));
    CHECK(copy->info().starting_cells == original->info().starting_cells);
    CHECK(board_of(draft).map.cells.size() == original->info().map.value_or(SceneMap{}).cells.size());
  }
}

TEST_CASE("Every field has its explanation", "[workshop]") {
  std::set<std::string> unexplained;
  for (const char* id : {"talavera", "edgehill", "skirmish-rescue", "ancients-intro"}) {
    const Draft draft(built_in_scenario(id));
    browse(draft, {}, unexplained);
    browse(draft, {"rules"}, unexplained);
  }
  for (const char* top : {"rules", "scenarios"}) browse(Draft(rulebook_with_scenarios("brigades")), {top}, unexplained);
  // A stat's name is all that there is to say of it.
  std::erase_if(unexplained, [](const std::string& path) { return path.starts_with("rules.types."); });
  CHECK_THAT(joined({unexplained.begin(), unexplained.end()}), Catch::Matchers::Equals(""));
}

TEST_CASE("A scenario is built from nothing, and each check points at what is missing", "[workshop]") {
  for (const auto& [game, list] : kArmies) {
    INFO(game);
    const Draft blank = Draft::blank(game, DraftKind::Scenario);
    CHECK(problem_of(blank).value_or(Problem{}).path == NodePath{blank.schema().armies, "first", blank.schema().units});
    Draft draft = raised(game, list);
    CHECK(problem_of(draft).value_or(Problem{}).on_map);
    set_out(draft);
    CHECK_THAT(problem_with(draft), Catch::Matchers::Equals(""));
    CHECK_FALSE(start_battle(draft.toml(), {})->scene().over);
    const std::string with_map = draft.toml();
    remove_map(draft);
    CHECK_THAT(problem_with(draft), Catch::Matchers::Equals(""));
    CHECK_FALSE(start_battle(draft.toml(), {.mode = Mode::Table})->scene().over);
    draft.undo();
    CHECK(draft.toml() == with_map);
  }
}

TEST_CASE("Ground is painted and cleared, and a smaller map lets go of what is off it", "[workshop]") {
  for (const char* game : {"napoleonic", "skirmish"}) {
    Draft draft = Draft::blank(game, DraftKind::Scenario);
    const std::string ground = draft.root()["rules"]["grounds"].children[1].key;
    paint(draft, 3, ground);
    CHECK(board_of(draft).map.cells[3].ground == ground);
    paint(draft, 3, ground);
    CHECK(board_of(draft).map.cells[3].ground != ground);
  }
  Draft draft = raised("napoleonic", "1LN");
  draft.set({"seats", "first", "pieces", "0", "hex"}, Node::of("M9"));
  resize(draft, {7, 5});
  CHECK(board_of(draft).map.cells.size() == 3 * 7 + 2 * 6);
  CHECK(draft.value({"seats", "first", "pieces", "0", "hex"}).text.empty());
}

TEST_CASE("House rules hold only what differs, and say what it was", "[workshop]") {
  Draft draft = Draft::blank("napoleonic", DraftKind::HouseRules);
  draft.set({"rules", "units", "french/line", "move"}, Node::of(2));
  REQUIRE(changed_rules(draft).size() == 1);
  CHECK(changed_rules(draft)[0].shown == "2, was 1");
  CHECK(start("napoleonic-intro", {.house_rules = draft.toml()})->rules()["units"]["french/line"]["move"].number == 2);
  draft.set({"rules", "units", "french/line", "range"}, Node::of(3));
  CHECK(changed_rules(draft).at(0).path != changed_rules(draft).at(1).path);
  draft.undo();
  draft.set({"rules", "units", "french/line", "move"}, Node::of(1));
  CHECK_THAT(draft.toml(), !ContainsSubstring("french"));
}

TEST_CASE("A number set beyond the end of its row has noughts before it", "[workshop]") {
  Draft draft = Draft::blank("napoleonic", DraftKind::HouseRules);
  const auto row = [&] {
    return collected(draft.value({"rules", "modifiers", "into-woods", "dice"}).children, &Node::number);
  };
  REQUIRE(row() == std::vector<std::int64_t>{-1, -2, -1});
  draft.set({"rules", "modifiers", "into-woods", "dice", "4"}, Node::of(2));
  CHECK(row() == std::vector<std::int64_t>{-1, -2, -1, 0, 2});
  draft.set({"rules", "modifiers", "into-woods", "dice", "1"}, Node::of(1));
  CHECK(row() == std::vector<std::int64_t>{-1, 1, -1, 0, 2});
}

TEST_CASE("A new type, ground, modifier or roll leaves sound rules", "[workshop]") {
  for (const auto& [game, list] : kArmies) {
    Draft draft = Draft::blank(game, DraftKind::HouseRules);
    for (const std::string& table :
         {draft.schema().types, std::string("grounds"), std::string("modifiers"), std::string("rolls")}) {
      if (draft.shape().at(NodePath{"rules", table}) == nullptr) continue;
      INFO(game << " " << table);
      const NodePath item = add_item(draft, {"rules", table}, "Castaños' own");
      CHECK(field_at(draft, item).was == "new");
      CHECK_THAT(problem_with(draft), Catch::Matchers::Equals(""));
    }
  }
}

TEST_CASE("A scenario takes the type and the ground of some house rules, and can then field and paint them",
          "[workshop]") {
  Draft house = Draft::blank("napoleonic", DraftKind::HouseRules);
  house.set({"preset"}, Node::of("published"));
  const NodePath type = add_item(house, {"rules", "units"}, "Highlanders");
  house.set(type / "move", Node::of(3));
  CHECK(field_at(house, type / "move").was.empty());
  add_item(house, {"rules", "grounds"}, "Bog");

  Draft draft = raised("napoleonic", "1LN");
  const std::string before = draft.toml();
  adopt_types(draft, house);
  Draft undone = draft;
  undone.undo();
  CHECK(undone.toml() == before);
  enlist(draft, "first", read_army_list("name,type,blocks\n42nd,Highlanders,4", draft, ""), false);
  paint(draft, 50, "bog");
  set_out(draft);
  const auto battle = start_battle(draft.toml(), {});
  CHECK(battle->rules()["units"]["highlanders"]["move"].number == 3);
  CHECK(battle->info().preset == "Club");
  CHECK(battle->info().map.value().cells[50].ground == "Bog");
  CHECK(battle->info().map.value().cells[50].art != "clear");
}

TEST_CASE("Earthworks that are painted can be played under any preset", "[workshop]") {
  Draft draft = raised("napoleonic", "1LN");
  paint(draft, 50, "earthworks");
  set_out(draft);
  for (const char* preset : {"house", "published"})
    CHECK(start_battle(draft.toml(), {.preset = preset})->info().map.value().cells[50].works == 0b111111);
}

TEST_CASE("None is offered only where a rule may be left empty", "[workshop]") {
  const Draft draft = Draft::blank("napoleonic", DraftKind::HouseRules);
  const auto offers_none = [&](const NodePath& path) { return page_at(draft, path).options.at(0).id.empty(); };
  CHECK(offers_none({"preset"}));
  CHECK_FALSE(offers_none({"rules", "background", "first_weather"}));
}

TEST_CASE("A new objective is to be marked on the map", "[workshop]") {
  Draft draft = raised("napoleonic", "1LN");
  set_out(draft);
  add_item(draft, {"objectives"});
  const Problem problem = problem_of(draft).value_or(Problem{});
  CHECK(problem.on_map);
  pick(draft, problem.path, "E5");
  CHECK_THAT(problem_with(draft), Catch::Matchers::Equals(""));
}

TEST_CASE("An unfinished scenario can be imported, but not one with a key that is not known", "[workshop]") {
  const std::string unfinished = raised("ecw", "1FT").toml();
  std::string wide = "\xFF\xFE";
  for (const char letter : replaced(unfinished, "\n", "\r\n")) wide += std::string{letter, '\0'};
  CHECK(is_workshop_file(decoded_text(wide)));
  CHECK(imported(decoded_text(wide)).toml() == unfinished);
  CHECK_THROWS_AS(imported("tittle = 'A slip'\n" + unfinished), InputError);
  CHECK_THROWS_AS(imported(replaced(unfinished, "columns = 13", "columns = 1300")), InputError);
}

}  // namespace
}  // namespace adjutant::test
