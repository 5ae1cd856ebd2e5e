// The commands that print one JSON object.

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/catalogue.hpp"
#include "core/engine/module.hpp"
#include "core/features/campaign/campaign_file.hpp"
#include "core/features/campaign/store.hpp"
#include "core/features/collection/collection.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/shelf.hpp"
#include "core/scene/scene.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

using Json = nlohmann::ordered_json;

void print(const Json& result) { std::cout << result.dump() << '\n'; }

/// For each side, every unit with its figures by their headings.
Json books_json(const Battle& battle) {
  const Scene scene = battle.public_scene();
  const History history = battle.history().value_or(History{});
  Json sides = Json::array();
  for (int side = 0; side < kSides; ++side) {
    Json& units = sides.emplace_back(Json::array());
    for (const Muster& unit : history.muster) {
      if (unit.side != side) continue;
      Json& line = units.emplace_back(
          Json{{"name", unit.name}, {"leader", unit.leader}, {"started", unit.started}, {"left", unit.left}});
      for (const History::Reckoning::Table& table : history.reckonings[side].tables) {
        const auto own = std::ranges::find(table.lines, unit.name, &History::Reckoning::Line::name);
        if (own == table.lines.end()) continue;
        for (const auto& [heading, figure] : std::views::zip(table.columns, own->figures))
          line["figures"][heading] = figure;
      }
    }
  }
  return {{"turns", scene.turn}, {"winner", scene.winner == kNone ? Json() : Json(scene.winner)}, {"sides", sides}};
}

Json summary(const NamedBattle& named) {
  const BattleInfo& info = named.battle->info();
  const Scene scene = named.battle->scene();
  Json sides = Json::array();
  for (const SceneSide& side : scene.sides) {
    sides.push_back({{"name", side.name}, {"score", side.score}, {"target", side.target}});
    if (!side.standing.empty()) sides.back()["standing"] = side.standing;
  }
  return {{"kind", "save"},
          {"game", info.manifest->id},
          {"name", named.name},
          {"scenario", info.scenario},
          {"title", info.title},
          {"mode", info.options.mode == Mode::Map ? "map" : "table"},
          {"preset", info.options.preset},
          {"switches", info.switches},
          {"warnings", info.warnings},
          {"turn", scene.turn},
          {"answers", scene.answers},
          {"sides", sides},
          {"over", scene.over},
          {"question", scene.prompt.question}};
}

Json summary(const ScenarioInfo& info) {
  Json presets = Json::array();
  for (const PresetInfo& preset : info.presets) presets.push_back(preset.id);
  Json switches = Json::object();
  for (const SwitchInfo& choice : info.presets.front().switches) {
    Json values = Json::array();
    for (const SwitchInfo::Value& value : choice.values) values.push_back(value.id);
    switches[choice.id] = {{"values", values}, {"usual", choice.usual}, {"about", choice.about}};
  }
  return {{"kind", "scenario"},        {"game", info.game},     {"id", info.id},
          {"title", info.title},       {"units", info.units},   {"seats", info.seats},
          {"warnings", info.warnings}, {"uneven", info.uneven}, {"presets", presets},
          {"switches", switches}};
}

Json summary(MemoryStorage backup) {
  const Shelf shelf(backup);
  for (const ShelfEntry& entry : shelf.list()) within_source(entry.name, [&] { return shelf.peek(entry.id); });
  MemoryStorage nothing_here;
  const BackupContents contents = contents_of(backup, nothing_here);
  campaign::Store store(backup);
  for (const campaign::StoredCampaign& stored : store.campaigns())
    require(stored.campaign.has_value(), "{}", stored.standing);
  return {
      {"kind", "backup"},
      {"battles", contents.battles},
      {"own_files", contents.own_files},
      {"campaigns", collected(store.campaigns(), &campaign::StoredCampaign::name)},
      {"campaign_plans", collected(store.plans(), [](const campaign::StoredPlan& each) { return each.plan.title; })},
      {"armies", collected(std::views::values(collection::Collection(backup).armies()), &collection::Army::name)}};
}

Json summary(const RulebookInfo& info) {
  return {{"kind", "rulebook"},      {"title", info.title}, {"types", info.types},
          {"actions", info.actions}, {"facts", info.facts}, {"scenarios", info.scenarios}};
}

Json summary(const campaign::Setting& setting) {
  campaign::check_battles(setting);
  return {{"kind", "campaign"},
          {"game", campaign::game_of(setting.plan)},
          {"id", setting.plan.id},
          {"title", setting.plan.title},
          {"days", setting.plan.days},
          {"towns", setting.plan.towns.size()},
          {"sides", collected(setting.plan.sides, &campaign::Plan::Side::name)},
          {"regiments", setting.regiments.size()}};
}

