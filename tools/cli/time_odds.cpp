// For the benchmark: how long the odds of a melee take, in battles between players who attack whenever they can.

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/base/chance.hpp"
#include "core/catalogue.hpp"
#include "core/scene/scene.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

constexpr std::size_t kMelees = 500;
constexpr std::uint32_t kMostBattles = 200;
constexpr int kMostTaps = 20'000;

void time_battle(Battle& battle, Generator generator, std::vector<double>& times) {
  for (int tap = 0; tap < kMostTaps && times.size() < kMelees; ++tap) {
    const Scene scene = battle.scene();
    if (scene.over) return;
    const auto start = std::chrono::steady_clock::now();
    const std::vector<Forecast> forecasts = battle.forecasts();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    if (forecasts.size() == 1 && forecasts[0].melee) times.push_back(taken.count());
    const std::vector<Choice>& choices = scene.prompt.choices;
    const auto target = std::ranges::find_if(choices, &Choice::hostile);
    battle.choose(target != choices.end() ? target->id : choices[generator.below(static_cast<int>(choices.size()))].id);
  }
}

}  // namespace

void time_odds(const Arguments& arguments) {
  const std::string& source = arguments.source;
  const std::string scenario = scenario_text(source);
  std::vector<double> times;
  for (std::uint32_t seed = 1; seed <= kMostBattles && times.size() < kMelees; ++seed)
    time_battle(*within_source(source, [&] { return start_battle(scenario, {.seed = seed}); }), Generator(seed), times);
  if (times.empty()) throw InputError(fmt::format("No melee came about in {}.", source));
  std::ranges::sort(times);
  double total = 0;
  for (const double time : times) total += time;
  const nlohmann::ordered_json result{{"melees", times.size()},
                                      {"mean_ms", total / static_cast<double>(times.size())},
                                      {"p95_ms", times[times.size() * 95 / 100]},
                                      {"max_ms", times.back()}};
  std::cout << result.dump() << '\n';
}

}  // namespace adjutant::cli
