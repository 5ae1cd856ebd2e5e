// A fault leads to the page and the cell where it can be put right.
#include <catch_amalgamated.hpp>

#include "core/catalogue.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/deployment.hpp"
#include "core/features/workshop/problem.hpp"

namespace adjutant::workshop {
namespace {

struct Fault {
  const char* field;  ///< With dots between its keys.
  Node value;
  const char* page;
  const char* cell = "";
};

/// Each army is set out, with its first unit on C3 or C4.
Draft sound_draft(const char* game, const char* list) {
  Draft draft = Draft::blank(game, DraftKind::Scenario);
  const Schema& schema = draft.schema();
  for (const auto& [army, cell] : {std::pair("first", "C4"), {"second", "C3"}}) {
    enlist(draft, army, read_army_list(list, draft, ""), false);
    draft.set({schema.armies, army, schema.units, "0", schema.cell}, Node::of(cell));
  }
  set_out(draft);
  return draft;
}

void check_faults(const Draft& sound, const std::vector<Fault>& faults) {
  REQUIRE_FALSE(problem_of(sound));
  for (const Fault& fault : faults) {
    Draft draft = sound;
    draft.set(split(fault.field, '.'), fault.value);
    const Problem problem = problem_of(draft).value_or(Problem{});
    INFO(fault.field << ": " << problem.text);
    CHECK_FALSE(problem.text.empty());
    CHECK(joined(problem.path, ".") == fault.page);
    CHECK(problem.cell == board_of(draft).cell_named(fault.cell));
  }
}

TEST_CASE("A fault in a card-and-hex scenario leads to its page and cell", "[workshop]") {
  const auto [game, list] = GENERATE(std::pair("napoleonic", "2LN 1LDR"), std::pair("ecw", "2FT 1LDR"));
  check_faults(sound_draft(game, list),
               {{"title", Node::of(""), ""},
                {"sides.first.baseline", Node::of("top"), "sides"},
                {"map.section_lines", {.kind = Node::Kind::List, .children = {Node::of(9), Node::of(2)}}, "map"},
                {"seats.second.conference", Node::flag(true), "seats.second"},
                {"seats.second.pieces.1.hex", Node::of("C4"), "seats.second.pieces.1", "C4"},
                {"seats.first.tactics", Node::of(2), "seats"}});
}

TEST_CASE("A fault in a skirmish leads to its page and cell", "[workshop]") {
  check_faults(
      sound_draft("skirmish", "2REG"),
      {{"sides.first.baseline", Node::of("top"), "sides"},
       {"sides.second.goal", Node::of("hold"), "sides.second"},
       {"sides.second.groups.0.type", Node::of("wizards"), "sides.second.groups.0"},
       {"sides.second.groups.1.at", Node::of("C4"), "sides.second.groups.1", "C4"},
       {"map.rows", Node::list({". . . . . . . . . . .", ". .", ". .", ". .", ". .", ". .", ". .", ". .", ". ."}),
        "map"}});
}

TEST_CASE("A fault in an ancients scenario leads to its page and cell", "[workshop]") {
  check_faults(sound_draft("ancients", "4HI 1HC 1GEN"),
               {{"sides.second.name", Node::of(""), "sides.second"},
                {"sides.first.stands.0.type", Node::of("general"), "sides.first"},
                {"sides.second.stands.4.pikes", Node::flag(true), "sides.second.stands.4"},
                {"sides.second.stands.2.square", Node::of("C4"), "sides.second.stands.2", "C4"}});
}

TEST_CASE("A fault in a scenario's rules leads to the rules", "[workshop]") {
  const auto [game, list] = GENERATE(std::pair("napoleonic", "1LN"), std::pair("ecw", "1FT"),
                                     std::pair("skirmish", "1REG"), std::pair("ancients", "4HI 1HC 1GEN"));
  Draft draft = sound_draft(game, list);
  draft.set({"rules", "clock", "dusk"}, Node::of("00:01"));
  CHECK(is_rule(problem_of(draft).value_or(Problem{}).path));
}

TEST_CASE("A refusal of an army list carries its line", "[workshop]") {
  const auto line_of = [](const char* list) {
    try {
      read_army_list(list, Draft::blank("napoleonic", DraftKind::Scenario), "");
    } catch (const InputError& error) {
      return error.place.line;
    }
    return kNone;
  };
  CHECK(line_of("2LN\n0LT") == 2);
  CHECK(line_of("name,type\nA,LN\nB,wizards") == 3);
  CHECK(line_of("name,type\n\"A,LN") == 2);
}

}  // namespace

}  // namespace adjutant::workshop
