// A rulebook as a player's file, with its scenarios in it.

#include "core/files/toml_archive.hpp"
#include "core/games/rulebook/data/setting.hpp"
#include "core/games/rulebook/module.hpp"

namespace adjutant::rulebook {
namespace {

constexpr std::size_t kMaxScenarios = 40;

struct OwnScenario {
  std::string id;
  Scenario scenario;
};

Node file_headed(std::string_view kind, const Node& rulebook) {
  Node file;
  file.set("format", Node::of(1));
  file.set("kind", Node::of(std::string(kind)));
  file.set("game", Node::of(kOwnRulebook));
  Node& rules = file.set("rules", rulebook);
  for (const char* key : {"format", "kind", "scenarios"}) rules.erase(key);
  return file;
}

/// All of its first ground.
Node open_field(const Node& rulebook, bool hexes) {
  constexpr int kColumns = 14;
  constexpr int kRows = 11;
  const std::vector<Node>& grounds = rulebook["grounds"].children;
  const std::string mark =
      grounds.empty() ? "."
                      : (grounds[0].find("mark") != nullptr ? grounds[0]["mark"].text : usual_mark(grounds[0].key));
  return Node::list(collected(
      ids<int>(kRows), [&](int row) { return joined(std::vector(kColumns - (hexes ? row % 2 : 0), mark), " "); }));
}

/// One of each type a side, as far as that goes.
Node pitched_battle(const Node& rulebook) {
  constexpr std::size_t kMostTypes = 12;
  Node scenario;
  scenario.set("title", Node::of("A pitched battle"));
  scenario.set("summary", Node::of("One of each type a side."));
  constexpr int kMinutes = 30;
  scenario.set("minutes", Node::of(kMinutes));
  if (const std::string& cells = rulebook["grid"]["cells"].text; !cells.empty() && cells != "none")
    scenario.open("map").set("rows", open_field(rulebook, cells == "hexes"));
  for (const auto& [id, name] : {std::pair("blue", "Blue"), {"red", "Red"}}) {
    Node& side = scenario.open("sides").open(id);
    side.set("name", Node::of(fmt::format("{}s", name)));
    for (const Node& type : rulebook["types"].children | std::views::take(kMostTypes)) {
      Node& unit = side.open("units", Node::Kind::List).children.emplace_back();
      const std::string label = type["name"].text.empty() ? words_for(type.key) : type["name"].text;
      unit.set("name", Node::of(tidy_line(fmt::format("{} {}", name, uncapitalised(label)), Archive::kMaxName)));
      unit.set("type", Node::of(type.key));
    }
  }
  return scenario;
}

}  // namespace

RulebookInfo read_rulebook(const Manifest& own, Archive& file) {
  Rules rules = rule_layers<Rules>(own).layered({}, {}).rules;
  rules.fields(file);
  std::vector<OwnScenario> scenarios;
  file.keyed("scenarios", scenarios, kMaxScenarios,
             [&](OwnScenario& each) { file.record(each.id, [&] { each.scenario.fields(file); }); });
  // A misspelt key explains more than the faults that follow from it.
  file.refuse_unread();
  rules.resolve();
  const auto check = [&](Scenario scenario) {
    Setting setting;
    setting.game = &own;
    setting.rules = rules;
    setting.scenario = std::move(scenario);
    if (setting.scenario.title.empty()) throw InputError("The scenario needs a title.", {{"title"}});
    setting.resolve();
  };
  // Every type must be fit to field, whether or not a scenario has it.
  const auto plain = std::ranges::find(rules.types, false, &UnitType::officer);
  within({{"types"}},
         [&] { require(plain != rules.types.end(), "The rulebook needs a type that is not an officer."); });
  for (const UnitType& type : rules.types)
    within({{"types", type.id}}, [&] { profile_of(rules, {.type = type.id}, 0); });
  for (const auto& [id, scenario] : scenarios) within({{"scenarios", id}}, [&] { check(scenario); });
  const auto ids_of = [](const auto& items) { return collected(items, [](const auto& item) { return item.id; }); };
  return {rules.title,         rules.about,       ids_of(rules.types),     ids_of(rules.actions),
          ids_of(rules.facts), ids_of(scenarios), rules.secret_tracks != 0};
}

std::vector<std::string> scenario_files(const Node& file) {
  std::vector<Node> scenarios = file["scenarios"].children;
  if (scenarios.empty()) scenarios.push_back(pitched_battle(file));
  return collected(scenarios, [&](const Node& scenario) {
    Node whole = file_headed("scenario", file);
    whole.set("id", Node::of(scenario.key.empty() ? "pitched-battle" : scenario.key));
    whole.children.insert(whole.children.end() - 2, scenario.children.begin(), scenario.children.end());
    if (scenario.find("id") != nullptr) whole.erase("id");
    return write_toml(whole);
  });
}

std::string duel_file(Node scenario, const Node& rules, const std::array<std::string, kSides>& types) {
  constexpr int kEndless = 999;
  for (const char* key : {"sides", "objectives", "map", "uneven"}) scenario.erase(key);
  scenario.set("turns", Node::of(kEndless));
  // Or the weaker would keep away.
  Node& middle = scenario.open("objectives", Node::Kind::List).children.emplace_back();
  middle.set("name", Node::of("the middle"));
  middle.set("cells", Node::list({"G6"}));
  for (int side = 0; const char* name : {"Blues", "Reds"}) {
    Node& army = scenario.open("sides").open(key_for(name));
    army.set("name", Node::of(name));
    army.open("units", Node::Kind::List).children.emplace_back().set("type", Node::of(types[side++]));
  }
  scenario.open("map").set("rows", open_field(rules, rules["grid"]["cells"].text == "hexes"));
  return write_toml(scenario);
}

std::string as_house_rules(const Node& file) { return write_toml(file_headed("house-rules", file)); }

}  // namespace adjutant::rulebook
