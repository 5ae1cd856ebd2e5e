#include "core/games/sebastopol/data/setting.hpp"

#include "core/games/sebastopol/game.hpp"

namespace adjutant::sebastopol {
namespace {

constexpr std::array<std::string_view, kMaxPlayers> kOrdinals{"first", "second", "third", "fourth"};
constexpr std::array<std::string_view, 3> kHandKeys{"two", "three", "four"};

std::string seat_name(const Scenario& scenario, int seat) {
  constexpr std::array<std::string_view, kMaxPlayers> kUsualColours{"Blue", "Red", "Gold", "Green"};
  if (scenario.seats.empty()) return std::string(kUsualColours[seat]);
  if (seat >= std::ssize(scenario.seats)) return fmt::format("Player {}", seat + 1);
  std::string name = tidy_line(scenario.seats[seat].name, Archive::kMaxName);
  require(!name.empty(), "The {} seat needs a name.", kOrdinals[seat]);
  return name;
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
  heading_fields(archive);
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

void Setting::fields(Archive& archive) {
  SettingOf::fields(archive);
  archive.record("series", [&] { series.fields(archive); });
}

void Setting::resolve() {
  if (players() == 0) rules.switches.players = std::max(kMinPlayers, static_cast<int>(scenario.seats.size()));
  if (series.leader >= players()) throw InputError("The player who is to lead is not in the game.");
  std::vector<std::string> names;
  for (int seat = 0; seat < kMaxPlayers; ++seat) {
    const std::string name = seat_name(scenario, seat);
    require(!std::ranges::contains(names, name), "Two players are called {}.", name);
    names.push_back(name);
    if (seat < players()) add_seat(name, seat, seat < std::ssize(scenario.seats) ? scenario.seats[seat].colour : "");
  }
  spare_seats.assign(names.begin() + players(), names.end());
  if (champion_is_absent() && series.game == 1) {
    warnings.push_back(fmt::format("The champion, {}, is not among the {} players, so lots are drawn for the lead.",
                                   names[rules.switches.champion - 1], players()));
  }
}

Setting Sebastopol::sequel(const Setting& setting, const State& state, const std::vector<int>& /*strengths*/) {
  Setting next = setting;
  next.options.seed = static_cast<std::uint32_t>(Generator(setting.options.seed).next());
  Series& series = next.series;
  series.game = std::min(series.game + 1, kMaxCount);
  series.after_draw = state.winner == kNone;
  series.leader = state.next_leader();
  next.warnings.clear();
  if (!series.after_draw) series.won[state.winner] = std::min(series.won[state.winner] + 1, kMaxCount);
  return next;
}

}  // namespace adjutant::sebastopol
