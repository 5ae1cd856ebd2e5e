// Rulebooks in the workshop.

#include <catch_amalgamated.hpp>

#include "core/base/chance.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/board.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/importing.hpp"
#include "core/features/workshop/invention.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/own_file_store.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/features/workshop/rulebook_parts.hpp"
#include "core/files/toml_archive.hpp"
#include "core/saves/memory_storage.hpp"

namespace adjutant::workshop {
namespace {

using Catch::Matchers::ContainsSubstring;

Draft starter(std::string_view id) { return Draft(rulebook_with_scenarios(id)); }

std::string each_starter() { return GENERATE("hits", "elements", "brigades", "retinue", "platoon"); }

void visit_pages(const Draft& draft, const NodePath& path, int& count) {  // NOLINT(misc-no-recursion)
  for (const Field& field : page_at(draft, path).fields) {
    ++count;
    CHECK_FALSE(field.label.empty());
    if (field.kind == Field::Kind::Link && !field.seldom) visit_pages(draft, field.path, count);
  }
}

TEST_CASE("A starter that has been through the forms is the same game, with its comments", "[workshop][rulebook]") {
  const std::string id = each_starter();
  Draft draft = starter(id);
  const Node before = draft.root();
  REQUIRE_FALSE(problem_of(draft));
  draft.set({"rules", "about"}, Node::of("Changed."));
  CHECK_FALSE(problem_of(draft));
  for (const std::string& line : split(built_in_rulebook(id), '\n')) {
    if (line.starts_with('#')) CHECK_THAT(draft.toml(), ContainsSubstring(line + "\n"));
  }
  draft.set({"rules", "about"}, before["rules"]["about"]);
  CHECK(draft.root()["rules"] == before["rules"]);
  CHECK(scenarios_in(draft.toml()).size() == 2);
}

TEST_CASE("A rulebook for a table is given a map, which is painted and played on", "[workshop][rulebook]") {
  Draft draft = Draft::of_rulebook(R"(kind = "rulebook"
title = "Mine"
types.foot = { move = 6, range = 12 }
phases.turn.actions = ["fire"]
actions.fire.at = "enemy"
[scenarios.one]
title = "One"
sides.red = { name = "Reds", units = [{ type = "foot" }] }
sides.blue = { name = "Blues", units = [{ type = "foot" }] })");
  draft.scenario = "one";
  give_map(draft);
  paint(draft, 0, "woods");
  set_out(draft);
  const NodePath objective = add_item(draft, {"scenarios", "one", "objectives"}, "the wood");
  CHECK_THAT(problem_of(draft).value().text, ContainsSubstring("the wood needs"));
  REQUIRE(markable_fields(draft) == std::vector<NodePath>{objective / "cells"});
  pick(draft, objective / "cells", "A1");
  add_item(draft, {"rules", "grounds"}, "Walls");
  REQUIRE_FALSE(problem_of(draft));
  CHECK(draft.root()["rules"]["grid"]["size"].number == 3);

  const auto battle = start_battle(draft.toml(), {.mode = Mode::Map});
  CHECK(battle->info().map.value().cells[0].art == "woods");
  CHECK(battle->info().starting_cells == collected(board_of(draft).scene.pieces, &ScenePiece::cell));

  draft.set({"rules", "grid", "cells"}, Node::of("hexes"));
  paint(draft, 12, "hill");
  CHECK_FALSE(problem_of(draft));
  CHECK(start_battle(draft.toml(), {})->info().map.value().cells[12].hill);
  remove_map(draft);
  CHECK_FALSE(problem_of(draft));
  CHECK_FALSE(start_battle(draft.toml(), {})->info().map);
}

TEST_CASE("Every page of a rulebook can be shown", "[workshop][rulebook]") {
  int count = 0;
  for (const char* top : {"rules", "scenarios"}) visit_pages(starter("hits"), {top}, count);
  CHECK(count > 300);
}

TEST_CASE("A comment stays with its key, and a # in a text is none", "[workshop][rulebook]") {
  Draft draft = Draft::of_rulebook(
      "kind = 'rulebook'\ntitle = \"No. \\\"#1\" # mine\n[types.a]\nmove = 1\n# fast\nrange = 2\n# last\n");
  draft.set({"rules", "types", "a", "move"}, Node::of(3));
  CHECK_THAT(draft.toml(), ContainsSubstring("# mine\ntitle") && ContainsSubstring("# fast\na = ") &&
                               Catch::Matchers::EndsWith("# last\n"));
  CHECK(draft.title() == "No. \"#1");
}

TEST_CASE("A fault leads to its line and to its page", "[workshop][rulebook]") {
  Draft draft = starter("hits");
  const NodePath condition{"rules", "actions", "charge", "by"};
  draft.set(condition, Node::of("unit is cavlry"));
  const Problem problem = problem_of(draft).value();
  CHECK_THAT(problem.text, ContainsSubstring("“cavlry” is not known") && ContainsSubstring("“cavalry”"));
  CHECK(problem.path == condition);
  CHECK_THAT(split(draft.toml(), '\n')[problem.line - 1], ContainsSubstring("cavlry"));
}

TEST_CASE("Any text is kept as a rulebook, and the forms wait until it is sound", "[workshop][rulebook]") {
  const std::string text =
      GENERATE("title = \"Half", "kind = \"rulebook\"\ntitle = “Curly”\n", "kind = 'rulebook'\ntitel = 'A'");
  MemoryStorage storage;
  OwnFileStore store(storage);
  Draft draft = starter("hits");
  draft.rewrite(text);
  CHECK_FALSE(draft.has_forms());
  CHECK(problem_of(draft).value().line > 0);
  CHECK_THROWS_AS(draft.set({"rules", "title"}, Node::of("Lost")), InputError);
  REQUIRE(store.save("own-1", draft.toml()));
  CHECK(store.files().at(0).draft().toml() == text);
  draft.undo();
  CHECK_FALSE(problem_of(draft));
}

TEST_CASE("Copies and other versions of a rulebook get titles of their own", "[workshop][rulebook]") {
  MemoryStorage storage;
  OwnFileStore store(storage);
  const std::string first = store.copy_of(rulebook_with_scenarios("hits")).toml();
  REQUIRE(store.save("own-1", first));
  CHECK(store.files().at(0).title == "Twelve Hits (mine)");
  CHECK(store.copy_of(rulebook_with_scenarios("hits")).title() == "Twelve Hits (mine 2)");
  CHECK(store.revision_of(imported(first)).toml() == first);
  const Draft other = store.revision_of(imported(first + "\n[states.shaken]\n"));
  CHECK(other.title() == "Twelve Hits (mine) (revised)");
  REQUIRE(store.save("own-2", other.toml()));
  CHECK(store.revision_of(imported(first + "\n[states.shaken]\n")).toml() == other.toml());
}

TEST_CASE("A formula is built and rubbed out a tap at a time", "[workshop][rulebook]") {
  std::string text = "0";
  std::vector<std::string> stages;
  for (const char* word : {"max(", "unit.hits", "-", "1", "2", ",", "0", ")"})
    stages.push_back(text = extended(text, word, false));
  CHECK(text == "max(unit.hits - 12, 0)");
  for (const std::string& stage : stages | std::views::reverse | std::views::drop(1))
    CHECK((text = shortened(text)) == stage);
  CHECK(shortened(text).empty());
  CHECK(extended("-", "2", false) == "-2");
  CHECK(extended("Run,", "unit", true) == "Run, {unit}");
}

TEST_CASE("An army list takes a rulebook's own columns", "[workshop][rulebook]") {
  Draft draft = starter("platoon");
  draft.change([](Node& root) { root.open("rules").set("tags", Node::list({"veteran", "green"})); });
  draft.scenario = "platoon-intro";
  const std::string text =
      GENERATE("name,type,men,fire,tags\n1st,rifles,1200,2,veteran\n2nd,tank,,,",
               "My army\n\nUnit;Type;Strength;Fire dice;Quality\n1st;Rifles;1,200;2;Veterans\n2nd;Tanks;-;;",
               "Name\tType\tMen\tFire\tVeteran\n1st\trifles\t1200\t+2\tx\n2nd\ttank\t\t\tno");
  const ArmyList list = read_army_list(text, draft, "");
  const std::vector<Recruit> expected{
      {.name = "1st", .type = "rifles", .ratings = {{"men", 1200}, {"fire", 2}}, .tags = {"veteran"}},
      {.name = "2nd", .type = "tank"}};
  CHECK(list.recruits == expected);
  enlist(draft, "british", list, true);
  CHECK(start_battle(draft.toml(), {})->scene().pieces.front().strength == 1200);
  CHECK(read_army_list(army_csv(draft, "british"), draft, "").recruits == expected);
  CHECK_THROWS_WITH(read_army_list("name,type,morale\n1st,rifles,7", draft, ""), ContainsSubstring("morale"));
  CHECK_THROWS_WITH(read_army_list("name,type,men\n1st,rifles,lots", draft, ""), ContainsSubstring("Line 2"));
  CHECK(read_army_list("3 rifles and 1 machine-gun", draft, "").recruits.size() == 4);
}

TEST_CASE("An invented roll with an effect is an action for any time", "[workshop][rulebook]") {
  Node file = parse_toml(built_in_rulebook("hits"));
  const Node rules = starter("hits").root()["rules"];
  overlay_document(
      file,
      roll_changes(rules, {.name = "Bog", .up_to = 2, .says = "stuck {fast}", .effect = "add:hits", .amount = 3}));
  const Fight fight =
      fight_by(write_toml(file), {.answers = {{"action", "bog"}, {"unit", "cavalry"}}, .typed = RuleChoices{}});
  REQUIRE(fight.outcomes.at(0).first == "unit.hits");
  CHECK(fight.outcomes.at(0).second.at(3) == Catch::Approx(2.0 / 6));
  CHECK(effects_in(game_module("ancients").rules_under({})).empty());
}

TEST_CASE("House rules over a starter say only what differs", "[workshop][rulebook]") {
  Draft draft = Draft::blank("hits", DraftKind::HouseRules);
  draft.set({"rules", "types", "infantry", "fire"}, Node::of(2));
  CHECK(parse_toml(draft.toml())["rules"] == parse_toml("[rules.types.infantry]\nfire = 2")["rules"]);
  CHECK(changed_rules(draft).at(0).shown == "2, was 0");
  CHECK_FALSE(page_at(draft, {"rules", "actions", "fire", "steps", "damage"}).can_remove);
  const NodePath added = add_item(draft, {"rules", "actions", "fire", "steps", "damage", "factors"}, "Smoke");
  CHECK(page_at(draft, added).can_remove);
  CHECK_FALSE(problem_of(draft));
}

TEST_CASE("Random taps in the forms never lose a rulebook", "[workshop][rulebook]") {
  Generator generator(GENERATE(1U, 2U, 3U));
  const auto any_of = [&](const auto& items) { return items[generator.below(static_cast<int>(items.size()))]; };
  Draft draft = generator.below(2) == 0 ? starter("hits") : Draft::blank(kOwnRulebook, DraftKind::Rulebook);
  for (int edit = 0; edit < 25; ++edit) {
    NodePath path{generator.below(5) == 0 ? "scenarios" : "rules"};
    Page page = page_at(draft, path);
    for (Field field;
         !page.fields.empty() && generator.below(6) > 0 && (field = any_of(page.fields)).kind == Field::Kind::Link;)
      page = page_at(draft, path = field.path);
    CAPTURE(joined(path, "."));
    try {
      if (page.formula && !page.formula->names.empty()) {
        draft.set(path, Node::of(extended(draft.value(path).text, any_of(page.formula->names).text, page.sentence)));
      } else if (!page.options.empty()) {
        pick(draft, path, any_of(page.options).id);
      } else if (!page.to_add.empty()) {
        add_effect(draft, path, any_of(page.to_add).id);
      } else if (page.can_add) {
        add_item(draft, path, any_of(std::array{"New thing", "Éclair", "unit", "3", "name"}));
      } else if (page.can_copy) {
        generator.below(2) == 0 || !page.can_remove ? void(copy_item(draft, path)) : remove_item(draft, path);
      }
    } catch (const InputError& refusal) {
      CHECK_FALSE(std::string_view(refusal.what()).empty());
    }
    REQUIRE(draft.has_forms());
    if (!problem_of(draft)) CHECK_FALSE(start_battle(draft.toml(), {})->scene().prompt.question.empty());
  }
}

}  // namespace
}  // namespace adjutant::workshop
