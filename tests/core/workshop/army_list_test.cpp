#include "core/features/workshop/army_list.hpp"

#include <catch_amalgamated.hpp>

#include "core/base/chance.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/csv.hpp"

namespace adjutant::workshop {
namespace {

using Counts = std::map<std::string, int>;

ArmyList list_in(const std::string& text) {
  static const Draft draft = Draft::blank("napoleonic", DraftKind::Scenario);
  return read_army_list(text, draft, "");
}

Counts counts_in(const std::string& text) {
  Counts counts;
  for (const Recruit& recruit : list_in(text).recruits) ++counts[recruit.type];
  return counts;
}

TEST_CASE("A list in a wargamer's own words gives the army that it means", "[workshop]") {
  const Counts usual{{"french/line", 4}, {"french/light", 2}, {"french/foot-artillery", 1}};
  const std::string text = GENERATE(
      "4 x LN\n2 x LT\n1 x FA", "4xLN, 2×LT + 1x FA", "LN x4\nLT: 2\nfoot artillery 1",
      "4 line infantry\n2 light infantry\n1 foot artillery", "4 units of line, 2 lights and 1 foot artillery.",
      "Left wing under Duroc - total is 4LN 2LT 1FA", "# Talavera 1809\n- 4 LN\n* 2 LT\n• 1 FA\nTotal: 7 units",
      "1. 4 LN\n2. 2 LT\n3. 1 FA", "1st Light Division: 2LN 2LT\n2nd Division: 2LN 1FA\nTotal: 4LN 2LT 1FA",
      "Left wing, total 2LN 1LT\nRight wing, total 2LN 1LT\nReserve, total 1FA", "```text\n4LN 2LT 1FA\n```",
      "name,type,blocks,quantity\nFusiliers,LN,4,4\nVoltigeurs,LT,,2\nGuns,FA,,\nTotal,,,7",
      "```\n| **Type** | Qty |\n|---|--:|\n| line | 4 |\n| **light** | 2 |\n| FA | 1 |\n```");
  CAPTURE(text);
  CHECK(counts_in(text) == usual);
}

TEST_CASE("A list's nations and strengths are read wherever it gives them", "[workshop]") {
  const Counts british{{"british/line", 1}, {"british/light-cavalry", 1}};
  for (const char* text : {"name,type,blocks,nationality\n31st,LN,,British\n16th,LC,,Britain", "British army\n1LN 1LC",
                           "1st British Division: 1LN 1LC", "1 British LN, 1 British light cavalry",
                           "Britain\ntype\nLN\nLC", "name,type\nBritish,\n31st,LN\n16th,LC"}) {
    CAPTURE(text);
    CHECK(counts_in(text) == british);
    CHECK(list_in(text).recruits.at(1).strength == 3);
  }
  CHECK(counts_in("2LN 1YG 1OG 1 lancer") ==
        Counts{{"french/line", 2}, {"french/young-guard", 1}, {"french/guards", 1}, {"french/lancers", 1}});
  CHECK(list_in("Unit,Type,Bases\n4e Ligne,LN,3").recruits ==
        std::vector<Recruit>{{.name = "4e Ligne", .type = "french/line", .strength = 3}});
  CHECK(list_in("name,type,count\nFusiliers,LN,2").recruits.at(1).name == "Fusiliers 2");
}

TEST_CASE("A heading row names the command of the units under it, and is shown", "[workshop]") {
  const ArmyList list =
      list_in("Our army,,\nname,type,blocks\nFirst Division,,\n4e,LN,4\n7e,LT,4\nSecond Division,,\n8e,LN,3");
  REQUIRE(list.recruits.size() == 3);
  CHECK(list.recruits[1].command == "First Division");
  CHECK(list.recruits[2].command == "Second Division");
  CHECK(list.passed_over == std::vector<std::string>{"Our army", "First Division", "Second Division"});
}

TEST_CASE("What could change the army is never passed over", "[workshop]") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"name,type,blocks,battalions\nA,LN,4,3", R"(Line 2: the column "battalions")"},
      {"name,type,blocks,allegiance\nA,LN,4,Spain", R"(Line 2: the column "allegiance")"},
      {"2 LC\nname,type\nA,LN", "Line 1: \"2 LC\" lists units above"},
      {"name,type\nA,LN\nB,", "Line 3: the type is missing"},
      {"name,type,quantity\nA,LN,some", "Line 2: the quantity"},
      {"4LN\nOld Guard", R"(Line 2: "Old Guard" is not a count)"},
      {"4LN 2LT\nTotal: 5LN 2LT", "Line 2: this total"},
      {"4 line (3 blocks)", R"("blocks" is neither)"},
      {"2 Spanish lancers", "not a Spanish type"},
      {"name,type,quantity\nA,LN,401", "more than 400"},
  }));
  CHECK_THROWS_WITH(list_in(text), Catch::Matchers::ContainsSubstring(cause));
}

TEST_CASE("Any army, in any of the ways to write it, gives the clean list's", "[workshop]") {
  using Names = std::array<const char*, 3>;
  const std::array<Names, 5> types{{{"LN", "line infantry", "Line"},
                                    {"LT", "light infantry", "lights"},
                                    {"HC", "heavy cavalry", "Heavy-Cavalry"},
                                    {"GR", "grenadiers", "grenadier"},
                                    {"LDR", "leaders", "general"}}};
  const std::array nations{"French", "british", "Spain"};
  const std::array<fmt::format_string<int, const char*>, 5> forms{"{} {}", "{} x {}", "- {}x {}", "{1} x{0}",
                                                                  "• {1}: {0}"};
  Generator generator(14);
  for (int army = 0; army < 60; ++army) {
    const std::string nation = nations.at(generator.below(3));
    std::string clean = nation + "\n";
    std::string typed = fmt::format("Saturday's game\n\n{} army:\n", nation);
    std::string table = "Qty;Country;Unit type\r\n";
    for (const Names& names : types) {
      const int count = 1 + generator.below(12);
      clean += fmt::format("{}{} ", count, names[0]);
      typed += fmt::format(forms.at(generator.below(5)), int{count}, +names.at(generator.below(3))) + "\n";
      table += fmt::format("{};{};{}\r\n", count, nation, names.at(generator.below(3)));
    }
    CAPTURE(clean, typed, table);
    CHECK(list_in(typed).recruits == list_in(clean).recruits);
    CHECK(list_in(table).recruits == list_in(clean).recruits);
  }
}

TEST_CASE("A cell with a line break is quoted", "[workshop]") {
  CHECK(write_csv({{"a\nb", "c"}}) == "\uFEFF\"a\nb\",c\r\n");
}

}  // namespace
}  // namespace adjutant::workshop
