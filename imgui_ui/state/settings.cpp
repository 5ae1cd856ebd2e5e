#include "imgui_ui/state/settings.hpp"

namespace adjutant::ui {
namespace {

constexpr const char* kThemeKey = "settings/theme";
constexpr const char* kOnScreenKey = "settings/on-screen";

}  // namespace

Settings::Settings(Storage& storage) : storage_(storage), theme_(storage.read(kThemeKey).value_or("")) {}

void Settings::set_theme(const std::string& theme) {
  theme_ = theme;
  store(kThemeKey, theme);
}

std::string Settings::battle_on_screen() const { return storage_.read(kOnScreenKey).value_or(""); }

void Settings::set_battle_on_screen(const std::string& id) { store(kOnScreenKey, id); }

void Settings::store(const std::string& key, const std::string& value) {
  // A stale value would be worse than none.
  if (value.empty() || !storage_.write(key, value)) {
    storage_.erase(key);
  }
}

}  // namespace adjutant::ui
