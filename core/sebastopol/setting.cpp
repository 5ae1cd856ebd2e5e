#include "core/sebastopol/setting.hpp"

#include "core/engine/colour.hpp"
#include "core/engine/rule_book.hpp"
#include "core/sebastopol/game.hpp"

namespace adjutant::sebastopol {
namespace {

constexpr std::array<std::string_view, kMaxPlayers> kOrdinals{"first", "second", "third", "fourth"};
constexpr std::array<std::string_view, 3> kHandKeys{"two", "three", "four"};

const RuleBook<Rules>& rule_book() {
  static const RuleBook<Rules> book(Sebastopol::kId, Sebastopol::kTitle, {"sebastopol"});
  return book;
}

std::string seat_name(const Scenario& scenario, int seat) {
  constexpr std::array<std::string_view, kMaxPlayers> kUsualColours{"Blue", "Red", "Gold", "Green"};
  if (scenario.seats.empty()) return std::string(kUsualColours[seat]);
  if (seat >= std::ssize(scenario.seats)) return fmt::format("Player {}", seat + 1);
  std::string name = tidy_line(scenario.seats[seat].name, Archive::kMaxName);
  if (name.empty()) throw InputError(fmt::format("The {} seat needs a name.", kOrdinals[seat]));
  return name;
}

void name_champions(const Setting& setting, std::vector<SwitchInfo>& switches) {
  auto& values = std::ranges::find(switches, "champion", &SwitchInfo::id)->values;
  for (int seat = 0; seat < kMaxPlayers; ++seat)
    std::ranges::find(values, kOrdinals[seat], &SwitchInfo::Value::id)->name = setting.names[seat];
}

}  // namespace

void Switches::fields(Archive& archive) {
  static constexpr std::array<std::string_view, kMaxPlayers + 1> kChampions{"lot", kOrdinals[0], kOrdinals[1],
                                                                            kOrdinals[2], kOrdinals[3]};
  static constexpr std::array<std::string_view, 2> kReadings{"ends", "tiles"};
  archive.number("players", players, kMinPlayers, kMaxPlayers);
  archive.one_of("champion", champion, kChampions);
  archive.one_of("closed", closed, kReadings);
}

void Rules::fields(Archive& archive) {
  archive.record("hands", [&] {
    for (int index = 0; index < std::ssize(hands); ++index)
      archive.number(kHandKeys[index], hands[index], 1, kTileCount / (kMinPlayers + index));
  });
  archive.record("switches", [&] { switches.fields(archive); });
}

void Rules::resolve() const {
  if (std::ranges::contains(hands, 0)) throw InputError("The rules do not say how many tiles each player takes.");
}

void Scenario::fields(Archive& archive) {
  constexpr int kMaxMinutes = 6000;
  archive.text("id", id);
  archive.text("title", title);
  archive.text("summary", summary, Archive::kMaxProse);
  archive.text("briefing", briefing, Archive::kMaxProse);
  archive.text("preset", preset);
  archive.number("minutes", minutes, 0, kMaxMinutes);
  archive.records("seats", seats, kMaxPlayers, [&](Seat& seat) {
    archive.text("name", seat.name);
    archive.text("colour", seat.colour);
  });
}

void Series::fields(Archive& archive) {
  archive.number("game", game, 1, kMaxCount);
  archive.number("leader", leader, 0, kMaxPlayers - 1, kNone);
  archive.flag("after_draw", after_draw);
  archive.record("won", [&] {
    for (int seat = 0; seat < kMaxPlayers; ++seat) archive.number(kOrdinals[seat], won[seat], 0, kMaxCount, 0);
  });
}

void Setting::resolve() {
  rules.resolve();
  if (scenario.title.empty()) throw InputError("The scenario needs a title.");
  if (players() == 0) rules.switches.players = std::max(kMinPlayers, static_cast<int>(scenario.seats.size()));
  if (series.leader >= players()) throw InputError("The player who is to lead is not in the game.");
  for (int seat = 0; seat < kMaxPlayers; ++seat) {
    names[seat] = seat_name(scenario, seat);
    if (std::ranges::contains(std::span(names).first(seat), names[seat]))
      throw InputError(fmt::format("Two players are called {}.", names[seat]));
    colours[seat] =
        seat_colour(seat < std::ssize(scenario.seats) ? scenario.seats[seat].colour : "", names[seat], seat);
  }
  // The game is played on the screen with the app's tiles, whatever was asked for.
  options.mode = Mode::Map;
  options.real_cards = false;
  options.real_dice.assign(players(), false);
}

std::vector<SwitchInfo> switches_of(const Setting& setting) { return rule_book().switches(setting.rules); }

std::vector<PresetInfo> presets_of(const Setting& setting) {
  std::vector<PresetInfo> presets = rule_book().presets(setting.options.preset, setting.rules);
  for (PresetInfo& preset : presets) name_champions(setting, preset.switches);
  return presets;
}

Setting Sebastopol::read_setting(Archive& scenario, const Options& options) {
  Setting setting;
  setting.scenario.fields(scenario);
  Layered<Rules> layers = rule_book().layered({.preset = setting.scenario.preset, .file = &scenario}, options);
  setting.rules = layers.rules;
  setting.options = std::move(layers.options);
  setting.preset_name = std::move(layers.preset_name);
  setting.resolve();
  return setting;
}

std::string Sebastopol::check_house_rules(Archive& archive) { return rule_book().check_house_rules(archive); }

void Sebastopol::seat_players(Options& options, int players) {
  if (players < kMinPlayers || players > kMaxPlayers)
    throw InputError(fmt::format("Sebastopol is for {} to {} players, not {}.", kMinPlayers, kMaxPlayers, players));
  options.switches.try_emplace("players", fmt::to_string(players));
}

Setting Sebastopol::sequel(const Setting& setting, const State& state) {
  Setting next = setting;
  next.options.seed = static_cast<std::uint32_t>(Generator(setting.options.seed).next());
  Series& series = next.series;
  series.game = std::min(series.game + 1, kMaxCount);
  series.after_draw = state.winner == kNone;
  series.leader = state.next_leader();
  if (!series.after_draw) series.won[state.winner] = std::min(series.won[state.winner] + 1, kMaxCount);
  return next;
}

Odds Sebastopol::odds(const std::map<std::string, std::string>& /*keys*/, const Options& /*options*/) {
  throw InputError("Sebastopol has no combat, so it has no odds. Try: adjutant simulate sebastopol");
}

}  // namespace adjutant::sebastopol
