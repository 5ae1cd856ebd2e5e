#include "imgui_ui/state/settings.hpp"

#include "core/base/text.hpp"

namespace adjutant::ui {
namespace {

constexpr const char* kThemeKey = "settings/theme";
constexpr const char* kOnScreenKey = "settings/on-screen";
constexpr const char* kCampaignKey = "settings/campaign-on-screen";
constexpr const char* kSpeechKey = "settings/speech";
constexpr const char* kTurnMapKey = "settings/turn-map";
constexpr const char* kSoundKey = "settings/sound";
constexpr const char* kCountersKey = "settings/counters";
constexpr const char* kLevelKey = "settings/level";
constexpr const char* kPaceKey = "settings/pace";
constexpr const char* kLeftKey = "settings/left";

}  // namespace

void Settings::reload() {
  theme_ = storage_.read(kThemeKey).value_or("");
  speaks_ = storage_.read(kSpeechKey) == "on";
  turns_map_ = storage_.read(kTurnMapKey) == "on";
  sounds_ = storage_.read(kSoundKey) == "on";
  counters_only_ = storage_.read(kCountersKey) == "on";
  if (const std::string level = storage_.read(kLevelKey).value_or(""); level == "greedy" || level == "marshal") {
    level_ = player_named(level);
  }
  if (const std::string pace = storage_.read(kPaceKey).value_or(""); pace == "slow" || pace == "fast") {
    pace_ = pace == "slow" ? Pace::Slow : Pace::Fast;
  }
}

void Settings::set_pace(Pace pace) {
  pace_ = pace;
  store(kPaceKey, pace == Pace::Steady ? "" : (pace == Pace::Slow ? "slow" : "fast"));
}

void Settings::set_sounds(bool sounds) {
  sounds_ = sounds;
  store(kSoundKey, sounds ? "on" : "");
}

void Settings::set_counters_only(bool counters) {
  counters_only_ = counters;
  store(kCountersKey, counters ? "on" : "");
}

void Settings::set_level(Player level) {
  level_ = level;
  store(kLevelKey, level == Player::Colonel ? "" : std::string(player_id(level)));
}

void Settings::set_theme(const std::string& theme) {
  theme_ = theme;
  store(kThemeKey, theme);
}

void Settings::set_speaks(bool speaks) {
  speaks_ = speaks;
  store(kSpeechKey, speaks ? "on" : "");
}

void Settings::set_turns_map(bool turns) {
  turns_map_ = turns;
  store(kTurnMapKey, turns ? "on" : "");
}

std::int64_t Settings::left_at(const std::string& id) const {
  const std::string left = storage_.read(kLeftKey).value_or("");
  return left.starts_with(fmt::format("{} ", id)) ? parse_integer(left.substr(id.size() + 1)).value_or(0) : 0;
}

void Settings::set_left_at(const std::string& id, std::int64_t time) {
  store(kLeftKey, fmt::format("{} {}", id, time));
}

std::string Settings::battle_on_screen() const { return storage_.read(kOnScreenKey).value_or(""); }

void Settings::set_battle_on_screen(const std::string& id) { store(kOnScreenKey, id); }

std::string Settings::campaign_on_screen() const { return storage_.read(kCampaignKey).value_or(""); }

void Settings::set_campaign_on_screen(const std::string& id) { store(kCampaignKey, id); }

void Settings::store(const std::string& key, const std::string& value) {
  // A stale value would be worse than none.
  if (value.empty() || !storage_.write(key, value)) {
    storage_.erase(key);
  }
}

}  // namespace adjutant::ui
