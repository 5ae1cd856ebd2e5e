#pragma once

#include "core/engine/options.hpp"
#include "core/engine/state.hpp"
#include "core/files/archive.hpp"
#include "core/wargame/background.hpp"

namespace adjutant {

struct WargameState : GameState {
  bool nightfall = false;  ///< It has ended the battle.
  WeatherId weather = 0;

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
    on_map = !at_table;
    if (!archive.next_key() && on_map && setting.options.mode != Mode::Map) archive.fail("at_table", "is missing");
  }

  bool operator==(const WargameState&) const = default;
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
  };

  Kind kind = Kind::None;
  WeatherId weather = 0;
  std::int16_t unit = 0;  ///< In the roster.
  std::int16_t cell = kNone;
  int amount = 0;

  void record(Archive& archive, const auto& setting) {
    static constexpr auto kKinds = std::to_array<std::string_view>(
        {"", "weather-changed", "arrived", "dusk-nears", "night-fell", "weather-corrected", "restored", "lost"});
    constexpr int kMost = 30'000;
    if (!archive.reading() && kind == Kind::None) return;
    archive.record("common", [&] {
      archive.one_of("kind", kind, kKinds);
      if (archive.reading() || weather != 0) archive.reference("weather", weather, setting.background().weathers);
      archive.number("unit", unit, 0, std::ssize(setting.roster) - 1, 0);
      setting.cell_field(archive, "cell", cell);
      archive.number("amount", amount, 0, kMost, 0);
    });
  }

  bool operator==(const CommonEvent&) const = default;
};

}  // namespace adjutant
