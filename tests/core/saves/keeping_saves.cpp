// Adds to tests/saves/ what a new kind of frame or question needs. It never rewrites a file.

#include "core/features/workshop/invention.hpp"
#include "core/features/workshop/items.hpp"
#include "core/games/rulebook/game.hpp"
#include "tests/core/napoleonic/scenarios.hpp"
#include "tests/core/saves/kept_saves.hpp"

namespace adjutant::test::kept {
namespace {

void keep(std::string_view game, const std::string& name, const Battle& battle) {
  const fs::path file = folder_of(game, kSaveFormat) / fmt::format("{}{}", name, kEnding);
  if (!fs::exists(file)) std::ofstream(file) << write_save_file(battle, name);
}

/// Plays at random, and keeps the first stop at each kind that has no save yet.
template <Game G>
void keep_stops(std::string_view game, std::vector<std::string_view> scenarios = {}) {
  constexpr std::uint32_t kSeeds = 120;
  for (const ScenarioInfo& info : built_in_scenarios()) {
    if (info.game == game) scenarios.push_back(built_in_scenario(info.id));
  }
  Kinds saves = saves_of(game, kSaveFormat);
  for (std::uint32_t seed = 1; seed < kSeeds && !std::ranges::includes(saves, kinds_of<G>(game, kSaveFormat)); ++seed) {
    const std::string_view scenario = scenarios[seed / 2 % scenarios.size()];
    Options options = with_random_rules(scenario, varied_options(seed % 2 == 0 ? Mode::Map : Mode::Table, seed));
    options.real_dice = {seed % 7 < 5, seed % 5 < 3};
    if (!std::get<ScenarioInfo>(check_toml(scenario)).ways.table)
      options = {.seed = seed, .switches = options.switches};
    Match<G> match = match_of<G>(*start_battle(scenario, options));
    Generator generator(seed);
    while (match.answers() < (saves.contains("over") ? 400 : 1500)) {
      for (const std::string& kind : stopped_at(match)) {
        if (saves.insert(kind).second) keep(game, kind, BattleOf<G>(match));
      }
      if (match.over()) break;
      answer_any(match, generator);
    }
  }
}

/// A journal with more than answers: the computer at a table, a correction, a new rule, a made-up roll and an undo.
void keep_meddling(std::string_view game) {
  const auto battle =
      start(game_module(game).manifest().intro, {.mode = Mode::Table, .players = {Player::Person, Player::Colonel}});
  Generator generator(1);
  battle->revise(workshop::roll_changes(battle->rules(), {.name = "Ford", .each = true, .says = "crocodiles"}),
                 "Fords");
  if (!battle->info().rolls.empty()) battle->make_roll(0, 6);
  battle->set_strength(0, battle->scene().pieces.at(0).strength - 1);
  play_some(*battle, 40, generator);
  battle->undo();
  keep(game, "meddled", *battle);
}

std::string civil_war_with_allies() {
  return fmt::format("adjust_start = 1\n{}{}", built_in_scenario("ecw-intro"), R"(
[seats.scots]
name = "Scots"
side = "parliament"
hand = 4
conference = true
pieces = [{ name = "Covenanters", type = "foot", hex = "H1" }]
)");
}

TEST_CASE("Write the saves that are missing", "[.keep]") {
  for (const auto& game : games()) fs::create_directories(folder_of(game->manifest().id, kSaveFormat));
  keep_stops<command_hex::CommandHex>("napoleonic", {kCrowdedField, crowded_tactician_field()});
  keep_stops<command_hex::CommandHex>("ecw", {civil_war_with_allies()});
  keep_stops<skirmish::Skirmish>("skirmish");
  keep_stops<ancients::Ancients>("ancients");
  keep_stops<sebastopol::Sebastopol>("sebastopol");
  for (const auto& game : games()) {
    if (game->manifest().by_rulebook) keep_stops<rulebook::Rulebook>(game->manifest().id);
  }
  for (const auto& game : games()) {
    if (game->shapes()) keep_meddling(game->manifest().id);
  }
}

}  // namespace
}  // namespace adjutant::test::kept
