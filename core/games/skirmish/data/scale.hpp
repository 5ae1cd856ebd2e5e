#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace adjutant::skirmish {

/// What one hex comes to on the player's ruler.
struct Scale {
  static constexpr int kWhole = 100;
  static constexpr int kMax = 999 * kWhole;

  std::int32_t hundredths = kWhole;
  bool metric = false;

  /// From "3in" or "7.5cm".
  static std::optional<Scale> parse(std::string_view text);
  /// "9 inches", "22.5 cm"
  [[nodiscard]] std::string measure(int hexes) const;

  bool operator==(const Scale&) const = default;
};

}  // namespace adjutant::skirmish
