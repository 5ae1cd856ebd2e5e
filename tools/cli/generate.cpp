// The command that makes a new battle.

#include <iostream>
#include <nlohmann/json.hpp>

#include "core/catalogue.hpp"
#include "core/features/generator/composer.hpp"

#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

std::vector<std::string> models_in(const std::string& source) {
  const bool built_in = std::ranges::any_of(games(), [&](const auto& game) { return game->manifest().id == source; });
  if (built_in || !is_path(source)) return generator::models_of(source);
  const std::string rulebook = read_file(source);
  return within_source(source, [&] {
    require(std::holds_alternative<RulebookInfo>(check_toml(rulebook)),
            "It is not a rulebook. To use a scenario's armies, name its game and give --armies.");
    return scenarios_in(rulebook);
  });
}

std::string own_armies(const Arguments& arguments, const std::string& game) {
  const std::string text = scenario_text(arguments.armies);
  within_source(arguments.armies, [&] {
    const auto info = check_toml(text);
    require(std::holds_alternative<ScenarioInfo>(info), "--armies must be a scenario.");
    require(std::get<ScenarioInfo>(info).game == game, "It is a scenario of another game.");
  });
  return text;
}

}  // namespace

void generate(const Arguments& arguments) {
  generator::Request request{.models = models_in(arguments.source),
                             .own_armies = !arguments.armies.empty(),
                             .seed = arguments.seed.value_or(1)};
  if (request.own_armies)
    request.models = {own_armies(arguments, workshop::Draft(request.models.front()).schema().game)};
  request.size =
      static_cast<generator::Size>(index_where(generator::kSizes, [&](auto name) { return name == arguments.size; }));
  if (!arguments.situation.empty())
    request.situation = static_cast<generator::Situation>(
        index_where(generator::kSituations, [&](auto name) { return name == arguments.situation; }));
  generator::Composer composer(request);
  while (!composer.step()) {
  }
  const std::string toml = composer.toml();
  write_file(arguments.out, toml);
  const auto info = std::get<ScenarioInfo>(check_toml(toml));
  const nlohmann::ordered_json result{
      {"file", arguments.out}, {"game", info.game},           {"title", info.title},          {"seed", request.seed},
      {"units", info.units},   {"trials", composer.trials()}, {"verdict", composer.verdict()}};
  std::cout << result.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) << '\n';
}

}  // namespace adjutant::cli
