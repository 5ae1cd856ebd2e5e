// The commands for army lists and for paper.

#include <iostream>
#include <nlohmann/json.hpp>

#include "core/catalogue.hpp"
#include "core/features/print/pages.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/saves/save_file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

using Json = nlohmann::ordered_json;

std::unique_ptr<Battle> battle_in(const std::string& text, const Arguments& arguments) {
  if (is_save_file(text)) {
    if (arguments.rules.any()) throw InputError("A saved battle keeps its own rules.");
    return read_save_file(text).battle;
  }
  Options options = battle_options(arguments, 1);
  const auto info = check_toml(text);
  if (const auto* scenario = std::get_if<ScenarioInfo>(&info); scenario != nullptr && !scenario->ways.map)
    options.mode = Mode::Table;
  return start_battle(text, options);
}

}  // namespace

void roster(const Arguments& arguments) {
  const std::string& path = arguments.source;
  const std::string text = read_file(path);
  const workshop::Draft rules =
      arguments.rules.file.empty()
          ? workshop::Draft::blank(arguments.game.empty() ? games().front()->manifest().id : arguments.game,
                                   workshop::DraftKind::HouseRules)
          : workshop::Draft(house_rules_text(arguments.rules.file));
  if (!arguments.game.empty() && arguments.game != rules.schema().game)
    throw InputError("--rules is for another game than --game.");
  Json result{{"units", Json::array()}, {"leaders", Json::array()}};
  const workshop::ArmyList list =
      within_source(path, [&] { return workshop::read_army_list(text, rules, arguments.nation); });
  if (!list.unread_columns.empty()) result["unread_columns"] = list.unread_columns;
  if (!list.passed_over.empty()) result["passed_over"] = list.passed_over;
  for (const workshop::Recruit& recruit : list.recruits) {
    Json entry{{"name", recruit.name}};
    if (!recruit.leader) entry.update({{"type", recruit.kind()}, {"blocks", std::max(recruit.strength, 1)}});
    if (rules.schema().by_rulebook) {
      entry.erase("blocks");
      entry["type"] = recruit.type;
    }
    if (!recruit.tags.empty()) entry["tags"] = recruit.tags;
    for (const auto& [id, value] : recruit.ratings) entry["own"][id] = value;
    if (!recruit.nation().empty()) entry["nation"] = recruit.contingent.empty() ? recruit.nation() : recruit.contingent;
    if (!recruit.cell.empty()) entry["hex"] = recruit.cell;
    if (recruit.due.turn > 0)
      entry["arrives"] = {{"turn", recruit.due.turn},
                          {"roll", recruit.due.roll},
                          {"edges", recruit.due.edges},
                          {"secret", recruit.due.secret}};
    if (!recruit.command.empty()) entry["command"] = recruit.command;
    result[recruit.leader ? "leaders" : "units"].push_back(entry);
  }
  std::cout << result.dump() << '\n';
}

void print_sheet(const Arguments& arguments) {
  const std::string& source = arguments.source;
  const std::string& out = arguments.out;
  const std::string text = scenario_text(source);
  const std::unique_ptr<Battle> battle = within_source(source, [&] { return battle_in(text, arguments); });
  const std::string& wanted = arguments.sheet;
  std::vector<std::string> known;
  for (const print::Sheet& sheet : print::sheets_for(*battle)) {
    known.emplace_back(sheet.id);
    if (sheet.id != wanted) continue;
    const std::string page = sheet.make(*battle);
    write_file(out, page);
    std::cout << Json{{"kind", wanted}, {"file", out}, {"bytes", page.size()}}.dump(-1, ' ', false,
                                                                                    Json::error_handler_t::replace)
              << '\n';
    return;
  }
  throw InputError(known.empty() ? "This game has no sheets to print."
                                 : fmt::format("--sheet must be {} for this battle.", listed(known, "or")));
}

}  // namespace adjutant::cli
