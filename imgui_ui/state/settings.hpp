#pragma once

#include <cstdint>
#include <string>

#include "core/engine/options.hpp"
#include "core/saves/storage.hpp"

namespace adjutant::ui {

/// Of the computer's answers.
enum class Pace : std::uint8_t { Slow, Steady, Fast };

/// What the interface remembers between visits. If storage refuses, a setting lasts for this visit alone.
class Settings {
 public:
  explicit Settings(Storage& storage) : storage_(storage) { reload(); }

  void reload();

  /// "light", "dark", or empty to follow the system.
  [[nodiscard]] const std::string& theme() const { return theme_; }
  void set_theme(const std::string& theme);

  [[nodiscard]] bool speaks() const { return speaks_; }
  void set_speaks(bool speaks);
  /// Each side sees the map from its own baseline, in its own turn.
  [[nodiscard]] bool turns_map() const { return turns_map_; }
  void set_turns_map(bool turns);

  [[nodiscard]] bool sounds() const { return sounds_; }
  void set_sounds(bool sounds);

  /// In place of troops, however near the map is seen.
  [[nodiscard]] bool counters_only() const { return counters_only_; }
  void set_counters_only(bool counters);

  /// The computer that was last chosen to play against.
  [[nodiscard]] Player level() const { return level_; }
  void set_level(Player level);

  [[nodiscard]] Pace pace() const { return pace_; }
  void set_pace(Pace pace);

  /// When the page was last left with this battle on screen, or 0.
  [[nodiscard]] std::int64_t left_at(const std::string& id) const;
  void set_left_at(const std::string& id, std::int64_t time);

  /// The id of the battle that was on screen, or empty.
  [[nodiscard]] std::string battle_on_screen() const;
  void set_battle_on_screen(const std::string& id);
  /// The same for a campaign, which may be behind a battle.
  [[nodiscard]] std::string campaign_on_screen() const;
  void set_campaign_on_screen(const std::string& id);

 private:
  void store(const std::string& key, const std::string& value);

  Storage& storage_;
  std::string theme_;
  bool speaks_ = false;
  bool turns_map_ = false;
  bool sounds_ = false;
  bool counters_only_ = false;
  Player level_ = Player::Colonel;
  Pace pace_ = Pace::Steady;
};

}  // namespace adjutant::ui
