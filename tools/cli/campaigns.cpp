// The commands for campaigns.

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/features/campaign/campaign_file.hpp"
#include "core/features/campaign/gazette.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

campaign::Plan plan_named(const std::string& source) {
  if (index_of(campaign::built_in_plans(), source) != kNone || !is_path(source)) return campaign::built_in_plan(source);
  const std::string text = read_file(source);
  return within_source(source, [&] { return campaign::Plan::read(text); });
}

}  // namespace

void list_campaigns() {
  nlohmann::ordered_json listed = nlohmann::ordered_json::array();
  for (const campaign::Plan& plan : campaign::built_in_plans())
    listed.push_back({{"id", plan.id}, {"game", campaign::game_of(plan)}, {"title", plan.title}, {"days", plan.days}});
  std::cout << nlohmann::ordered_json{{"campaigns", listed}}.dump() << '\n';
}

void simulate_campaigns(const Arguments& arguments) {
  const campaign::Plan plan = plan_named(arguments.source);
  const int games = arguments.games.value_or(1);
  const auto start = std::chrono::steady_clock::now();
  const campaign::SimulatedCampaigns result =
      within_source(arguments.source, [&] { return campaign::simulate(plan, games, arguments.seed.value_or(1)); });
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  if (!arguments.save.empty())
    write_file(arguments.save, campaign::write_campaign_file({plan.title, result.last.value()}));
  const nlohmann::ordered_json json{{"games", games},      {"finished", result.finished},
                                    {"wins", result.wins}, {"battles", result.battles},
                                    {"days", result.days}, {"seconds", taken.count()}};
  std::cout << json.dump() << '\n';
}

void write_gazette(const Arguments& arguments) {
  const std::string text = read_file(arguments.source);
  const campaign::NamedCampaign named =
      within_source(arguments.source, [&] { return campaign::read_campaign_file(text).named; });
  write_file(arguments.out,
             campaign::gazette_page(named.campaign, named.name, campaign::standing_viewer(named.campaign)));
  std::cout << nlohmann::ordered_json{{"out", arguments.out}}.dump() << '\n';
}

}  // namespace adjutant::cli