Json summary(const campaign::NamedCampaign& named) {
  return {{"kind", "campaign-save"},
          {"name", named.name},
          {"title", named.campaign.setting().plan.title},
          {"day", named.campaign.state().day},
          {"answers", named.campaign.answers()},
          {"over", named.campaign.over()}};
}

Json summary(const HouseRulesInfo& info) { return {{"kind", "house-rules"}, {"game", info.game}, {"name", info.name}}; }

}  // namespace

void list_scenarios() {
  Json listed = Json::array();
  for (const ScenarioInfo& info : built_in_scenarios())
    listed.push_back({{"id", info.id},
                      {"game", info.game},
                      {"title", info.title},
                      {"historical", info.historical},
                      {"uneven", info.uneven}});
  print({{"scenarios", listed}});
}

void list_games() {
  Json listed = Json::array();
  for (const auto& game : games()) {
    const Manifest& manifest = game->manifest();
    listed.push_back({{"id", manifest.id},
                      {"title", manifest.title},
                      {"credit", manifest.credit},
                      {"intro", manifest.intro},
                      {"has_combat", !manifest.odds.empty()},
                      {"benchmark_effort", manifest.benchmark_effort}});
  }
  print({{"games", listed}});
}

void simulate(const Arguments& arguments) {
  const std::string& source = arguments.source;
  const std::string scenario = scenario_text(source);
  const Options options = battle_options(arguments, 1);
  SimulationPlan plan{
      .players = split(arguments.players, ','), .keep_last = !arguments.save.empty(), .apart = arguments.apart};
  plan.games = arguments.games.value_or(plan.games);
  plan.max_turns = arguments.max_turns.value_or(plan.max_turns);
  plan.effort = arguments.effort.value_or(plan.effort);
  Json books = Json::array();
  if (arguments.books) plan.each = [&](const Battle& battle) { books.push_back(books_json(battle)); };

  const auto start = std::chrono::steady_clock::now();
  const SimulationResult result = within_source(source, [&] { return simulate_battles(scenario, options, plan); });
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  if (result.last) write_file(arguments.save, write_save_file(*result.last, result.last->info().title));
  Json json({{"games", plan.games},
             {"finished", result.finished},
             {"draws", result.draws},
             {"answers", result.answers},
             {"seconds", taken.count()},
             {"wins", result.wins}});
  if (plan.apart) json.update({{"letters", result.letters}, {"turns", result.turns}});
  if (arguments.books) json["books"] = std::move(books);
  print(json);
}

void check(const Arguments& arguments) {
  const std::string& path = arguments.source;
  if (index_of(campaign::built_in_plans(), path) != kNone)
    return print(summary(campaign::Setting(campaign::built_in_plan(path))));
  const std::string text = built_in_rulebook(path).empty() ? scenario_text(path) : rulebook_with_scenarios(path);
  print(within_source(path, [&] {
    if (campaign::is_campaign_file(text)) return summary(campaign::read_campaign_file(text).named);
    if (campaign::is_campaign_plan(text)) return summary(campaign::Setting(campaign::Plan::read(text)));
    try {
      if (is_save_file(text)) return summary(read_save_file(text));
    } catch (const BackupFile&) {
      return summary(read_backup(text));
    }
    return std::visit([](const auto& info) { return summary(info); }, check_toml(text));
  }));
}

void odds(const Arguments& arguments) {
  std::map<std::string, std::string> keys;
  for (const std::string& word : arguments.words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) throw InputError(fmt::format(R"("{}" is not of the form key=value.)", word));
    const std::string key = word.substr(0, equals);
    if (!keys.emplace(key, word.substr(equals + 1)).second) throw InputError(fmt::format("{}= is given twice.", key));
  }
  const std::string& source = arguments.source;
  const FightRequest request{.answers = std::move(keys), .typed = battle_options(arguments, 0).rule_choices()};
  const bool built_in = std::ranges::any_of(games(), [&](const auto& game) { return game->manifest().id == source; });
  const std::string rulebook = !built_in && is_path(source) ? read_file(source) : "";
  if (!rulebook.empty()) within_source(source, [&] { return check_toml(rulebook); });
  const Fight result = rulebook.empty() ? game_module(source).fight(request) : fight_by(rulebook, request);
  Json json{{"allowed", result.refusal.empty()}};
  if (!result.refusal.empty()) json["reason"] = result.refusal;
  for (const auto& [name, figure] : result.figures)
    json[name] = std::visit([](const auto& value) { return Json(value); }, figure);
  json["working"] = result.working;
  for (const auto& [name, chances] : result.outcomes) {
    for (const auto& [value, chance] : chances) json["outcomes"][name][fmt::to_string(value)] = chance;
  }
  if (result.samples > 0) json.update({{"exact", false}, {"samples", result.samples}});
  print(json);
}

}  // namespace adjutant::cli
