// The saves under tests/saves/ were written by a release, and must open whole in every later one.

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/ancients/game.hpp"
#include "core/napoleonic/game.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/shelf.hpp"
#include "core/sebastopol/game.hpp"
#include "core/skirmish/game.hpp"
#include "core/workshop/drawer.hpp"
#include "tests/core/napoleonic/scenarios.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::test {
namespace {

namespace fs = std::filesystem;
using Kinds = std::set<std::string>;

constexpr std::string_view kEnding = ".adjutant.txt";

fs::path folder_of(std::string_view game) { return fs::path(ADJUTANT_SOURCE_DIR) / "tests/saves/1" / game; }

std::string text_of(const fs::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

/// Their names, without the ending.
Kinds saves_of(std::string_view game) {
  Kinds names;
  for (const auto& entry : fs::directory_iterator(folder_of(game))) {
    const std::string name = entry.path().filename();
    if (name.ends_with(kEnding)) names.insert(name.substr(0, name.size() - kEnding.size()));
  }
  return names;
}

template <Game G>
const Match<G>& match_of(const Battle& battle) {
  return dynamic_cast<const BattleOf<G>&>(battle).match();
}

/// The hex games stop in a stack of frames. In the others the question alone says where play is.
template <Game G>
Kinds stopped_at(const Match<G>& match) {
  if (match.over()) return {"over"};
  if constexpr (std::same_as<G, napoleonic::Napoleonic>) {
    Kinds frames;
    for (const auto& frame : match.state().frames) frames.emplace(napoleonic::kFrameNames[frame.index()]);
    return frames;
  } else {
    return {std::string(G::topic_names()[static_cast<std::size_t>(match.question().topic)])};
  }
}

template <Game G>
Kinds kinds_of(std::string_view game) {
  // The frames of the other hex game, and the steps that only chance answers.
  const std::map<std::string_view, Kinds> never{
      {"napoleonic", {"reload", "blast"}}, {"ecw", {"conference", "tactic"}}, {"sebastopol", {"lot", "deal"}}};
  Kinds kinds{"over"};
  for (const auto name : std::same_as<G, napoleonic::Napoleonic> ? Names(napoleonic::kFrameNames) : G::topic_names()) {
    if (!name.empty() && !(never.contains(game) && never.at(game).contains(std::string(name)))) kinds.emplace(name);
  }
  return kinds;
}

template <Game G>
void play_to_the_end(Battle& battle) {
  Generator generator(1);
  for (int taps = 0; taps < 5 && !battle.scene().over; ++taps) {
    if (battle.scene().computer_to_play) {
      battle.play_computer();
    } else {
      tap_at_random(battle, battle.scene(), generator);
    }
  }
  Match<G> match = match_of<G>(battle);
  while (!match.over() && G::turn(match.state()) < SimulationPlan{}.max_turns) {
    const auto& options = match.question().options;
    match.answer(options.at(generator.below(static_cast<int>(options.size()))));
  }
  G::check(match.setting(), match.state());
  CHECK(match.over());
}

template <Game G>
void check_saves(std::string_view game) {
  const Kinds saves = saves_of(game);
  CHECK(saves.contains("by-wasm"));
  for (const std::string& kind : kinds_of<G>(game)) {
    CAPTURE(kind);
    CHECK(saves.contains(kind));
  }
  for (const std::string& name : saves) {
    CAPTURE(name);
    const std::string file = text_of(folder_of(game) / cat(name, kEnding));
    const NamedBattle named = read_save_file(file);
    if (kinds_of<G>(game).contains(name)) CHECK(stopped_at(match_of<G>(*named.battle)).contains(name));
    CHECK(words_of(named.battle->log()) == text_of(folder_of(game) / cat(name, ".log")));
    const bool nothing_is_lost = unseal(write_save_file(*named.battle, named.name, named.seats)) == unseal(file);
    CHECK(nothing_is_lost);
    play_to_the_end<G>(*named.battle);
  }
}

TEST_CASE("Kept Napoleonic saves") { check_saves<napoleonic::Napoleonic>("napoleonic"); }
TEST_CASE("Kept Civil War saves") { check_saves<napoleonic::Napoleonic>("ecw"); }
TEST_CASE("Kept skirmish saves") { check_saves<skirmish::Skirmish>("skirmish"); }
TEST_CASE("Kept ancients saves") { check_saves<ancients::Ancients>("ancients"); }
TEST_CASE("Kept Sebastopol saves") { check_saves<sebastopol::Sebastopol>("sebastopol"); }

TEST_CASE("What a browser stored opens whole") {
  MemoryStorage stored = read_backup(text_of(folder_of("storage") / kBackupFileName));
  const Shelf shelf(stored);
  CHECK(shelf.list().size() == 5);
  for (const ShelfEntry& entry : shelf.list()) CHECK(summary_of(shelf.peek(entry.id), 0).standing == entry.standing);
  workshop::Drawer drawer(stored);
  CHECK(drawer.files().size() == 2);
  for (const workshop::OwnFile& file : drawer.files()) CHECK_NOTHROW(check_toml(file.toml));
}

/// Plays at random, and keeps the first stop at each kind that has no save yet.
template <Game G>
void add_missing(std::string_view game, std::vector<std::string_view> scenarios = {}) {
  fs::create_directories(folder_of(game));
  for (const ScenarioInfo& info : built_in_scenarios()) {
    if (info.game == game) scenarios.push_back(built_in_scenario(info.id));
  }
  Kinds saves = saves_of(game);
  for (std::uint32_t seed = 1; seed < 40 && !std::ranges::includes(saves, kinds_of<G>(game)); ++seed) {
    const std::string_view scenario = scenarios[seed / 2 % scenarios.size()];
    Options options = with_random_rules(scenario, varied_options(seed % 2 == 0 ? Mode::Map : Mode::Table, seed));
    options.real_dice = {seed % 4 < 3, seed % 5 < 3};
    if (!std::get<ScenarioInfo>(check_toml(scenario)).ways.table)
      options = {.seed = seed, .switches = options.switches};
    const auto battle = start_battle(scenario, options);
    Generator generator(seed);
    for (int answers = 0; answers < (saves.contains("over") ? 200 : 1500) && (answers == 0 || !match_of<G>(*battle).over()); ++answers) {
      if (answers > 0) answer_at_random(*battle, 1, generator);
      for (const std::string& kind : stopped_at(match_of<G>(*battle))) {
        if (saves.insert(kind).second)
          std::ofstream(folder_of(game) / cat(kind, kEnding)) << write_save_file(*battle, kind);
      }
    }
  }
  for (const std::string& name : saves) {
    const fs::path log = folder_of(game) / cat(name, ".log");
    const NamedBattle named = read_save_file(text_of(folder_of(game) / cat(name, kEnding)));
    if (!fs::exists(log)) std::ofstream(log) << words_of(named.battle->log());
    CHECK(fs::exists(log));
  }
}

TEST_CASE("Write the saves and logs that are missing", "[.keep]") {
  add_missing<napoleonic::Napoleonic>("napoleonic", {kCrowdedField, crowded_tactician_field()});
  add_missing<napoleonic::Napoleonic>("ecw");
  add_missing<skirmish::Skirmish>("skirmish");
  add_missing<ancients::Ancients>("ancients");
  add_missing<sebastopol::Sebastopol>("sebastopol");
}

}  // namespace
}  // namespace adjutant::test
