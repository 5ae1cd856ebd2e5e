#pragma once

#include "core/engine/options.hpp"
#include "core/engine/state.hpp"
#include "core/files/archive.hpp"
#include "core/wargame/award_tally.hpp"
#include "core/wargame/background.hpp"

namespace adjutant {

struct WargameState : GameState {
  bool nightfall = false;  ///< It has ended the battle.
  WeatherId weather = 0;
  AwardTallies awards{};
  std::array<std::int8_t, kMaxArrivals> ways_in{};  ///< For each arrival: 0 until it comes, and then its way, from 1.
  std::uint16_t arrivals_tried = 0;                 ///< For the coming turn, a bit for each.

  void begin(const auto& setting) {
    on_map = setting.options.mode == Mode::Map;
    weather = setting.background().first_weather;
  }

  void common_fields(Archive& archive, const auto& setting, int first_turn) {
    bool at_table = !on_map;
    archive.number("turn", turn, first_turn, setting.dusk_turn());
    archive.reference("winner", winner, setting.scenario.sides);
    archive.flag("drawn", drawn);
    archive.flag("nightfall", nightfall);
    archive.flag("at_table", at_table);
    archive.reference("weather", weather, setting.background().weathers);
    extras_fields(archive, setting);
    on_map = !at_table;
    if (!archive.next_key() && on_map && setting.options.mode != Mode::Map) archive.fail("at_table", "is missing");
  }

  bool operator==(const WargameState&) const = default;

 private:
  void extras_fields(Archive& archive, const auto& setting) {
    const auto by_place = [&](std::string_view name, const auto& items, auto each) {
      if (items.empty()) return;
      archive.record(name, [&] {
        for (std::size_t place = 0; place < items.size(); ++place) each(fmt::to_string(place), place);
      });
    };
    by_place("awards", setting.awards, [&](const std::string& key, std::size_t award) {
      for (int side = 0; side < kSides; ++side) {
        archive.number(fmt::format("{}-count-{}", key, side), awards[award].count[side], 0, kMaxAwardCount, 0);
        archive.number(fmt::format("{}-earned-{}", key, side), awards[award].earned[side], 0, kMaxAwardCount, 0);
      }
    });
    by_place("ways_in", setting.arrivals, [&](const std::string& key, std::size_t arrival) {
      archive.number(key, ways_in[arrival], 0, std::ssize(setting.arrivals[arrival].ways), 0);
    });
    archive.number("arrivals_tried", arrivals_tried, 0, UINT16_MAX, 0);
  }
};

/// What happens alike in every wargame. A game's Event holds one as its `common`, under the kind `Common`.
struct CommonEvent {
  enum class Kind : std::uint8_t {
    None,
    WeatherChanged,  ///< weather
    Arrived,         ///< unit, cell; amount: its strength, where that may vary.
    DuskNears,
    NightFell,
    // These are for the history alone, since a correction has its own line in the log.
    WeatherCorrected,  ///< weather
    Restored,          ///< unit, amount: strength that was never lost after all.
    Lost,              ///< unit, cell, amount: with no combat.
    // These have `which` and `side`.
    AwardGained,  ///< amount: how many times over.
    AwardLost,    ///< The same.
    AwardTold,    ///< amount: its count.
    MarkerMoved,  ///< The same.
    Exited,       ///< unit
    Delayed,      ///< An arrival.
    Sighted,      ///< The same; amount: its MapEdge.
  };

  Kind kind = Kind::None;
  WeatherId weather = 0;
  std::int16_t unit = 0;  ///< In the roster.
  std::int16_t cell = kNone;
  int amount = 0;
  std::int8_t which = 0;  ///< An award or an arrival.
  std::int8_t side = 0;

  void record(Archive& archive, const auto& setting) {
    static constexpr auto kKinds = std::to_array<std::string_view>(
        {"", "weather-changed", "arrived", "dusk-nears", "night-fell", "weather-corrected", "restored", "lost",
         "award-gained", "award-lost", "award-told", "marker-moved", "exited", "delayed", "sighted"});
    constexpr int kMost = 30'000;
    if (!archive.reading() && kind == Kind::None) return;
    archive.record("common", [&] {
      archive.one_of("kind", kind, kKinds);
      if (archive.reading() || weather != 0) archive.reference("weather", weather, setting.background().weathers);
      archive.number("unit", unit, 0, std::ssize(setting.roster) - 1, 0);
      setting.cell_field(archive, "cell", cell);
      archive.number("amount", amount, 0, kMost, 0);
      archive.number("which", which, 0, kMaxAwards - 1, 0);
      archive.number("side", side, 0, kSides - 1, 0);
    });
    if (kind >= Kind::AwardGained &&
        std::cmp_greater_equal(which, kind >= Kind::Delayed ? setting.arrivals.size() : setting.awards.size()))
      archive.fail("common", "tells of something that this scenario does not have");
  }

  bool operator==(const CommonEvent&) const = default;
};

}  // namespace adjutant
