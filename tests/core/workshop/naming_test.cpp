// What the workshop calls things, and what it asks when it does not know a word.

#include <catch_amalgamated.hpp>

#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/own_file_store.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/saves/memory_storage.hpp"

namespace adjutant::workshop {
namespace {

Draft blank_scenario() { return Draft::blank("napoleonic", DraftKind::Scenario); }

std::vector<std::string> unit_names(const Draft& draft) {
  std::vector<std::string> names;
  for (const Node& unit : draft.root()["seats"]["first"]["pieces"].children) names.push_back(unit["name"].text);
  return names;
}

UnknownWord::Query query_about(const std::string& list, const Meanings& meanings) {
  try {
    read_army_list(list, blank_scenario(), "", meanings);
  } catch (const UnknownWord& unknown) {
    return *unknown.query;
  }
  return {};
}

TEST_CASE("An unknown column and an unknown type are each settled by one of their options", "[workshop]") {
  const std::string list = "name,type,bns\nLigne,LN,3\nTirailleurs,skirmishers,2";
  Meanings meanings;
  const UnknownWord::Query column = query_about(list, meanings);
  CHECK((column.column && column.word == "bns" && std::ranges::contains(column.options, "quantity", &Option::id)));
  meanings.columns["bns"] = "quantity";
  const UnknownWord::Query type = query_about(list, meanings);
  CHECK((type.word == "skirmishers" && std::ranges::contains(type.options, "french/light", &Option::id)));
  meanings.types["skirmishers"] = "french/light";
  const std::vector<Recruit> recruits = read_army_list(list, blank_scenario(), "", meanings).recruits;
  CHECK((recruits.size() == 5 && std::ranges::count(recruits, "french/light", &Recruit::type) == 2));

  meanings.columns["bns"] = "notes";
  CHECK(read_army_list(list, blank_scenario(), "", meanings).recruits.size() == 2);
}

TEST_CASE("A second list numbers on, and a type that was copied goes by its new name", "[workshop]") {
  Draft draft = blank_scenario();
  for (const char* list : {"2LN", "1LN"}) enlist(draft, "first", read_army_list(list, draft, ""), false);
  draft.set(copy_item(draft, {"rules", "units", "british/line"}) / "name", Node::of("Highlanders"));
  enlist(draft, "first", read_army_list("1 Highlanders", draft, ""), false);
  CHECK(unit_names(draft) == std::vector<std::string>{"Line 1", "Line 2", "Line 3", "Highlanders 1"});
}

TEST_CASE("A side of one army is renamed with it, unless it has a name of its own", "[workshop]") {
  Draft draft = blank_scenario();
  for (const char* typed : {"", "B", "British"}) draft.set({"seats", "second", "name"}, Node::of(typed));
  CHECK(draft.root()["sides"]["second"]["name"].text == "British");
  draft.set({"sides", "second", "name"}, Node::of("Allies"));
  draft.set({"seats", "second", "name"}, Node::of("Spanish"));
  CHECK(draft.root()["sides"]["second"]["name"].text == "Allies");
}

TEST_CASE("A refusal names a field as its form does", "[workshop]") {
  const Draft draft = Draft::blank("napoleonic", DraftKind::HouseRules);
  const std::string label = field_at(draft, {"rules", "units", "french/line", "move_and_battle"}).label;
  CHECK(in_editors_words(draft.schema(), "Line 3: its move_and_battle, or `move`, is wrong.") ==
        fmt::format("Its “{}”, or “Move”, is wrong.", label));
}

TEST_CASE("A revised file is imported under a title of its own, and only once", "[workshop]") {
  MemoryStorage storage;
  OwnFileStore own_files(storage);
  Draft draft = Draft::blank("napoleonic", GENERATE(DraftKind::Scenario, DraftKind::HouseRules));
  const std::string title = draft.title();
  REQUIRE(own_files.save("own-1", draft.toml()));
  CHECK(own_files.revision_of(draft).toml() == draft.toml());

  draft.set({"rules", "switches", "supporters"}, Node::of(3));
  const Draft revised = own_files.revision_of(draft);
  CHECK(revised.title() == title + " (revised)");
  REQUIRE(own_files.save("own-2", revised.toml()));
  CHECK(own_files.revision_of(draft).toml() == revised.toml());

  REQUIRE(own_files.save("own-3", draft.toml()));
  CHECK(own_files.files().at(1).title == title + " (2)");
}

}  // namespace
}  // namespace adjutant::workshop
