#pragma once

#include <string>

#include "core/saves/storage.hpp"

namespace adjutant::ui {

/// What the interface remembers between visits. If storage refuses, a setting lasts for this visit alone.
class Settings {
 public:
  explicit Settings(Storage& storage);

  /// "light", "dark", or empty to follow the system.
  [[nodiscard]] const std::string& theme() const { return theme_; }
  void set_theme(const std::string& theme);

  /// The id of the battle that was on screen, or empty.
  [[nodiscard]] std::string battle_on_screen() const;
  void set_battle_on_screen(const std::string& id);

 private:
  void store(const std::string& key, const std::string& value);

  Storage& storage_;
  std::string theme_;
};

}  // namespace adjutant::ui
