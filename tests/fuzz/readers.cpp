// libFuzzer's entry. ADJUTANT_READER names the reader; tools/checks/fuzz.py sets it, and makes the first inputs.

#include <cstdlib>

#include "core/base/decoding.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/army_list.hpp"
#include "core/features/workshop/board.hpp"
#include "core/features/workshop/form.hpp"
#include "core/features/workshop/importing.hpp"
#include "core/features/workshop/problem.hpp"
#include "core/files/toml_archive.hpp"
#include "core/saves/backup.hpp"
#include "core/saves/save_file.hpp"
#include "tests/fuzz/campaigns.hpp"
#include "tests/fuzz/letters.hpp"
#include "tests/fuzz/play_on.hpp"

namespace adjutant::fuzz {
namespace {

/// What `read` gives, or nothing if it refuses in the proper way.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::string_view intro_of(const std::string& game) { return built_in_scenario(game_module(game).manifest().intro); }

void start_and_play(std::string_view scenario, Options options) {
  options.mode = options.seed % 3 == 0 ? Mode::Table : Mode::Map;
  options.real_dice = {options.seed % 5 == 0};
  const auto started = [&] { return unless_refused([&] { return start_battle(scenario, options); }); };
  auto battle = started();
  if (battle && options.seed % 4 == 0) {
    options.players = {Player::Person, Player::Colonel};
    battle = started();
  }
  if (battle) play_on(**battle, options.seed);
}

void open_in_editor(const std::string& text) {
  if (const auto draft = unless_refused([&] { return workshop::imported(text); })) {
    workshop::page_at(*draft, {});
    workshop::problem_of(*draft);
    if (draft->kind() == workshop::DraftKind::Scenario) workshop::board_of(*draft);
  }
}

void read_sealed(const std::string& file, std::uint32_t seed) {
  if (const auto named = unless_refused([&] { return read_save_file(file); })) return play_on(*named->battle, seed);
  if (auto backup = unless_refused([&] { return read_backup(file); })) {
    MemoryStorage storage;
    restore_backup(*backup, storage, seed);
  }
}

/// JSON is sealed first, in each format, so that the checksum is no obstacle.
void read_save(const std::string& text, std::uint32_t seed) {
  if (!text.starts_with('{')) return read_sealed(text, seed);
  for (int format = 1; format <= kSaveFormat; ++format) read_sealed(seal(text, format), seed);
}

void read_scenario(const std::string& text, std::uint32_t seed) {
  if (seed % 3 == 1) open_in_editor(text);
  start_and_play(text, {.seed = seed});
}

void read_house_rules(const std::string& text, std::uint32_t seed) {
  if (seed % 3 == 1) open_in_editor(text);
  const auto info = unless_refused([&] { return check_toml(text); });
  if (const auto* rules = info ? std::get_if<HouseRulesInfo>(&*info) : nullptr)
    start_and_play(intro_of(rules->game), {.seed = seed, .house_rules = text});
}

void read_rulebook(const std::string& text, std::uint32_t seed) {
  if (seed % 3 == 1) open_in_editor(text);
  start_and_play(text, {.seed = seed, .secret_hands = seed % 2 == 0});
  unless_refused([&] { return fight_by(text, {.seed = seed}); });
}

/// In one of the kinds of place that a formula may stand.
void read_formula(const std::string& text, std::uint32_t seed) {
  static const Node starter = parse_toml(rulebook_with_scenarios("brigades"));
  static const std::array<NodePath, 4> kPlaces{{{"actions", "fire", "steps", "hits", "dice"},
                                                {"procedures", "losses", "steps", "breaks", "when"},
                                                {"procedures", "losses", "steps", "fall", "say"},
                                                {"tables", "blunder", "cells"}}};
  const NodePath& path = kPlaces.at(seed / 60 % kPlaces.size());
  Node rulebook = starter;
  Node* table = &rulebook;
  for (const std::string& key : path | std::views::take(path.size() - 1)) table = &table->open(key);
  table->set(path.back(), Node::of(text));
  start_and_play(write_toml(rulebook), {.seed = seed});
}

void read_army(const std::string& text, std::uint32_t seed) {
  using workshop::Draft;
  static const std::vector<Draft> drafts = [] {
    std::vector<Draft> intros;
    for (const auto& game : games()) {
      if (game->shapes()) intros.emplace_back(intro_of(game->manifest().id));
    }
    return intros;
  }();
  for (const Draft& original : drafts) {
    const auto list = unless_refused([&] { return workshop::read_army_list(text, original, ""); });
    if (!list) continue;
    const Node& armies = original.root()[original.root().find("seats") != nullptr ? "seats" : "sides"];
    const auto scenario = unless_refused([&] {
      Draft draft = original;
      workshop::enlist(draft, armies.children.front().key, *list, true);
      workshop::army_csv(draft, armies.children.front().key);
      return draft.toml();
    });
    if (scenario) start_and_play(*scenario, {.seed = seed});
  }
}

}  // namespace
}  // namespace adjutant::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace adjutant::fuzz;
  static const std::map<std::string, void (*)(const std::string&, std::uint32_t)> kReaders{
      {"save", read_save},      {"scenario", read_scenario}, {"house-rules", read_house_rules},
      {"army-list", read_army}, {"rulebook", read_rulebook}, {"formula", read_formula},
      {"letter", read_letter},  {"campaign", read_campaign}};
  const char* reader = std::getenv("ADJUTANT_READER");
  const std::string text = adjutant::decoded_text(std::string(data, data + size));
  kReaders.at(reader == nullptr ? "save" : reader)(text, adjutant::checksum(text));
  return 0;
}
